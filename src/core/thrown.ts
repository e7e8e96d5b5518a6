import WEIGHTS from '../../models/throw-weights.json'
import { clamp, gap } from '../protocol/geometry'
import type { Arrival } from '../protocol/tracks'
import { mean, sum } from '../util/lists'
import {
  areScattered,
  companionsOf,
  looksThrown,
  othersLandedNext,
  showedBriefly,
  vanishedInFlight,
  wasGlimpsedByACup
} from './landing'
import { mayBeSideFace } from './second-finds'
import { chanceOfItsFace, type DieTrack, oddsOfBeingADie } from './tracks'
import {
  hasTwinTooLateToThrow,
  keepsFormation,
  layOnTheSpot,
  liesBesideItsTwin,
  liesNearWhereItsTwinLay,
  mayHaveBeenLeftUnderAnArm,
  mayHaveBeenLeftUnderAPour,
  neverLeft,
  restedTwinsOf,
  showsANewFace,
  TOUCHING,
  twinsOf,
  wasCarried,
  wasPushed,
  wasSetDown,
  wasThereAlready
} from './twins'

/** A die that was not thrown was moved there from somewhere on the table, or put down in a heap with the others. */
export type OtherWay = keyof typeof WEIGHTS
export type Clues = Record<keyof (typeof WEIGHTS)[OtherWay], number>

export const CLUE_NAMES = Object.keys(WEIGHTS.moved) as (keyof Clues)[]

/** No one die's clues are trusted beyond these odds, about 150 to 1, since real tables differ from simulated ones. */
const STRONGEST_EVIDENCE = 5
/** Log odds of a throw. One jostles a kept die oftener than it leaves the same face where that die was picked up unseen. */
const AT_MOST = {
  glimpsedByACup: -4,
  caughtInFlight: -1,
  besideItsTwin: -1,
  underAnother: 0,
  longUnderAnArm: 0,
  flewUnderAnArm: 2,
  longUnderAPour: 0.7,
  nearItsTwin: 2
}
/** Log odds. A find that is no die comes as the die beside it does, so looking thrown adds only this to its presence. */
const THROWN_SO_A_DIE = 1
/** Odds of about 90 to 1. A die that an arm only uncovers does not look this thrown to the arrival network. */
const ALL_BUT_SURE = 0.9
/** One hand seldom places this many dice at once. */
const MANY = 3
/** Dice are handed over all together, though one may be hidden. */
export const SMALLEST_HEAP = 5
/** The dice of one throw look alike to within this. */
const SAME_LOOK = 0.6

function lookCluesOf(
  die: DieTrack,
  group: readonly DieTrack[],
  mayBeKnocked: boolean,
  newFace: boolean
): Pick<Clues, 'looksThrown' | 'groupLooksThrown' | 'looksApart'> {
  const [own, ofGroup, clearOfHands] = [looksThrown(die), mean(group.map(looksThrown)), die.arrival?.clearOfHands ?? 0]
  // With no hand near, it can only have come as the others did.
  const floor = ofGroup > 0 ? clearOfHands * (1 + ofGroup) - 1 : -1
  // A die that is flicked or knocked across the table looks just like one that was thrown.
  const ceiling = mayBeKnocked ? 0 : 1
  const unlikeTheOthers = Math.max(...group.map(looksThrown)) - own
  return {
    looksThrown: Math.min(ceiling, Math.max(floor, own)),
    groupLooksThrown: Math.min(ceiling, ofGroup),
    // A die with a new face, or far from any hand, cannot be a kept one that the throwing hand uncovered.
    looksApart: newFace ? 0 : Math.max(0, unlikeTheOthers - SAME_LOOK) * (1 - clearOfHands)
  }
}

/** A throwing arm can uncover dice that were kept under it long before. They tell nothing of those that it threw. */
function likeCompanionsOf(die: DieTrack, all: readonly DieTrack[]): DieTrack[] {
  const companions = companionsOf(die, all)
  return mayHaveBeenLeftUnderAnArm(die, all) || looksThrown(die) <= 0
    ? companions
    : companions.filter((other) => !mayHaveBeenLeftUnderAnArm(other, all))
}

