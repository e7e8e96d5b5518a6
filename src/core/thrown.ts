import WEIGHTS from '../../models/throw-weights.json'
import { centreOf, clamp, distance, gap, type Point, sizeOf } from '../protocol/geometry'
import type { Arrival } from '../protocol/tracks'
import { contains, mean, sum, without } from '../util/lists'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE, mayBeSideFace } from './tracks'

/** A die that was not thrown was moved there from somewhere on the table, or put down in a heap with the others. */
export type OtherWay = keyof typeof WEIGHTS
export type Clues = Record<keyof (typeof WEIGHTS)[OtherWay], number>

/** No one die's clues are trusted beyond these odds, about 150 to 1, since real tables differ from simulated ones. */
const STRONGEST_EVIDENCE = 5
/** Log odds of a throw. One jostles a kept die oftener than it leaves the same face where that die was picked up unseen. */
const AT_MOST = { glimpsedByACup: -4, caughtInFlight: -1, besideItsTwin: -1, underAnother: 0, longUnderAnArm: 0 }
/** The dice of one throw mostly stop within this of each other. */
const TOGETHER_MS = 450
/** A carried die is mostly out of sight for less than the first, and a thrown one for more than the second. */
const CARRIED_MS = { surely: 1200, perhaps: 2400 }
/** A die that was still lying this shortly before a throw landed was not in it, even if the throw then hit it. */
export const IN_FLIGHT_MS = 420
/** A face that shows for less than this is probably one that a hand was turning, or that a stalled camera caught in the air. */
const BRIEF_MS = 450
/** Once a stalled camera carries on, the dice that it had caught in the air have landed within this. */
const NEXT_FRAMES_MS = 160
/** A few frames. */
const JUST_NOW_MS = 250
/** Sliding a die aside hides it for less than this. */
const PUSHED_MS = 850
/** A player may hold a die for this long before putting it down. */
const LATELY_MS = 6000
/** A throwing hand, or a cup that is poured, hides a place for less than this. */
const LONGER_THAN_A_THROW_MS = 1600
/** A throwing hand passes over a die's place for less of the time than this. */
const LINGERING = { barely: 0.5, plainly: 0.8 }
/** One hand seldom places this many dice at once. */
const MANY = 3
/** Dice are handed over all together, though one may be hidden. */
const SMALLEST_HEAP = 5
/** In widths of a die. */
const EXACT_SPOT = 0.12
const VERY_SPOT = 0.18
const SAME_SPOT = 0.25
const NUDGED = 0.65
const TOUCHING = 1.35
/** A hand or a throw can brush a die this far. */
export const KNOCKED = 2.5
const IN_FORMATION = 0.45
const HAND_SPAN = { least: 2, aDie: 0.4 }
/** This many dice that keep their faces and their pattern were not thrown: the camera or the table moved. */
const SMALLEST_FORMATION = 4

/** The arrival network is not believed beyond these log odds, about 150 to 1. */
const SUREST_LOOK = 5
/** A die that looks less thrown than this to the arrival network needs no throw to account for it. */
export const PLAINLY_PLACED = -0.3
/** The dice of one throw look alike to within this. */
const SAME_LOOK = 0.6

/** From -1 to 1: how far it looked thrown, and not put there, to the arrival network. 0 if its coming went unwatched. */
export function looksThrown({ arrival }: DieTrack): number {
  if (!arrival?.ways) return 0
  const { flew, slammed, placed } = arrival.ways
  return clamp(Math.log((flew + slammed) / placed) / SUREST_LOOK, -1, 1)
}

/** From 0 to 1, by whichever of the two networks is surer of it. */
export const cameFromACup = ({ arrival }: DieTrack): number =>
  Math.max(arrival?.underCup ?? 0, arrival?.ways?.slammed ?? 0)

/** Whether they lie further apart than one hand or cup could have left them. */
export const areScattered = (dice: readonly DieTrack[]): boolean =>
  dice.some((die) =>
    dice.some((other) => gap(die.reading.box, other.reading.box) > HAND_SPAN.least + HAND_SPAN.aDie * dice.length)
  )

/** The dice with this one's face that were last seen before it came. One of them may be this very die. */
export const twinsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter(
    (old) => old !== die && old.reading.face === die.reading.face && old.lastSeen <= die.since && old.status !== 'lying'
  )

