// What to take a thrown die for that was not seen with the others. It is asked about all the same.
import { looksThrown } from '../../../core/landing'
import type { Face } from '../../../core/pieces'
import { type DieTrack, LIKELY_A_PIECE } from '../../../core/tracks'
import { twinsOf } from '../../../core/twins'
import { gap } from '../../../protocol/geometry'
import { least, range } from '../../../util/lists'
import { facesOf } from '../faces'
import { scoreRoll } from '../score'
import type { DiceState } from '../state'
import type { Throw } from './throws'

/** In widths. A die this near another in the picture can be hidden by it. */
const OVERLAPPING = 0.8
/** A roll is picked over within this. */
const UNCOVERED_WITHIN_MS = 6000

/** Until somebody says otherwise, dice that nobody saw are given no credit. */
export function withIdle(state: DiceState, faces: readonly Face[], count: number): Face[] {
  return range(count).reduce<Face[]>(
    (so) => {
      const worth = (face: Face): number =>
        scoreRoll(state.rules, [...so, face]).points + so.filter((one) => one === face).length
      return [...so, least(facesOf(state.game), worth) ?? '1']
    },
    [...faces]
  )
}

/** A die that turned up just behind one of this throw's, and is none of them moved there. */
const foundBehind = ({ dice, time }: Throw, tracks: readonly DieTrack[]): DieTrack | undefined =>
  tracks.find(
    (die) =>
      die.since > time &&
      die.since - time < UNCOVERED_WITHIN_MS &&
      die.presence > LIKELY_A_PIECE &&
      looksThrown(die) < 0 &&
      dice.some(({ reading }) => gap(reading.box, die.reading.box) < OVERLAPPING) &&
      !twinsOf(die, dice).length
  )

export function withUnseenDie(
  state: DiceState,
  faces: readonly Face[],
  thrown: Throw,
  tracks: readonly DieTrack[]
): Face[] {
  const found = foundBehind(thrown, tracks)
  return found ? [...faces, found.reading.face] : withIdle(state, faces, 1)
}
