import { encode } from '@msgpack/msgpack'
import { Footage } from '../../protocol/api'
import { unpack } from '../../protocol/wire'
import { attempt, Refusal } from '../../util/refusal'
import { sha256 } from './chain'
import type { Database } from './database'

export const MOST_FOOTAGE_BYTES = 300_000_000

/** The photo and the few frames of each step. They are the bulk of the data file, and a game is whole without them. */
export class PictureStore {
  constructor(protected readonly database: Database) {}

  addPhoto(key: number, hash: string, jpeg: Uint8Array): void {
    this.database.run(
      'INSERT INTO photos VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET jpeg = excluded.jpeg WHERE jpeg <> excluded.jpeg',
      key,
      hash,
      jpeg
    )
  }

  private bytesAt(sql: string, key: number, within: string | number): Uint8Array | undefined {
    const rows = attempt(() => this.database.rows<[unknown]>(sql, key, within))
    if (rows instanceof Refusal && rows.code !== 'damaged') throw rows
    const value = rows instanceof Refusal ? undefined : rows[0]?.[0]
    return value instanceof Uint8Array ? value : undefined
  }

  /** One that no longer matches its hash is named, and counts as deleted. */
  photo(key: number, hash: string): Uint8Array | undefined {
    const { database } = this
    const jpeg =
      this.bytesAt('SELECT jpeg FROM photos WHERE game = ? AND hash = ?', key, hash) ??
      database.photoOnDisk?.(key, hash)
    if (!jpeg || sha256(jpeg) === hash) return jpeg
    database.damage.note(`A photo is damaged in ${this.nameOf(key)}.`)
    return undefined
  }

  /** For a message, from whatever of the game's first row can be read. */
  protected nameOf(key: number): string {
    const [[started, header = '', digest = ''] = []] = this.database.rows<[number, string, string]>(
      "SELECT started, '' || header, '' || digest FROM games WHERE key = ?",
      key
    )
    const players =
      /"players":\[("[^\]]*")\]/.exec(header)?.[1]?.slice(1, -1).split('","') ??
      [...digest.matchAll(/"name":"([^"]*)"/g)].map(([, name]) => name)
    const date = new Date(Number(started)).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
    return `the game of ${players.join(', ').slice(0, 200) || 'unknown players'} (${date})`
  }

  /** The oldest footage goes to make room. */
  keepFootage(key: number, seq: number, footage: Footage, mostBytes = MOST_FOOTAGE_BYTES): void {
    const { database } = this
    const frames = encode(footage)
    database.transaction(() => {
      database.run(
        'INSERT OR IGNORE INTO footage SELECT NULL, game, seq, ?, ? FROM events WHERE game = ? AND seq = ?',
        frames.length,
        frames,
        key,
        seq
      )
      database.run(
        'DELETE FROM footage WHERE id IN (SELECT id FROM (SELECT id, sum(size) OVER (ORDER BY id DESC) AS newer FROM footage) WHERE newer > ?)',
        mostBytes
      )
    })
  }

  footage(key: number, seq: number): Footage {
    const frames = this.bytesAt('SELECT frames FROM footage WHERE game = ? AND seq = ?', key, seq)
    const footage = frames && Footage.safeParse(unpack(new Uint8Array(frames))).data
    if (frames && !footage) this.database.damage.note(`The replay of a throw is damaged in ${this.nameOf(key)}.`)
    return footage ?? []
  }

  /** Deleting writes a journal of twice the size, so on a full disk they go one at a time. */
  deletePhotos(key: number): void {
    const { database } = this
    const tables = ['photos', 'footage']
    database.evenIfFull(
      () =>
        database.transaction(() => tables.forEach((table) => database.run(`DELETE FROM ${table} WHERE game = ?`, key))),
      () => {
        for (const table of tables)
          for (const [row] of database.rows<[number]>(`SELECT rowid FROM ${table} WHERE game = ?`, key))
            database.run(`DELETE FROM ${table} WHERE rowid = ?`, row)
      }
    )
  }
}
