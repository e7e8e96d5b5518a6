import { decode, encode } from '@msgpack/msgpack'
import type { State } from '../../core/game'
import { replay } from '../../core/log'
import { careers, digest, fairness } from '../../core/statistics'
import { Footage, HISTORY_PAGE } from '../../protocol/api'
import { GameRecord, StoredEvent } from '../../protocol/events'
import type { GameListing, History } from '../../protocol/view'
import { refuse } from '../../util/refusal'
import { chainHash, headerOf, link } from './chain'
import { checkedForWriting, ifFits } from './checks'
import type { Database } from './database'

export const MOST_FOOTAGE_BYTES = 300_000_000

const LISTING = `SELECT json_set(digest, '$.key', key, '$.started', started) FROM games`

export class GameStore {
  constructor(private readonly database: Database) {}

  /** Stores a new or imported game whole, and returns its key. One that is here already is not stored twice. */
  add(game: GameRecord, photos: ReadonlyMap<string, Uint8Array> = new Map()): number {
    const { database } = this
    const record = checkedForWriting(GameRecord, game)
    const { state } = replay(record.setup, record.events)
    const hash = chainHash(record)
    return database.transaction(() => {
      const header = JSON.stringify(headerOf(record))
      const summary = JSON.stringify(digest(state))
      const over = Number(state.phase === 'over')
      const key =
        database.number('SELECT key FROM games WHERE hash = ?', hash) ||
        database.run(
          'INSERT INTO games (id, started, updated, over, header, digest, hash) VALUES (?, ?, ?, ?, ?, ?, ?)',
          record.id,
          record.started,
          Date.now(),
          over,
          header,
          summary,
          hash
        )
      record.events.forEach((event, seq) =>
        database.run('INSERT OR IGNORE INTO events VALUES (?, ?, ?)', key, seq, JSON.stringify(event))
      )
      for (const [name, jpeg] of photos) this.addPhoto(key, name, jpeg)
      return key
    })
  }

  addPhoto(key: number, hash: string, jpeg: Uint8Array): void {
    this.database.run('INSERT OR IGNORE INTO photos VALUES (?, ?, ?)', key, hash, jpeg)
  }

  append(key: number, made: StoredEvent, state: State, photo?: { hash: string; jpeg: Uint8Array }): void {
    const { database } = this
    const event = checkedForWriting(StoredEvent, made)
    database.transaction(() => {
      const seq = database.number('SELECT max(seq) + 1 FROM events WHERE game = ?', key)
      database.run('INSERT INTO events VALUES (?, ?, ?)', key, seq, JSON.stringify(event))
      if (photo) this.addPhoto(key, photo.hash, photo.jpeg)
      const now = [
        event.time,
        Number(state.phase === 'over'),
        JSON.stringify(digest(state)),
        link(this.hash(key), event)
      ]
      database.run('UPDATE games SET updated = ?, over = ?, digest = ?, hash = ? WHERE key = ?', ...now, key)
    })
  }

  /** Two copies that went different ways share an id, and a tournament's own comes first. */
  keyOf(id: string): number | undefined {
    return this.database.number('SELECT key FROM games WHERE id = ? ORDER BY tournament IS NULL, key', id) || undefined
  }

  /** A tournament's game is not offered on Home. History leaves it out too while it is void, or has no play. */
  setTournament(key: number, tournament: string, isVoid = false): void {
    this.database.run('UPDATE games SET tournament = ?, void = ? WHERE key = ?', tournament, Number(isVoid), key)
  }

  /** Every game at home that has not ended, the last played first. */
  allUnfinished(): GameListing[] {
    return this.database.json(`${LISTING} WHERE NOT over AND tournament IS NULL ORDER BY updated DESC`) as GameListing[]
  }

  /** All that History shows, the newest first. */
  listings(): GameListing[] {
    const shown = 'NOT void AND (tournament IS NULL OR EXISTS (SELECT 1 FROM events WHERE game = key))'
    return this.database.json(`${LISTING} WHERE ${shown} ORDER BY started DESC, key DESC`) as GameListing[]
  }

  has(key: number): boolean {
    return this.database.number('SELECT count(*) FROM games WHERE key = ?', key) > 0
  }

  hash(key: number): string {
    return (
      this.database.rows<[string]>('SELECT hash FROM games WHERE key = ?', key)[0]?.[0] ??
      refuse('no-game', 'That game is no longer stored.')
    )
  }

  load(key: number): GameRecord {
    const hash = this.hash(key)
    const [header] = this.database.json('SELECT header FROM games WHERE key = ?', key)
    const events = this.database.json('SELECT event FROM events WHERE game = ? ORDER BY seq', key)
    const record = ifFits(GameRecord, { ...(header as object), events })
    return record && chainHash(record) === hash
      ? record
      : refuse('damaged', 'This game is damaged in the data file, and has been left as it is.')
  }

  photo(key: number, hash: string): Uint8Array | undefined {
    return this.database.rows<[Uint8Array]>('SELECT jpeg FROM photos WHERE game = ? AND hash = ?', key, hash)[0]?.[0]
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
    const [row] = this.database.rows<[Uint8Array]>('SELECT frames FROM footage WHERE game = ? AND seq = ?', key, seq)
    return row ? Footage.parse(decode(new Uint8Array(row[0]))) : []
  }

  /** The game last played, if it has not ended. */
  unfinished(): GameListing | undefined {
    const [latest] = this.database.json(`${LISTING} ORDER BY updated DESC, key DESC LIMIT 1`) as GameListing[]
    return latest?.over ? undefined : latest
  }

  history(page: number): History {
    const games = this.listings()
    return {
      games: games.slice(page * HISTORY_PAGE, (page + 1) * HISTORY_PAGE),
      total: games.length,
      careers: careers(games),
      fairness: fairness(games),
      bytes: this.database.bytes
    }
  }

  delete(key: number): void {
    this.database.run('DELETE FROM games WHERE key = ?', key)
  }

  deletePhotos(key: number): void {
    this.database.transaction(() => {
      this.database.run('DELETE FROM photos WHERE game = ?', key)
      this.database.run('DELETE FROM footage WHERE game = ?', key)
    })
  }
}