/** Its twins, less each one that has since been put down elsewhere, and so is accounted for. */
function unaccountedTwinsOf(die: DieTrack, all: readonly DieTrack[]): DieTrack[] {
  const twins = twinsOf(die, all).sort((a, b) => b.lastSeen - a.lastSeen)
  const putDown = all.filter(
    (other) =>
      other.reading.sure &&
      other.reading.face === die.reading.face &&
      other.since < die.since - TOGETHER_MS &&
      looksThrown(other) < PLAINLY_PLACED
  )
  return putDown.reduce((left, later) => {
    const origin = left.find((twin) => twin !== later && twin.lastSeen <= later.since)
    return origin && later.since - origin.lastSeen < LATELY_MS ? without(left, [origin]) : left
  }, twins)
}

function keepsFormation(die: DieTrack, companions: readonly DieTrack[], all: readonly DieTrack[]): boolean {
  const shiftFrom = (old: DieTrack, now: DieTrack): Point => {
    const [[x, y], [toX, toY]] = [centreOf(old.reading.box), centreOf(now.reading.box)]
    return [toX - x, toY - y]
  }
  const slack = sizeOf(die.reading.box) * IN_FORMATION
  // A jolt looks like a throw, and is soon over. Darkness can last longer, and does not.
  const longestMs = looksThrown(die) > 0 ? CARRIED_MS.perhaps : LATELY_MS
  const latelySeen = twinsOf(die, all).filter(({ lastSeen }) => die.since - lastSeen < longestMs)
  return latelySeen.some((twin) => {
    const follows = (other: DieTrack): boolean =>
      twinsOf(other, all).some(
        (old) =>
          old.since <= twin.lastSeen &&
          twin.since <= old.lastSeen &&
          distance(shiftFrom(old, other), shiftFrom(twin, die)) < slack
      )
    // Four dice of six can match by chance, so all but one must.
    return companions.filter(follows).length >= Math.max(SMALLEST_FORMATION, companions.length) - 1
  })
}

export const companionsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter((other) => other !== die && other.arrival && Math.abs(other.since - die.since) <= TOGETHER_MS)

/** How long before it came a die with its face was last seen. Dice that come together cannot all be the same one. */
function awayMs(die: DieTrack, group: readonly DieTrack[], all: readonly DieTrack[]): number {
  const rank = group.filter(
    ({ id, reading }) => id < die.id && reading.sure && reading.face === die.reading.face
  ).length
  const absences = twinsOf(die, all).map(({ lastSeen }) => die.since - lastSeen)
  return absences.sort((a, b) => a - b)[rank] ?? Infinity
}

/** From 0 to 1: whether a die with its face left so lately that it could have been carried here. */
const wasCarried = (die: DieTrack, group: readonly DieTrack[], all: readonly DieTrack[]): number =>
  clamp((CARRIED_MS.perhaps - awayMs(die, group, all)) / (CARRIED_MS.perhaps - CARRIED_MS.surely), 0, 1)

/** Its twin lay all but on this spot, and the spot was hidden from then until this one showed. */
function neverLeft(die: DieTrack, twin: DieTrack): boolean {
  const [widths, ms] = [gap(twin.reading.box, die.reading.box), die.since - twin.lastSeen]
  // Filling and slamming a cup takes longer, and the cup can go unmarked. No throw hits the spot so exactly.
  if (widths < EXACT_SPOT) return ms < LATELY_MS
  return widths < NUDGED && endOf(twin) >= die.earliest && ms < CARRIED_MS.perhaps
}

/** Its twins that left so lately that a push or a knock could have brought them here. */
function twinsJustLeft(die: DieTrack, all: readonly DieTrack[]): DieTrack[] {
  const byHand = (die.arrival?.clearOfHands ?? 0) < 0.5
  return twinsOf(die, all)
    .filter((twin) => !wasCaughtInFlight(twin, all))
    .filter(
      (twin) =>
        neverLeft(die, twin) ||
        die.since - twin.lastSeen <
          (byHand || gap(twin.reading.box, die.reading.box) < KNOCKED ? PUSHED_MS : IN_FLIGHT_MS)
    )
}

/** A die with its face has only just left, so a push or a knock explains this one better than a throw. */
export function wasPushed(die: DieTrack, all: readonly DieTrack[]): boolean {
  const justLeft = twinsJustLeft(die, all)
  // One die that left cannot be several that came, so it is taken for the nearest of those that it could be.
  return justLeft.some((twin) => {
    const awayFromTwin = ({ reading }: DieTrack): number => gap(twin.reading.box, reading.box)
    const nearer = companionsOf(die, all).filter(
      (other) =>
        other.reading.sure && awayFromTwin(other) < awayFromTwin(die) && twinsJustLeft(other, all).includes(twin)
    )
    return nearer.length < justLeft.length
  })
}

