import type { DieTrack } from '../../../core/tracks'
import { mean } from '../../../util/lists'

const THROWS_REMEMBERED = 8
/** One or two dice are often just dropped, however the table throws. */
const FEWEST_TELLING_DICE = 3

const anyFlew = (dice: readonly DieTrack[]): boolean =>
  dice.some(({ arrival }) => arrival && arrival.clearOfHands * arrival.tumbling > 0.3)

export const withThrow = (flew: readonly boolean[], { dice }: { dice: readonly DieTrack[] }): boolean[] =>
  dice.length < FEWEST_TELLING_DICE ? [...flew] : [...flew.slice(1 - THROWS_REMEMBERED), anyFlew(dice)]

/** Whether most of this table's recent throws flew, and were not slammed down under a cup. */
export const throwsFly = (flew: readonly boolean[]): boolean => flew.length > 0 && mean(flew.map(Number)) > 0.7

/** They came out from under a hand, all at rest. A slam looks like that when the cup is taken for a hand. */
export const cameFromUnderHand = (dice: readonly DieTrack[]): boolean =>
  !anyFlew(dice) && mean(dice.map(({ arrival }) => arrival?.handLingered ?? 0)) > 0.5
