import { clamp, gap } from '../protocol/geometry'
import { mean } from '../util/lists'
import { isPartOf } from './second-finds'
import type { DieTrack } from './tracks'

/** The dice of one throw mostly stop within this of each other. */
export const TOGETHER_MS = 450
/** A die that was still lying this shortly before a throw landed was not in it, even if the throw then hit it. */
export const IN_FLIGHT_MS = 420
/** A face that shows for less than this is probably one that a hand was turning, or that a stalled camera caught in the air. */
const BRIEF_MS = 450
/** Once a stalled camera carries on, the dice that it had caught in the air have landed within this. */
const NEXT_FRAMES_MS = 160
/** In widths of a die. */
const HAND_SPAN = { least: 2, aDie: 0.4 }
/** A die that stops on top of others can stay there for this long, and then falls this far. */
const TOPPLING = { withinMs: 2000, leastWidths: 0.25, mostWidths: 1.5, mostUnderHand: 0.15 }
/** The arrival network is not believed beyond these log odds, about 150 to 1. */
const SUREST_LOOK = 5
/** A die that looks less thrown than this to the arrival network needs no throw to account for it. */
export const PLAINLY_PLACED = -0.3
/** Odds of about 40 to 1. */
export const PLAINLY_FLEW = 0.75

/** From -1 to 1: how far it looked thrown, and not put there, to the arrival network. 0 if its coming went unwatched. */
export function looksThrown({ arrival }: DieTrack): number {
  if (!arrival?.ways) return 0
  const { flew, slammed, placed } = arrival.ways
  return clamp(Math.log((flew + slammed) / placed) / SUREST_LOOK, -1, 1)
}

/** To the arrival network, a heap that is handed over nearly always looks like this, and a throw seldom does. */
export const lookPlaced = (dice: readonly DieTrack[]): boolean => mean(dice.map(looksThrown)) <= PLAINLY_PLACED

/** From 0 to 1, by whichever of the two networks is surer of it. */
export const cameFromACup = ({ arrival }: DieTrack): number =>
  Math.max(arrival?.underCup ?? 0, arrival?.ways?.slammed ?? 0)

/** Whether they lie further apart than one hand or cup could have left them. */
export const areScattered = (dice: readonly DieTrack[]): boolean =>
  dice.some((die) =>
    dice.some((other) => gap(die.reading.box, other.reading.box) > HAND_SPAN.least + HAND_SPAN.aDie * dice.length)
  )

export const companionsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter((other) => other !== die && other.arrival && Math.abs(other.since - die.since) <= TOGETHER_MS)

export const showedBriefly = ({ status, since, lastSeen }: DieTrack): boolean =>
  status !== 'lying' && lastSeen - since < BRIEF_MS

/** A die that the arrival network is this sure flew was not inside a cup. */
const SURELY_FLEW = 0.95

/** It showed for a moment where a cup had just been, and so may only have been inside it. */
export const wasGlimpsedByACup = (die: DieTrack): boolean =>
  showedBriefly(die) && (die.arrival?.underCup ?? 0) > 0.5 && (die.arrival?.ways?.flew ?? 0) < SURELY_FLEW

/** The camera may stall again, so what counts is the last frame in which its place was bare. */
const landedInTheNextFrames = ({ earliest, since }: DieTrack, { lastSeen }: DieTrack): boolean =>
  since > lastSeen && (since < lastSeen + NEXT_FRAMES_MS || (earliest === lastSeen && since < lastSeen + BRIEF_MS))

export const othersLandedNext = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  showedBriefly(die) && all.some((other) => landedInTheNextFrames(other, die))

/** A stalled camera showed it in mid-throw, so it is one of the dice that landed next, and no die of its own. */
export const wasCaughtInFlight = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  looksThrown(die) > 0 && othersLandedNext(die, all)

/** The same, once its place has been seen bare, so that it cannot be a die that is only hidden. */
export const vanishedInFlight = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  die.status === 'gone' && wasCaughtInFlight(die, all)

/**
 * It had only just landed when it fell onto another face, with no hand near, and now lies as `later`.
 * An unmarked fingertip can change what a die seems to show, but leaves it on its spot, or leaves only a part in view.
 */
export function hasToppled(die: DieTrack, later: DieTrack): boolean {
  const widths = gap(die.reading.box, later.reading.box)
  return (
    later.reading.face !== die.reading.face &&
    later.reading.doubt !== 'presence' &&
    !isPartOf(later.reading.box, die.reading.box) &&
    later.since >= die.lastSeen &&
    later.since - die.since < TOPPLING.withinMs &&
    later.since - die.lastSeen < IN_FLIGHT_MS &&
    widths > TOPPLING.leastWidths &&
    widths < TOPPLING.mostWidths &&
    (later.arrival?.handLingered ?? 1) < TOPPLING.mostUnderHand
  )
}
