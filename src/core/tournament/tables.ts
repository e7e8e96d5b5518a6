import { itemAt } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { type Life, PAD, type Place, type Round, type Scores, type Table, type Tournament } from './model'

export const sameScores = (a: Scores | undefined, b: Scores | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

export const samePlayers = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((name) => b.includes(name))

function playedAt({ slip, outcome, confirmed, station }: Table): Table['played'] {
  const scores = slip ?? outcome?.scores
  if (!scores) return undefined
  if (sameScores(confirmed?.scores, scores)) return { scores }
  return { scores, waitsFor: outcome?.asking ? 'answer' : station === PAD ? 'confirmation' : undefined }
}

/** The one place where a result is made. */
export function withResult(table: Table): Table {
  const played = playedAt(table)
  const scores = table.typed ?? (played?.waitsFor ? undefined : played?.scores)
  return {
    ...table,
    played,
    result: scores && { scores, typed: Boolean(table.typed) },
    ahead: sameScores(scores, table.result?.scores) ? table.ahead : undefined
  }
}

export const disagrees = ({ typed, played, overruled }: Table): boolean =>
  Boolean(typed && played) && !sameScores(typed, played?.scores) && !sameScores(overruled, played?.scores)

export function lifeOf({ played }: Table, started: boolean): Life {
  if (played) return played.waitsFor ? 'finished' : 'confirmed'
  return started ? 'playing' : 'seated'
}

export const tablesInUse = ({ tables }: Round): Table[] => tables.filter(({ players }) => players.length)

export const isComplete = (round: Round): boolean => tablesInUse(round).every(({ result }) => result)

export const isFinal = (round: Round): boolean =>
  round.deciding && tablesInUse(round).length === 1 && !round.byes.length

export const begunRounds = ({ played }: Tournament): Round[] => played.filter(({ began }) => began !== undefined)

export const placesOf = ({ played }: Tournament): Place[] =>
  played.flatMap(({ tables }, round) => tables.map((table, index) => ({ round, index, table })))

export const activeNames = ({ players }: Tournament): string[] =>
  players.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name)

export const seatedIn = ({ tables, byes }: Round): string[] => [...tables.flatMap(({ players }) => players), ...byes]

export const roundAt = ({ played }: Tournament, round: number): Round =>
  played[round] ?? refuse('no-round', 'There is no such round.')

export const tableAt = (tournament: Tournament, round: number, index: number): Table =>
  roundAt(tournament, round).tables[index] ?? refuse('no-table', 'There is no such table.')

export function withRound(tournament: Tournament, round: number, change: Partial<Round>): Tournament {
  const changed = { ...roundAt(tournament, round), ...change }
  return { ...tournament, played: tournament.played.map((one, at) => (at === round ? changed : one)) }
}

export function withTable(tournament: Tournament, round: number, index: number, change: Partial<Table>): Tournament {
  const changed = withResult({ ...tableAt(tournament, round, index), ...change })
  const tables = roundAt(tournament, round).tables.map((one, at) => (at === index ? changed : one))
  return withRound(tournament, round, { tables })
}

export const roundTitle = ({ played }: Tournament, round: number): string =>
  isFinal(itemAt(played, round)) ? 'Final' : `Round ${round + 1}`

export const tableTitle = (tournament: Tournament, { round, index }: Pick<Place, 'round' | 'index'>): string =>
  `${roundTitle(tournament, round)}, table ${index + 1}`

export function endOfRound({ minutes, played }: Tournament, round: number): number | undefined {
  const began = played[round]?.began
  return minutes && began !== undefined ? began + minutes * 60_000 : undefined
}

/** How many of a round's results are in, and the numbers of the tables that are not. */
export function resultsIn(round: Round): { count: number; of: number; awaited: number[] } {
  const awaited = round.tables.flatMap(({ players, result }, index) => (players.length && !result ? [index + 1] : []))
  const of = tablesInUse(round).length
  return { count: of - awaited.length, of, awaited }
}