/** What speaks for and against this die having been thrown to where it lies. Undefined if it cannot have been. */
export function cluesOf(die: DieTrack, all: readonly DieTrack[]): Clues | undefined {
  const [{ arrival }, companions, twins] = [die, likeCompanionsOf(die, all), twinsOf(die, all)]
  if (!arrival || wasThereAlready(die, all) || keepsFormation(die, companions, all)) return undefined
  const { handLingered, clearOfHands, underCup, bareBefore } = arrival
  const group = [die, ...companions]
  const ofGroup = (measure: (arrival: Arrival) => number): number[] =>
    group.map((one) => (one.arrival ? measure(one.arrival) : 0))
  const layMeanwhile = (one: DieTrack): boolean =>
    !group.includes(one) && one.since < die.since && one.lastSeen >= die.since
  const carried = group.map((one) => wasCarried(one, group, all))
  const newFace = showsANewFace(die, all)
  const pushed = wasPushed(die, all)
  const mayBeKnocked = pushed && hasTwinTooLateToThrow(die, all)
  const wasBrief = die.status === 'gone' && showedBriefly(die)
  const isPacked = (one: DieTrack): boolean =>
    group.some((other) => other !== one && gap(one.reading.box, other.reading.box) < TOUCHING)
  const looks = lookCluesOf(die, group, mayBeKnocked, newFace)
  // Spreading objects into this one would make it several times as slow, and a score waits for it.
  return {
    bias: 1,
    handLingered,
    clearOfHands,
    underCup,
    bareBefore,
    // Dice that come together were all carried or all thrown, but for one that the others hit.
    twinJustLeft: pushed ? 1 : Math.min(...carried),
    setDown: wasSetDown(die, all),
    twinBeside: Number(liesBesideItsTwin(die, all)),
    twinOnTheSpot: Number(twins.some((twin) => layOnTheSpot(die, twin))),
    many: Number(group.length >= MANY),
    wholeSet: Number(group.length >= SMALLEST_HEAP && (group.length > SMALLEST_HEAP || !all.some(layMeanwhile))),
    oneFlewClear: Math.max(...ofGroup((one) => one.clearOfHands * one.tumbling)),
    oneLeftTheHand: 1 - Math.min(...ofGroup((one) => one.handLingered)),
    groupClear: mean(ofGroup((one) => one.clearOfHands)),
    groupPacked: mean(group.map((one) => Number(isPacked(one)))),
    groupUnderCup: mean(ofGroup((one) => one.underCup)),
    groupCarried: mean(carried),
    looksThrown: looks.looksThrown,
    groupLooksThrown: looks.groupLooksThrown,
    looksApart: looks.looksApart,
    newFace: Number(newFace),
    faint: 1 - die.presence,
    briefUnderHand: wasBrief ? handLingered : 0,
    briefInFlight: Number(wasBrief && othersLandedNext(die, all))
  }
}

/** Dice inside a cup, a kept die that a throw jostles and the side of a thrown die all come as thrown dice do. */
function mostEvidenceFor(die: DieTrack, all: readonly DieTrack[]): number {
  if (wasGlimpsedByACup(die)) return AT_MOST.glimpsedByACup
  if (vanishedInFlight(die, all)) return AT_MOST.caughtInFlight
  if (restedTwinsOf(die, all).some((twin) => neverLeft(die, twin))) return AT_MOST.besideItsTwin
  if (mayHaveBeenLeftUnderAnArm(die, all))
    return looksThrown(die) > ALL_BUT_SURE ? AT_MOST.flewUnderAnArm : AT_MOST.longUnderAnArm
  // Of two finds that crowd a die, the one with a plain face is the likelier to be another.
  if (mayBeSideFace(die, all)) return AT_MOST.underAnother + Math.log(chanceOfItsFace(die))
  if (mayHaveBeenLeftUnderAPour(die, all)) return AT_MOST.longUnderAPour
  return liesNearWhereItsTwinLay(die, all) ? AT_MOST.nearItsTwin : STRONGEST_EVIDENCE
}

/** The log of the odds that it was thrown, and not put there. `npm run fit` sets the weights. */
export function evidenceOfThrow(die: DieTrack, all: readonly DieTrack[]): number {
  const clues = cluesOf(die, all)
  if (!clues) return -Infinity
  const against = (weights: Clues): number =>
    Math.exp(CLUE_NAMES.reduce((total, name) => total + weights[name] * clues[name], 0))
  const otherWays = areScattered([die, ...companionsOf(die, all)]) ? [WEIGHTS.moved] : Object.values(WEIGHTS)
  const odds = -Math.log(sum(otherWays.map(against)))
  const asADie = oddsOfBeingADie(die) + THROWN_SO_A_DIE
  return clamp(Math.min(odds, asADie), -STRONGEST_EVIDENCE, mostEvidenceFor(die, all))
}
