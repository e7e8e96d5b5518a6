import type { Round, Table, Tournament } from './model'
import { activeNames, begunRounds, isComplete, isFinal } from './tables'

/** Who has earned one of a number of places, and who is level for those that are left. */
export interface Cut {
  through: string[]
  tied: string[]
}

/** Nobody wins a tie by their place in a list: only by being named in `ahead`. */
export function cut(contenders: { name: string; merit: number }[], places: number, ahead: string[] = []): Cut {
  const favour = (name: string): number => (ahead.includes(name) ? ahead.length - ahead.indexOf(name) : 0)
  type Contender = (typeof contenders)[number]
  const lead = (a: Contender, b: Contender): number => a.merit - b.merit || favour(a.name) - favour(b.name)
  const ranked = [...contenders].sort((a, b) => lead(b, a))
  const firstOut = ranked[places]
  const through = ranked.filter((one) => !firstOut || lead(one, firstOut) > 0)
  const tied = firstOut && through.length < places ? ranked.filter((one) => !lead(one, firstOut)) : []
  return { through: through.map(({ name }) => name), tied: tied.map(({ name }) => name) }
}

/** The top half goes through, rounded up. A final has one winner. */
export function cutAt(round: Round, { players, result, ahead }: Table): Cut {
  const finishers = players.flatMap((name, seat) => {
    const merit = result?.scores[seat] ?? null
    return merit === null ? [] : [{ name, merit }]
  })
  return cut(finishers, isFinal(round) ? 1 : Math.ceil(players.length / 2), ahead)
}

/** Undefined while a result is missing or a tie is unbroken. */
export function throughFrom(round: Round): string[] | undefined {
  const cuts = round.tables.map((table) => cutAt(round, table))
  if (!isComplete(round) || cuts.some(({ tied }) => tied.length)) return undefined
  return [...round.byes, ...cuts.flatMap(({ through }) => through)]
}

/** The winner of the final, or the one player left after walkovers. */
export function lastStanding(tournament: Tournament): string | undefined {
  const round = begunRounds(tournament).at(-1)
  const through = round?.deciding ? throughFrom(round) : undefined
  if (!round || !through) return undefined
  const active = new Set(activeNames(tournament))
  const left = isFinal(round) ? through : through.filter((name) => active.has(name))
  return left.length === 1 ? left[0] : undefined
}