function lingering({ arrival }: DieTrack): number {
  const { handLingered = 0, underCup = 0 } = arrival ?? {}
  return clamp((handLingered - LINGERING.barely) / (LINGERING.plainly - LINGERING.barely), 0, 1) * (1 - underCup)
}

/**
 * From 0 to 1: whether a hand stayed over its place, and could have been holding it since it was picked up.
 * Every face that the hand left there must have come from the table, or the hand was a cup.
 */
export function wasSetDown(die: DieTrack, all: readonly DieTrack[]): number {
  const together = [die, ...companionsOf(die, all).filter((other) => other.reading.sure && lingering(other) > 0)]
  const fetched = new Set(
    together.flatMap((one) => twinsOf(one, all).filter(({ lastSeen }) => one.since - lastSeen < LATELY_MS))
  )
  return contains(facesShown([...fetched]), facesShown(together)) ? lingering(die) : 0
}

function wasNudged(die: DieTrack, twin: DieTrack): boolean {
  const [widths, ms] = [gap(twin.reading.box, die.reading.box), die.since - twin.lastSeen]
  return widths < NUDGED ? ms < CARRIED_MS.perhaps : widths < TOUCHING && ms < CARRIED_MS.surely
}

const layOnTheSpot = (die: DieTrack, twin: DieTrack): boolean =>
  gap(twin.reading.box, die.reading.box) < VERY_SPOT && die.since - twin.lastSeen < CARRIED_MS.perhaps

/** A die that hits another squarely stops where that one lay, and sends it on with its face still up. */
const droveOff = (die: DieTrack, old: DieTrack, all: readonly DieTrack[]): boolean =>
  die.reading.face !== old.reading.face &&
  companionsOf(die, all).some(
    (other) => twinsOf(other, [old]).length && gap(old.reading.box, other.reading.box) < KNOCKED
  )

/** Something had long lain on this very spot until this moment, so it has only been read anew, or been knocked over. */
const wasThereAlready = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  all.some(
    (old) =>
      old.presence > LIKELY_A_PIECE &&
      die.since - old.since > CARRIED_MS.surely &&
      die.since - old.lastSeen < JUST_NOW_MS &&
      gap(old.reading.box, die.reading.box) < SAME_SPOT &&
      !droveOff(die, old, all)
  )

const showedBriefly = ({ status, since, lastSeen }: DieTrack): boolean =>
  status !== 'lying' && lastSeen - since < BRIEF_MS

/** The camera may stall again, so what counts is the last frame in which its place was bare. */
const landedInTheNextFrames = ({ earliest, since }: DieTrack, { lastSeen }: DieTrack): boolean =>
  since > lastSeen && (since < lastSeen + NEXT_FRAMES_MS || (earliest === lastSeen && since < lastSeen + BRIEF_MS))

/** A stalled camera showed it in mid-throw, so it is one of the dice that landed next, and no die of its own. */
const wasCaughtInFlight = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  showedBriefly(die) && looksThrown(die) > 0 && all.some((other) => landedInTheNextFrames(other, die))

function lookCluesOf(
  die: DieTrack,
  group: readonly DieTrack[],
  twins: readonly DieTrack[],
  newFace: boolean
): Pick<Clues, 'looksThrown' | 'groupLooksThrown' | 'looksApart'> {
  const [own, ofGroup, clearOfHands] = [looksThrown(die), mean(group.map(looksThrown)), die.arrival?.clearOfHands ?? 0]
  // With no hand near, it can only have come as the others did.
  const floor = ofGroup > 0 ? clearOfHands * (1 + ofGroup) - 1 : -1
  // A die that is flicked or knocked across the table looks just like one that was thrown.
  const ceiling = twins.some(({ lastSeen }) => die.since - lastSeen < IN_FLIGHT_MS) ? 0 : 1
  const unlikeTheOthers = Math.max(...group.map(looksThrown)) - own
  return {
    looksThrown: Math.min(ceiling, Math.max(floor, own)),
    groupLooksThrown: Math.min(ceiling, ofGroup),
    // A die with a new face, or far from any hand, cannot be a kept one that the throwing hand uncovered.
    looksApart: newFace ? 0 : Math.max(0, unlikeTheOthers - SAME_LOOK) * (1 - clearOfHands)
  }
}

