import type { State } from '../../core/game'
import { replay } from '../../core/log'
import { careers, fairness } from '../../core/statistics'
import { HISTORY_PAGE } from '../../protocol/api'
import { GameRecord, StoredEvent } from '../../protocol/events'
import type { GameListing, History } from '../../protocol/view'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { chainHash, headerOf, link } from './chain'
import { checkedForWriting, ifFits, isShallow } from './checks'
import { DIGEST_COLUMNS, digestIn, type DigestRow, digestRow } from './digests'
import { PictureStore } from './pictures'

export { MOST_FOOTAGE_BYTES } from './pictures'

const hashAt = (record: GameRecord, events: number): string =>
  chainHash({ ...record, events: record.events.slice(0, events) })

export class GameStore extends PictureStore {
  /** Whether a later copy may take this game's place. If not, it is stored beside it. */
  mayReplace: (key: number) => boolean = () => true
  /** Whoever holds this game open must read it again. */
  onReplaced?: (key: number) => void

  /**
   * Stores a new or imported game whole, and returns its key. A later copy of a stored game brings it up to date, or
   * mends it; an earlier one changes nothing; one that went another way is kept beside it.
   */
  add(game: GameRecord, photos: Iterable<[string, Uint8Array]> = [], keyIfNew?: number): number {
    const record = checkedForWriting(GameRecord, game)
    const { state } = replay(record.setup, record.events)
    const { key: held, isCurrent } = this.placeFor(record)
    const key = this.database.transaction(() => {
      const key = held !== undefined && isCurrent ? held : this.write(held ?? keyIfNew, record, state)
      for (const [name, jpeg] of photos) this.addPhoto(key, name, jpeg)
      return key
    })
    if (held !== undefined && !isCurrent) this.onReplaced?.(key)
    return key
  }

  private placeFor(record: GameRecord): { key?: number; isCurrent?: boolean } {
    const keys = this.database.rows<[number]>(
      'SELECT key FROM games WHERE id = ? ORDER BY tournament IS NULL, key',
      record.id
    )
    const copies = keys.map(([key]) => ({ key, stored: this.read(key) }))
    const begins = (whole: GameRecord, part: GameRecord): boolean =>
      whole.events.length >= part.events.length && hashAt(whole, part.events.length) === chainHash(part)
    const current = copies.find(({ stored }) => stored && begins(stored, record))
    if (current) return { key: current.key, isCurrent: true }
    const behind = copies.find(({ key, stored }) => stored && begins(record, stored) && this.mayReplace(key))
    return { key: (behind ?? copies.find(({ stored }) => !stored))?.key }
  }

  private write(wanted: number | undefined, record: GameRecord, state: State): number {
    const { database } = this
    const columns = `id, updated, header, hash, ${DIGEST_COLUMNS}`
    const inserted = database.run(
      `INSERT INTO games (key, ${columns}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
       ON CONFLICT DO UPDATE SET (${columns}) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)`,
      wanted ?? null,
      record.id,
      Date.now(),
      JSON.stringify(headerOf(record)),
      chainHash(record),
      ...digestRow(record.started, state)
    )
    const key = wanted ?? inserted
    database.run('DELETE FROM events WHERE game = ?', key)
    record.events.forEach((event, seq) =>
      database.run('INSERT INTO events VALUES (?, ?, ?)', key, seq, JSON.stringify(event))
    )
    return key
  }

  append(key: number, made: StoredEvent, state: State, photo?: { hash: string; jpeg: Uint8Array }): void {
    const { database } = this
    const event = checkedForWriting(StoredEvent, made)
    database.transaction(() => {
      const seq = database.number('SELECT max(seq) + 1 FROM events WHERE game = ?', key)
      const hash = link(this.hash(key), event)
      database.run('INSERT INTO events VALUES (?, ?, ?)', key, seq, JSON.stringify(event))
      if (photo) this.addPhoto(key, photo.hash, photo.jpeg)
      database.run('UPDATE games SET updated = ?, hash = ? WHERE key = ?', event.time, hash, key)
      this.writeDigest(key, digestRow(database.number('SELECT started FROM games WHERE key = ?', key), state))
    })
  }

