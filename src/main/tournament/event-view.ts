import type { Tournament } from '../../core/tournament/model'
import { problemsOf } from '../../core/tournament/problems'
import { championsOf, isFinished } from '../../core/tournament/progress'
import { standings } from '../../core/tournament/standings'
import type { EventView } from '../../protocol/tournament'

type Derived = Omit<EventView, 'id' | 'keys'>

/** A hall's rolls change the view many times a second, and the log only now and then. */
const derived = new WeakMap<Tournament, Derived>()

export function derivedFrom(tournament: Tournament): Derived {
  const view = derived.get(tournament) ?? {
    tournament,
    standings: standings(tournament),
    problems: problemsOf(tournament),
    over: Boolean(tournament.ended) || isFinished(tournament),
    champions: championsOf(tournament)
  }
  derived.set(tournament, view)
  return view
}

/** For the tables. Undefined until the event is over. */
export function championsIfOver(tournament: Tournament): string[] | undefined {
  const { over, champions } = derivedFrom(tournament)
  return over ? champions : undefined
}
