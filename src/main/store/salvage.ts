import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { counted } from '../../util/words'
import { sha256 } from './chain'
import type { Damage } from './damage'
import { Database } from './database'
import { GameStore } from './games'
import { eachRawRow, type Place, type RawRow, rawRowAt } from './raw-rows'
import type { Value } from './sqlite'

/** Each table by the kinds of value in its rows, in any format: key or null, number, text, blob. */
const SHAPES: [RegExp, table: string, columns: string][] = [
  [/^-nnnttt([t-]{3}n)?$/, 'games', 'key started updated over header digest hash id digest_check tournament void'],
  [/^nnt$/, 'events', 'game seq event'],
  [/^ntb$/, 'photos', 'game hash jpeg'],
  [/^-nnnb$/, 'footage', 'id game seq size frames'],
  [/^tt$/, 'documents', 'name value'],
  [/^-t$/, 'sets', 'id name'],
  [/^-nttntb([t-]nn)?$/, 'examples', 'id taught_set family label guided source patch step tentative undone'],
  [/^tntt$/, 'tournament_entries', 'tournament seq entry hash']
]
/** A key beyond this is damage, and would leave no number for the next game. */
const LARGEST_KEY = 2 ** 31

const kindOf = (value: Value): string =>
  value === null ? '-' : typeof value === 'number' ? 'n' : typeof value === 'string' ? 't' : 'b'

/** New games and sets are numbered from above this, so that a restored one can have its old number. */
export function reserveKeys(database: Database, table: string, upTo: number): void {
  if (upTo > LARGEST_KEY) return
  const highest = Math.max(upTo, database.number('SELECT max(seq) FROM sqlite_sequence WHERE name = ?', table))
  database.run('DELETE FROM sqlite_sequence WHERE name = ?', table)
  database.run('INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))', table, highest)
}

/** The highest number that a file has given to a game, and to a set. */
export function highestKeyIn({ values }: RawRow): [table: string, key: number] | undefined {
  const [table, key] = values
  return values.length === 2 && (table === 'games' || table === 'sets') && typeof key === 'number'
    ? [table, key]
    : undefined
}

function rebuildWhatFollows(database: Database): void {
  database.exec(
    `UPDATE games SET id = json_extract(header, '$.id') WHERE json_valid(header);
     INSERT OR IGNORE INTO sets SELECT DISTINCT taught_set, 'Recovered set ' || taught_set FROM examples
       WHERE taught_set BETWEEN 1 AND ${LARGEST_KEY}`
  )
  reserveKeys(database, 'games', database.number('SELECT max(game) FROM events WHERE game < ?', LARGEST_KEY))
}

/**
 * Fills an empty database with whatever rows the file still holds, each under its old key. Steps whose game has lost its
 * first row are kept too, since a backup may have that row. A database in memory reads the photos only when asked.
 */
export function copyRows(path: string, database: Database): void {
  const [places, inMemory] = [new Map<string, Place>(), database.folder === undefined]
  let badPhotos = 0
  function take(row: RawRow): void {
    const { values, rowid, page, cell } = row
    const [shape, [first, second, third], highest] = [values.map(kindOf).join(''), values, highestKeyIn(row)]
    const [, kind, columns] = SHAPES.find(([pattern]) => pattern.test(shape)) ?? []
    if (highest) reserveKeys(database, ...highest)
    if (!kind || !columns || rowid > LARGEST_KEY || (inMemory && kind === 'footage')) return
    if (kind === 'photos' && sha256(third as Uint8Array) !== second) return void badPhotos++
    if (kind === 'photos' && inMemory) return void places.set(`${first} ${second}`, { page, cell })
    const table = kind === 'documents' && Object.hasOwn(DEFAULT_SETTINGS, first as string) ? 'settings' : kind
    const names = columns.split(' ').slice(0, values.length)
    const sql = `INSERT OR IGNORE INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`
    database.run(sql, first ?? rowid, ...values.slice(1))
  }
  database.exec('PRAGMA foreign_keys = OFF')
  database.transaction(() => {
    eachRawRow(path, take)
    rebuildWhatFollows(database)
  })
  database.exec('PRAGMA foreign_keys = ON')
  if (badPhotos) database.damage.note(`${counted(badPhotos, 'photo')} could not be read.`)
  if (inMemory)
    database.photoOnDisk = (game, hash) => {
      const place = places.get(`${game} ${hash}`)
      const jpeg = place && rawRowAt(path, place)?.values[2]
      return jpeg instanceof Uint8Array ? jpeg : undefined
    }
}

/** A data file of any format, sound or not, as a database in memory. The file is not changed. */
export function readIntoMemory(path: string, damage?: Damage): Database {
  const database = new Database(undefined, damage)
  copyRows(path, database)
  return database
}

/** Reads every game, so that each damaged one is named, and counts those of which only a trace is left. */
export function nameLostGames(database: Database): void {
  const games = new GameStore(database)
  for (const key of games.keys()) games.loadIfSound(key)
  const lost = database.number('SELECT count(DISTINCT game) FROM events WHERE game NOT IN (SELECT key FROM games)')
  if (lost) database.damage.note(`${counted(lost, 'game')} could not be read, not even the names of the players.`)
}
