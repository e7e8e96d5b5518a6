import { z } from 'zod'
import { replay } from '../../core/log'
import type { Tournament } from '../../core/tournament/model'
import { placesOf } from '../../core/tournament/tables'
import { GameRecord } from '../../protocol/events'
import { MOST_EVENT_FILE_BYTES } from '../../protocol/tournament'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { decodeText } from '../../util/text'
import { canonical, link, sha256 } from './chain'
import { ifFitsExactly } from './checks'
import type { Database } from './database'
import type { GameStore } from './games'
import { parsedJson } from './sqlite'
import { DOCUMENTS, folded, type Logged, TournamentLogs } from './tournament-log'

const FORMAT = 'croupier-event'
const VERSION = 1
export const EVENT_FILE_ENDING = '.croupier-event'

export interface TournamentFile {
  /** Safe as a file's name, and different for each event. */
  name: string
  /** The event's own name. */
  tournament: string
  bytes: Uint8Array
}

/** Each of its games by id, and whether it is void. */
export const gamesOf = (tournament: Tournament): Map<string, boolean> =>
  new Map([
    ...tournament.voided.flatMap(({ table: { game } }) => (game ? [[game, true] as const] : [])),
    ...placesOf(tournament).flatMap(({ table: { game } }) => (game ? [[game, false] as const] : []))
  ])

/** One JSON value a line, each chained to those before. A game that is deleted or damaged is left out. */
export function tournamentFile({ id, opening, entries, tournament }: Logged, games: GameStore): TournamentFile {
  const records = [...gamesOf(tournament).keys()].flatMap((game) => {
    const key = games.keyOf(game)
    const record = key === undefined ? undefined : attempt(() => games.load(key))
    return !record || record instanceof Refusal ? [] : [{ game: record }]
  })
  const lines = [{ format: FORMAT, version: VERSION, id }, ...[opening, ...entries].map((entry) => ({ entry }))]
  let hash = ''
  const text = [...lines, ...records, { end: true }].map((line) => {
    hash = link(hash, line)
    return `${JSON.stringify({ ...line, hash })}\n`
  })
  const stem = tournament.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'event'
  return {
    name: `${stem}-${sha256(id).slice(0, 8)}${EVENT_FILE_ENDING}`,
    tournament: tournament.name,
    bytes: Buffer.concat(text.map((line) => Buffer.from(line)))
  }
}

/** Every event, past or present. `damaged` is told of each that cannot be read whole. */
export function tournamentFiles(
  database: Database,
  games: GameStore,
  damaged: (what: string) => void = () => undefined
): TournamentFile[] {
  const logs = new TournamentLogs(database)
  const [ids, earlier] = [logs.ids(), logs.earlier()]
  const notYetLogged = !earlier || (earlier !== 'damaged' && ids.includes(earlier.id)) ? [] : [earlier]
  return [...ids.map((id) => logs.read(id) ?? 'damaged'), ...notYetLogged].flatMap((logged) => {
    if (typeof logged === 'string') damaged('An event')
    else if (logged.lost) damaged(`Part of the event ${logged.tournament.name}`)
    return typeof logged === 'string' ? [] : [tournamentFile(logged, games)]
  })
}

const Heading = z.object({ format: z.literal(FORMAT), version: z.int(), id: z.string().regex(/^[\w-]{1,64}$/) })
const Line = z.looseObject({ hash: z.string() })

function readTournamentFile(bytes: Uint8Array): { logged: Logged; records: GameRecord[] } {
  if (bytes.length > MOST_EVENT_FILE_BYTES) refuse('too-large', 'An event file is 300 MB at most.')
  const texts = decodeText(bytes)
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
  const { id, version } =
    Heading.safeParse(parsedJson(texts[0])).data ?? refuse('unknown', 'This is not a Croupier event file.')
  if (version > VERSION) refuse('newer', 'This event is from a newer version of Croupier. Update Croupier to open it.')
  let chain = ''
  const lines = texts.map((text, at) => {
    const { hash, ...line } = Line.safeParse(parsedJson(text)).data ?? { hash: '' }
    chain = link(chain, line)
    return chain === hash ? line : refuse('altered', `Line ${at + 1} has been altered, or one before it removed.`)
  })
  if (!lines.at(-1)?.end) refuse('altered', 'The file is cut short.')
  const logged = folded(
    id,
    lines.flatMap(({ entry }) => entry ?? [])
  )
  if (!logged || logged.lost) return refuse('illegal', 'The rounds in this file do not fit together.')
  const own = gamesOf(logged.tournament)
  const records = lines.flatMap(({ game }, at) => {
    if (!game) return []
    const record = ifFitsExactly(GameRecord, game)
    if (!record || !own.has(record.id) || attempt(() => replay(record.setup, record.events)) instanceof Refusal)
      return refuse('illegal', `The game on line ${at + 1} breaks a rule, or is no part of this event.`)
    return [record]
  })
  return { logged, records }
}

const linesOf = ({ opening, entries }: Logged): string[] => [opening, ...entries].map(canonical)
const startsWith = (whole: string[], part: string[]): boolean => part.every((line, at) => line === whole[at])

/** Returns the event's id. A later copy advances the stored one, and a copy that went another way is kept beside it. */
export function importTournamentFile(database: Database, games: GameStore, bytes: Uint8Array): string {
  const { logged, records } = readTournamentFile(bytes)
  const [logs, lines] = [new TournamentLogs(database), linesOf(logged)]
  const taken = new Set(logs.ids())
  const heldAs = (id: string): string[] | undefined => {
    const stored = logs.read(id)
    const held = stored ? linesOf(stored) : []
    return !taken.has(id) || (stored && (startsWith(held, lines) || (!stored.lost && startsWith(lines, held))))
      ? held
      : undefined
  }
  const id = heldAs(logged.id) ? logged.id : sha256(lines.join()).slice(0, 32)
  const held =
    heldAs(id) ?? refuse('damaged', 'The stored copy of this event is damaged. Delete it, then import again.')
  if (held.length > lines.length) return id
  const [[directed] = []] = database.rows<[string]>('SELECT value FROM documents WHERE name = ?', DOCUMENTS.directing)
  if (directed?.includes(JSON.stringify(id)))
    return held.length === lines.length
      ? id
      : refuse('in-event', 'This is a later copy of the event that this computer is directing, so it was not imported.')
  const isVoid = gamesOf(logged.tournament)
  for (const record of records) games.setTournament(games.add(record), id, isVoid.get(record.id))
  logs.append(id, [logged.opening, ...logged.entries].slice(held.length))
  return id
}
