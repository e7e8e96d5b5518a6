import { type Cut, cut, throughFrom } from './cuts'
import type { Tournament } from './model'
import { standings } from './standings'
import { activeNames, begunRounds, disagrees, isComplete, isFinal, placesOf } from './tables'

export const isDeciding = ({ format, rounds, finalTable }: Tournament, round: number): boolean =>
  format === 'knockout' || (finalTable && round >= rounds)

/** Who has a place at a final table in this round, by the standings before it. */
export function cutForFinal(tournament: Tournament, round: number): Cut {
  const before = tournament.played.slice(0, round)
  const contenders = standings({ ...tournament, played: before })
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ name, rank }) => ({ name, merit: -rank }))
  return cut(contenders, tournament.tableSize, before.at(-1)?.ahead)
}

/** Who may play in this round, if they have not withdrawn. Undefined while that hangs on a result or a tie. */
export function qualifiedFor(tournament: Tournament, round: number): string[] | undefined {
  const before = tournament.played[round - 1]
  if (before?.deciding) return throughFrom(before)
  if (before && !isComplete(before)) return undefined
  if (!before || !isDeciding(tournament, round)) return activeNames(tournament)
  const { through, tied } = cutForFinal(tournament, round)
  return tied.length ? undefined : through
}

/** Every result is in, and there is no round left to play or nobody left to play it. */
export function isFinished(tournament: Tournament): boolean {
  const rounds = begunRounds(tournament)
  const last = rounds.at(-1)
  if (!last || !rounds.every(isComplete)) return false
  if (!last.deciding && !isDeciding(tournament, rounds.length) && rounds.length >= tournament.rounds) return true
  const [qualified, active] = [qualifiedFor(tournament, rounds.length), new Set(activeNames(tournament))]
  return qualified !== undefined && (isFinal(last) || qualified.filter((name) => active.has(name)).length < 2)
}

/** Nobody, while a result is in dispute. An event that was ended between rounds is won by its leaders. */
export function championsOf(tournament: Tournament): string[] {
  const rounds = begunRounds(tournament)
  const endedEarly = tournament.ended && rounds.length && rounds.every((one) => isComplete(one) && !one.deciding)
  if (!(isFinished(tournament) || endedEarly) || placesOf(tournament).some(({ table }) => disagrees(table))) return []
  return standings(tournament)
    .filter(({ rank }) => rank === 1)
    .map(({ name }) => name)
}
