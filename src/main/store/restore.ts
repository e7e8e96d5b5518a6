import { replay } from '../../core/log'
import { type GameRecord, StoredEvent } from '../../protocol/events'
import { attempt, Refusal } from '../../util/refusal'
import { chainHash } from './chain'
import { ifFits } from './checks'
import type { Database } from './database'
import { photosNamedIn } from './game-file'
import { GameStore } from './games'
import { parsedJson, type Value } from './sqlite'
import { addSets, setsIn } from './set-file'

export interface Restored {
  /** How many games were added, mended or brought up to date. */
  games: number
  sets: number
  /** Whether every game could have its old key, which is how a tournament's records name it. */
  keptKeys: boolean
}

/** The backup's copy, with whatever later steps outlived the damage, if they are known to belong to it. */
function withLaterSteps(record: GameRecord, key: number, database: Database): GameRecord {
  const later = database
    .rows<[number, string]>(
      'SELECT seq, event FROM events WHERE game = ? AND seq >= ? ORDER BY seq',
      key,
      record.events.length
    )
    .map(([seq, text], index) =>
      seq === record.events.length + index ? ifFits(StoredEvent, parsedJson(text)) : undefined
    )
  const gap = later.indexOf(undefined)
  const whole = {
    ...record,
    events: [...record.events, ...later.slice(0, gap < 0 ? undefined : gap).flatMap((event) => event ?? [])]
  }
  const [stored] = database.rows<[string]>('SELECT hash FROM games WHERE key = ?', key).flat()
  // With the game's first row went the hash that would vouch for them, so then the rules alone can.
  const belongs = stored
    ? stored === chainHash(whole)
    : !(attempt(() => replay(whole.setup, whole.events)) instanceof Refusal)
  return belongs ? whole : record
}

function restoreGames(from: Database, games: GameStore, into: Database): Omit<Restored, 'sets'> {
  const old = new GameStore(from)
  const result = { games: 0, keptKeys: true }
  const highestKey = into.number("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
  const listed = from.rows<[number, number, string | null, number]>('SELECT key, updated, tournament, void FROM games')
  for (const [oldKey, updated, tournament, isVoid] of listed) {
    const record = old.loadIfSound(oldKey)
    if (!record) continue
    const held = games.keyOf(record.id)
    const free = oldKey <= highestKey && !games.has(oldKey) && held === undefined ? oldKey : undefined
    const hashIfSound = (key?: number): string | undefined =>
      key && games.loadIfSound(key) ? games.hash(key) : undefined
    const [before, place] = [hashIfSound(held), held ?? free]
    const photos = photosNamedIn(record).flatMap((hash): [string, Uint8Array][] => {
      const jpeg = old.photo(oldKey, hash)
      return jpeg ? [[hash, jpeg]] : []
    })
    const count = games.keys().length
    const key = games.add(place && !before ? withLaterSteps(record, place, into) : record, photos, free)
    result.keptKeys &&= key === oldKey
    const isNew = games.keys().length > count
    if (!isNew && (key !== held || games.hash(key) === before)) continue
    result.games++
    into.run('UPDATE games SET updated = ? WHERE key = ?', updated, key)
    if (isNew && tournament !== null && held === undefined) games.setTournament(key, tournament, Boolean(isVoid))
  }
  return result
}

function addMissingRows(from: Database, into: Database, table: string, columns: string): void {
  const marks = columns.replace(/\w+/g, '?')
  for (const row of from.rows<Value[]>(`SELECT ${columns} FROM ${table}`))
    into.run(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${marks})`, ...row)
}

/**
 * Adds to the data whatever a backup has and it lacks. Nothing newer is lost. `afterDamage` also brings back what says
 * that an event is under way, which at any other time would reopen one that has ended.
 */
export function restore(backup: Database, games: GameStore, into: Database, afterDamage: boolean): Restored {
  return into.transaction(() => {
    const restored = restoreGames(backup, games, into)
    const sets = addSets(into, setsIn(backup))
    addMissingRows(backup, into, 'settings', 'name, value')
    addMissingRows(backup, into, 'tournament_entries', 'tournament, seq, entry, hash')
    if (afterDamage && restored.keptKeys) addMissingRows(backup, into, 'documents', 'name, value')
    return { ...restored, sets: sets.added }
  })
}
