import { z } from 'zod'
import type * as Model from '../../core/tournament/model'
import { apply, opened } from '../../core/tournament/tournament'
import { EarlierTournament, Entry, Opening } from '../../protocol/tournament-log'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { link, sha256 } from './chain'
import { ifFits } from './checks'
import type { Database } from './database'
import { parsedJson } from './sqlite'

/** The names that a tournament's records are stored under. Data files hold them, so they never change. */
export const DOCUMENTS = {
  /** A whole event, as it was stored before events had logs. */
  earlier: 'event',
  directing: 'directing',
  messaging: 'desk',
  server: 'venue',
  tableClient: 'station',
  cards: 'cards'
} as const

export interface Logged {
  id: string
  opening: Model.Opening
  entries: Model.Entry[]
  tournament: Model.Tournament
  /** Entries that could not be read, or that hung on one of those. */
  lost: number
}

/** Folds whatever can be folded. Undefined if the opening cannot. */
export function folded(id: string, [first, ...rest]: unknown[]): Logged | undefined {
  const opening = ifFits(Opening, first)
  const start = opening && attempt(() => opened(opening))
  if (!opening || !start || start instanceof Refusal) return undefined
  const logged: Logged = { id, opening, entries: [], tournament: start, lost: 0 }
  for (const value of rest) {
    const entry = ifFits(Entry, value)
    const next = entry && attempt(() => apply(logged.tournament, entry))
    if (!entry || !next || next instanceof Refusal) logged.lost++
    else {
      logged.entries.push(entry)
      logged.tournament = next
    }
  }
  return logged
}

const EarlierRecord = z.object({ tournament: EarlierTournament, keys: z.record(z.string(), z.int()) })

/** Every event's log. Entries are chained by hash, as a game's events are. */
export class TournamentLogs {
  constructor(private readonly database: Database) {}

  ids(): string[] {
    return this.database.rows<[string]>('SELECT DISTINCT tournament FROM tournament_entries').map(([id]) => id)
  }

  read(id: string): Logged | undefined {
    const rows = this.database.rows<[number, string, string]>(
      'SELECT seq, entry, hash FROM tournament_entries WHERE tournament = ? ORDER BY seq',
      id
    )
    // Either of the last row's hashes will do, so that one damaged row costs only itself.
    let [stored, worked] = ['', '']
    const values = rows.map(([, text, hash]) => {
      const value = parsedJson(text)
      const whole = link(stored, value) === hash || link(worked, value) === hash
      ;[stored, worked] = [hash, link(stored, value)]
      return whole ? value : undefined
    })
    return folded(id, values)
  }

  /** The event that the last release was directing, with the store's key for each of its games. */
  earlier(): (Logged & { keys: Record<string, number> }) | 'damaged' | undefined {
    const [[text] = []] = this.database.rows<[string]>('SELECT value FROM documents WHERE name = ?', DOCUMENTS.earlier)
    if (text === undefined) return undefined
    const record = ifFits(EarlierRecord, parsedJson(text))
    if (!record) return 'damaged'
    const { tournament, keys } = record
    // Both come from the record alone, so that an export and a later carrying over are the same event.
    const [id, time] = [sha256(text).slice(0, 32), tournament.played[0]?.began ?? 0]
    const logged = folded(id, [{ type: 'carry-over', tournament, time }])
    return logged ? { ...logged, keys } : 'damaged'
  }

  /** All are kept, or none. */
  append(id: string, entries: readonly (Model.Opening | Model.Entry)[]): void {
    const { database } = this
    database.transaction(() => {
      let [seq, hash] = database.rows<[number, string]>(
        'SELECT seq, hash FROM tournament_entries WHERE tournament = ? ORDER BY seq DESC LIMIT 1',
        id
      )[0] ?? [-1, '']
      for (const entry of entries) {
        const text = JSON.stringify(entry)
        if (!ifFits<unknown>(seq < 0 ? Opening : Entry, JSON.parse(text)))
          refuse('unstorable', 'That could not be read back if it were stored, so nothing has been changed.')
        hash = link(hash, entry)
        database.run('INSERT INTO tournament_entries VALUES (?, ?, ?, ?)', id, ++seq, text, hash)
      }
    })
  }

  delete(id: string): void {
    this.database.run('DELETE FROM tournament_entries WHERE tournament = ?', id)
  }
}
