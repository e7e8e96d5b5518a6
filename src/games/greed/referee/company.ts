// Whether one die came with the dice of a throw, or may have been put there apart from them.
import { companionsOf, lookPlaced, looksThrown, PLAINLY_FLEW, PLAINLY_PLACED } from '../../../core/landing'
import type { DieTrack } from '../../../core/tracks'
import {
  KNOCKED,
  liesNearWhereItsTwinLay,
  mayHaveBeenLeftUnderAPour,
  showsANewFace,
  TOUCHING,
  wasHiddenAfterItsTwinLeft,
  wasPushed,
  wasSetDown
} from '../../../core/twins'
import { gap } from '../../../protocol/geometry'
import { ALL_DICE } from '../faces'
import { areTogether, flewClear } from './habits'

/** Stopping this long before or after the others is nothing unusual. */
export const USUAL_SPREAD_MS = 600
/** A die whose place was hidden for this long may have been put there before the throw. */
export const LONG_HIDDEN_MS = 900
const SET_DOWN_AND_THROW_MS = 700
/** Odds of about 9 to 1. */
export const LOOKS_PLAINLY_THROWN = 0.44
/** About 12 to 1 against a throw. */
const SURELY_PLACED = -0.5

/** Its place was still bare so shortly before another die flew in that no hand had time to set it down and then throw. */
const cameWithOneThatFlew = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  companionsOf(die, all).some(
    (other) =>
      (flewClear(other) || looksThrown(other) > PLAINLY_FLEW) && other.since - die.earliest < SET_DOWN_AND_THROW_MS
  )

export const lookedPutDown = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  looksThrown(die) < (cameWithOneThatFlew(die, all) ? SURELY_PLACED : PLAINLY_PLACED)

/** Its place was bare a moment before, and a die that plainly looked thrown came with it. */
const landedBesideAThrow = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  Boolean(die.arrival?.bareBefore) && companionsOf(die, all).some((other) => looksThrown(other) > LOOKS_PLAINLY_THROWN)

/** A hand can put a die in the strip and throw from just above it, with the die unseen all the while. */
export const mayBeKeptUnderTheHand = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  looksThrown(die) < PLAINLY_FLEW && wasHiddenAfterItsTwinLeft(die, all, LONG_HIDDEN_MS)

export const cameFromNowhere = (die: DieTrack, all: readonly DieTrack[], isInStrip: boolean): boolean =>
  die.reading.sure &&
  (!lookedPutDown(die, all) || landedBesideAThrow(die, all)) &&
  !(isInStrip && mayBeKeptUnderTheHand(die, all)) &&
  !wasPushed(die, all) &&
  !liesNearWhereItsTwinLay(die, all) &&
  (wasSetDown(die, all) < 0.5 || (!isInStrip && cameWithOneThatFlew(die, all))) &&
  (die.since - die.earliest < LONG_HIDDEN_MS ||
    showsANewFace(die, all) ||
    (Boolean(die.arrival?.underCup) && !mayHaveBeenLeftUnderAPour(die, all)))

/** It was hidden and uncovered with half of the others or more, and lies among them, so it came as they did. */
function isOfTheHeap(die: DieTrack, others: readonly DieTrack[]): boolean {
  if (others.length < ALL_DICE - 2) return false
  const hiddenWithIt = others.filter(({ earliest }) => Math.abs(earliest - die.earliest) < USUAL_SPREAD_MS / 2)
  return hiddenWithIt.length >= others.length / 2 && hiddenWithIt.some((other) => areTogether(other, die))
}

/** Its place was still bare when the first of the others had landed, so it was not set down before they were thrown. */
const cameAmidst = (die: DieTrack, others: readonly DieTrack[]): boolean =>
  others.some((other) => flewClear(other) && other.since < die.earliest) &&
  others.some((other) => other.since >= die.since)

/** It left the hand with several that flew, and lies nearer to them than to any die that was put down before. */
function fellFarFromTheKeep(die: DieTrack, others: readonly DieTrack[], all: readonly DieTrack[]): boolean {
  if (others.length < 2 || !cameWithOneThatFlew(die, others)) return false
  const kept = all.filter((one) => one.since < die.earliest && one.lastSeen >= die.since && lookPlaced([one]))
  const widthsTo = (dice: readonly DieTrack[]): number =>
    Math.min(...dice.map(({ reading }) => gap(reading.box, die.reading.box)))
  return kept.length > 0 && widthsTo(kept) > Math.max(KNOCKED, widthsTo(others))
}

/** It touches the place where a die with another face lay until the throw, so it knocked that one away and was not set down. */
const knockedAnotherAway = (die: DieTrack, others: readonly DieTrack[], all: readonly DieTrack[]): boolean =>
  cameWithOneThatFlew(die, others) &&
  all.some(
    (old) =>
      old.status === 'gone' &&
      old.reading.sure &&
      old.reading.face !== die.reading.face &&
      old.since < old.lastSeen - SET_DOWN_AND_THROW_MS &&
      old.lastSeen <= die.since &&
      die.since - old.lastSeen < SET_DOWN_AND_THROW_MS &&
      gap(old.reading.box, die.reading.box) < TOUCHING
  )

export const cameWith = (die: DieTrack, others: readonly DieTrack[], all: readonly DieTrack[]): boolean =>
  die.reading.sure &&
  (isOfTheHeap(die, others) ||
    cameAmidst(die, others) ||
    fellFarFromTheKeep(die, others, all) ||
    knockedAnotherAway(die, others, all))
