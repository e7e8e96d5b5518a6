import type { Clues, OtherWay } from '../src/core/thrown'

export type Weights = Record<OtherWay, Clues>

/**
 * What common sense expects of each clue, in log odds for that way against a throw. The fit is drawn towards these,
 * since a few hundred unthrown dice from one simulator would otherwise teach it that simulator's accidents.
 */
export const EXPECTED: Weights = {
  moved: {
    ...{ bias: -1.7, handLingered: 1, clearOfHands: -2.5, underCup: -2, bareBefore: -0.5 },
    ...{ twinJustLeft: 4.3, setDown: 4, twinBeside: 2, faint: 6, briefUnderHand: 6 },
    ...{ many: -1.5, wholeSet: -1, oneFlewClear: -1, oneLeftTheHand: -2 },
    ...{ groupClear: -1, groupPacked: 0.5, groupUnderCup: -1, groupCarried: 1.5 },
    ...{ looksThrown: -4, groupLooksThrown: -2, looksApart: 4, briefInFlight: 5, newFace: -3, twinOnTheSpot: 4 }
  },
  heaped: {
    ...{ bias: -9, handLingered: 1, clearOfHands: -1, underCup: -2, bareBefore: -0.5 },
    ...{ twinJustLeft: 0, setDown: 0, twinBeside: 0, faint: 0, briefUnderHand: 0 },
    ...{ many: 0, wholeSet: 11, oneFlewClear: -3, oneLeftTheHand: -4 },
    ...{ groupClear: -4, groupPacked: 4.5, groupUnderCup: -4, groupCarried: 1 },
    ...{ looksThrown: -1, groupLooksThrown: -8, looksApart: 0, briefInFlight: 0, newFace: 0, twinOnTheSpot: 0 }
  }
}
