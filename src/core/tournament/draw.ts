import { clockwiseFrom, itemAt } from '../../util/lists'
import { refuse } from '../../util/refusal'
import type { Entry, Tournament } from './model'
import { refuseIfUnsettled } from './problems'
import { isDeciding, isFinished, qualifiedFor } from './progress'
import { planRoundRobin, type Seating, seatRound } from './seating'
import { standings } from './standings'
import { activeNames, begunRounds, isComplete, samePlayers, seatedIn, tablesInUse } from './tables'

export type Shuffle = (names: string[]) => string[]

export const shuffle: Shuffle = (names) =>
  names
    .map((name) => ({ name, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ name }) => name)

/** With more players than this, repeats are easy to avoid, and planning ahead would only be slow. */
const MOST_PLANNED_AHEAD = 100

function seat(tournament: Tournament, names: string[], deciding: boolean): Seating {
  const { format, tableSize, rounds } = tournament
  const past = begunRounds(tournament).map((round) => ({
    tables: tablesInUse(round).map(({ players }) => players),
    byes: round.byes
  }))
  if (format === 'round-robin' && !deciding) {
    const drawn = past.length ? (tournament.drawn ?? []) : []
    const order = [...new Set([...drawn.filter((name) => names.includes(name)), ...names])]
    const ahead = names.length > MOST_PLANNED_AHEAD ? 1 : rounds - past.length
    return itemAt(planRoundRobin(order, tableSize, ahead, past), 0)
  }
  const points = new Map(standings(tournament).map((row) => [row.name, row.points]))
  const ranked = past.length ? [...points.keys()].filter((name) => names.includes(name)) : names
  if (!deciding) return seatRound(ranked, tableSize, past, (name) => points.get(name) ?? 0)
  // A knockout's bye is an advantage, so it goes to the leader, not to the last.
  return seatRound(tableSize === 2 && ranked.length % 2 ? clockwiseFrom(ranked, 0) : ranked, tableSize, past)
}

/** The next round, or this one again if it has not begun. The first is drawn by lot. */
export function nextSeating(tournament: Tournament, draw: Shuffle = shuffle): Entry {
  refuseIfUnsettled(tournament)
  if (isFinished(tournament)) refuse('over', 'The event is over.')
  const round = begunRounds(tournament).length
  const [qualified = [], active] = [qualifiedFor(tournament, round), new Set(activeNames(tournament))]
  const names = qualified.filter((name) => active.has(name))
  if (names.length < 2) refuse('players', 'A round needs at least two players.')
  const deciding = isDeciding(tournament, round)
  const drawn = round ? undefined : draw(names)
  const seating = seat(tournament, drawn ?? names, deciding)
  return { type: 'seating', round, deciding, ...seating, drawn, qualified: deciding && round ? qualified : undefined }
}

/** What must become of a round that is seated and has not begun, now that what came before it has changed. */
export function reseating(tournament: Tournament): Entry | undefined {
  const round = tournament.played.length - 1
  const waiting = tournament.played[round]
  if (!waiting || !round || waiting.began !== undefined) return undefined
  if (isFinished(tournament)) return { type: 'unseat', round }
  const [qualified, active] = [qualifiedFor(tournament, round), new Set(activeNames(tournament))]
  if (!qualified || !begunRounds(tournament).every(isComplete)) return undefined
  const outdated =
    waiting.deciding !== isDeciding(tournament, round) ||
    (waiting.qualified && !samePlayers(waiting.qualified, qualified)) ||
    (waiting.deciding && seatedIn(waiting).some((name) => !active.has(name)))
  return outdated ? nextSeating(tournament) : undefined
}