  private writeDigest(key: number, row: DigestRow): void {
    this.database.run(`UPDATE games SET (${DIGEST_COLUMNS}) = (?, ?, ?, ?) WHERE key = ?`, ...row, key)
  }

  /** Two copies that went different ways share an id, and a tournament's own comes first. */
  keyOf(id: string): number | undefined {
    return this.database.number('SELECT key FROM games WHERE id = ? ORDER BY tournament IS NULL, key', id) || undefined
  }

  keys(): number[] {
    return this.database.rows<[number]>('SELECT key FROM games ORDER BY key').flat()
  }

  /** A tournament's game is not offered on Home. History leaves it out too while it is void, or has no play. */
  setTournament(key: number, tournament: string, isVoid = false): void {
    this.database.run('UPDATE games SET tournament = ?, void = ? WHERE key = ?', tournament, Number(isVoid), key)
  }

  private rebuiltDigest(key: number): DigestRow | undefined {
    const record = this.loadIfSound(key)
    const row = record && digestRow(record.started, replay(record.setup, record.events).state)
    // On a full disk it is worked out again next time.
    if (row) attempt(() => this.writeDigest(key, row))
    return row
  }

  private listed(clauses: string): GameListing[] {
    const rows = this.database.rows<[number, ...DigestRow]>(`SELECT key, ${DIGEST_COLUMNS} FROM games ${clauses}`)
    return rows.flatMap(([key, ...stored]) => {
      const sound = digestIn(stored)
      const row = sound ? stored : this.rebuiltDigest(key)
      const digest = sound ?? (row && digestIn(row))
      return row && digest ? [{ ...digest, key, started: row[0] }] : []
    })
  }

  /** Every game at home that has not ended, the last played first. */
  allUnfinished(): GameListing[] {
    return this.listed('WHERE NOT over AND tournament IS NULL ORDER BY updated DESC')
  }

  /** All that History shows, the newest first. */
  listings(): GameListing[] {
    const shown = 'NOT void AND (tournament IS NULL OR EXISTS (SELECT 1 FROM events WHERE game = key))'
    return this.listed(`WHERE ${shown} ORDER BY started DESC, key DESC`)
  }

  /** The game last played, if it has not ended. */
  unfinished(): GameListing | undefined {
    const [latest] = this.listed('ORDER BY updated DESC, key DESC LIMIT 1')
    return latest?.over ? undefined : latest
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

  private read(key: number): GameRecord | undefined {
    const hash = this.hash(key)
    const parts = attempt(() => ({
      ...(this.database.json('SELECT header FROM games WHERE key = ?', key)[0] as object),
      events: this.database.json('SELECT event FROM events WHERE game = ? ORDER BY seq', key)
    }))
    if (parts instanceof Refusal && parts.code !== 'damaged') throw parts
    const record = isShallow(parts) ? ifFits(GameRecord, parts) : undefined
    return record && chainHash(record) === hash ? record : undefined
  }

  /** A damaged game is named, and left as it is. */
  loadIfSound(key: number): GameRecord | undefined {
    const record = this.read(key)
    if (!record) this.database.damage.note(`There is damage in ${this.nameOf(key)}, so it cannot be opened.`)
    return record
  }

  load(key: number): GameRecord {
    return (
      this.loadIfSound(key) ??
      refuse('damaged', 'This game is damaged in the data file. Restoring a backup in Settings may mend it.')
    )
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
    const remove = (): void => void this.database.run('DELETE FROM games WHERE key = ?', key)
    this.database.evenIfFull(remove, () => {
      this.deletePhotos(key)
      this.database.evenIfFull(remove)
    })
  }
}