/** What speaks for and against this die having been thrown to where it lies. Undefined if it cannot have been. */
export function cluesOf(die: DieTrack, all: readonly DieTrack[]): Clues | undefined {
  const [{ arrival }, companions, twins] = [die, companionsOf(die, all), twinsOf(die, all)]
  if (!arrival || wasThereAlready(die, all) || keepsFormation(die, companions, all)) return undefined
  const { handLingered, clearOfHands, underCup, bareBefore } = arrival
  const group = [die, ...companions]
  const ofGroup = (measure: (arrival: Arrival) => number): number[] =>
    group.map((one) => (one.arrival ? measure(one.arrival) : 0))
  const layMeanwhile = (one: DieTrack): boolean =>
    !group.includes(one) && one.since < die.since && one.lastSeen >= die.since
  const carried = group.map((one) => wasCarried(one, group, all))
  const newFace =
    die.reading.sure && unaccountedTwinsOf(die, all).every(({ lastSeen }) => die.since - lastSeen > LATELY_MS)
  const wasBrief = die.status === 'gone' && showedBriefly(die)
  const isPacked = (one: DieTrack): boolean =>
    group.some((other) => other !== one && gap(one.reading.box, other.reading.box) < TOUCHING)
  return {
    ...{ bias: 1, handLingered, clearOfHands, underCup, bareBefore },
    // Dice that come together were all carried or all thrown, but for one that the others hit.
    twinJustLeft: wasPushed(die, all) ? 1 : Math.min(...carried),
    setDown: wasSetDown(die, all),
    twinBeside: Number(twins.some((twin) => wasNudged(die, twin))),
    twinOnTheSpot: Number(twins.some((twin) => layOnTheSpot(die, twin))),
    many: Number(group.length >= MANY),
    wholeSet: Number(group.length >= SMALLEST_HEAP && (group.length > SMALLEST_HEAP || !all.some(layMeanwhile))),
    oneFlewClear: Math.max(...ofGroup((one) => one.clearOfHands * one.tumbling)),
    oneLeftTheHand: 1 - Math.min(...ofGroup((one) => one.handLingered)),
    groupClear: mean(ofGroup((one) => one.clearOfHands)),
    groupPacked: mean(group.map((one) => Number(isPacked(one)))),
    groupUnderCup: mean(ofGroup((one) => one.underCup)),
    groupCarried: mean(carried),
    ...lookCluesOf(die, group, twins, newFace),
    newFace: Number(newFace),
    faint: 1 - die.presence,
    briefUnderHand: wasBrief ? handLingered : 0,
    briefInFlight: Number(wasBrief && all.some((other) => landedInTheNextFrames(other, die)))
  }
}

/** Its place was hidden for longer than a throw takes, and a die with its face was picked up shortly before that. */
const mayHaveBeenLeftUnderAnArm = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  die.since - die.earliest > LONGER_THAN_A_THROW_MS &&
  cameFromACup(die) < 0.5 &&
  twinsOf(die, all).some(({ lastSeen }) => lastSeen < die.earliest && die.earliest - lastSeen < LATELY_MS)

/** Dice inside a cup, a kept die that a throw jostles and the side of a thrown die all come as thrown dice do. */
function mostEvidenceFor(die: DieTrack, all: readonly DieTrack[]): number {
  if (showedBriefly(die) && (die.arrival?.underCup ?? 0) > 0.5) return AT_MOST.glimpsedByACup
  if (die.status === 'gone' && wasCaughtInFlight(die, all)) return AT_MOST.caughtInFlight
  if (twinsOf(die, all).some((twin) => neverLeft(die, twin) && !wasCaughtInFlight(twin, all)))
    return AT_MOST.besideItsTwin
  if (mayHaveBeenLeftUnderAnArm(die, all)) return AT_MOST.longUnderAnArm
  return mayBeSideFace(die, all) ? AT_MOST.underAnother : STRONGEST_EVIDENCE
}

/** The log of the odds that it was thrown, and not put there. `npm run fit` sets the weights. */
export function evidenceOfThrow(die: DieTrack, all: readonly DieTrack[]): number {
  const clues = cluesOf(die, all)
  if (!clues) return -Infinity
  const against = (weights: Clues): number =>
    Math.exp(sum(Object.entries(weights).map(([name, weight]) => weight * clues[name as keyof Clues])))
  const otherWays = areScattered([die, ...companionsOf(die, all)]) ? [WEIGHTS.moved] : Object.values(WEIGHTS)
  const odds = -Math.log(sum(otherWays.map(against)))
  return clamp(odds, -STRONGEST_EVIDENCE, mostEvidenceFor(die, all))
}
