import { centreOf, clamp, distance, gap, type Point, sizeOf } from '../protocol/geometry'
import { contains, without } from '../util/lists'
import {
  cameFromACup,
  companionsOf,
  hasToppled,
  IN_FLIGHT_MS,
  looksThrown,
  PLAINLY_FLEW,
  PLAINLY_PLACED,
  TOGETHER_MS,
  wasCaughtInFlight
} from './landing'
import { chanceOfItsFace, type DieTrack, endOf, facesShown, LIKELY_A_PIECE, PLAIN_FACE } from './tracks'

/** A carried die is mostly out of sight for less than the first, and a thrown one for more than the second. */
const CARRIED_MS = { surely: 1200, perhaps: 2400 }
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
/** These distances are in widths of a die. */
const EXACT_SPOT = 0.12
const VERY_SPOT = 0.18
const SAME_SPOT = 0.25
const NUDGED = 0.65
export const TOUCHING = 1.35
/** A hand or a throw can brush a die this far. */
export const KNOCKED = 2.5
const IN_FORMATION = 0.45
/** This many dice that keep their faces and their pattern were not thrown: the camera or the table moved. */
const SMALLEST_FORMATION = 4
/** A throw seldom sends this many dice sliding at once. */
const SMALLEST_SCOOP = 3

/** Bare table has a likeliest face too. */
const isOnlyAGuess = (die: DieTrack): boolean => die.presence <= LIKELY_A_PIECE && chanceOfItsFace(die) < 0.5

/** The dice with this one's face that were last seen before it came. One of them may be this very die. */
export const twinsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter(
    (old) =>
      old !== die &&
      old.reading.face === die.reading.face &&
      old.lastSeen <= die.since &&
      old.status !== 'lying' &&
      !isOnlyAGuess(old)
  )

/** Its twins that had come to rest, and so could have been moved here. */
export const restedTwinsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  twinsOf(die, all).filter((twin) => !wasCaughtInFlight(twin, all))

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

/** Whether dice flew in after this twin was picked up, and so long before `die` came that no arm hid it meanwhile. */
const wasThrownSince = (twin: DieTrack, die: DieTrack, all: readonly DieTrack[]): boolean =>
  all.some(
    (other) =>
      other.since > twin.lastSeen + CARRIED_MS.surely &&
      other.since < die.earliest - LONGER_THAN_A_THROW_MS &&
      other.reading.sure &&
      looksThrown(other) > PLAINLY_FLEW
  )

/** No die that was lately picked up, and may still be in the hand, showed its face. */
export const showsANewFace = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  die.reading.sure &&
  unaccountedTwinsOf(die, all).every((twin) => die.since - twin.lastSeen > LATELY_MS || wasThrownSince(twin, die, all))

export function keepsFormation(die: DieTrack, companions: readonly DieTrack[], all: readonly DieTrack[]): boolean {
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

/** How long before it came a die with its face was last seen. Dice that come together cannot all be the same one. */
function awayMs(die: DieTrack, group: readonly DieTrack[], all: readonly DieTrack[]): number {
  const rank = group.filter(
    ({ id, reading }) => id < die.id && reading.sure && reading.face === die.reading.face
  ).length
  const absences = twinsOf(die, all).map(({ lastSeen }) => die.since - lastSeen)
  return absences.sort((a, b) => a - b)[rank] ?? Infinity
}

/** From 0 to 1: whether a die with its face left so lately that it could have been carried here. */
export const wasCarried = (die: DieTrack, group: readonly DieTrack[], all: readonly DieTrack[]): number =>
  clamp((CARRIED_MS.perhaps - awayMs(die, group, all)) / (CARRIED_MS.perhaps - CARRIED_MS.surely), 0, 1)

/** Its twin lay all but on this spot, and the spot was hidden from then until this one showed. */
export function neverLeft(die: DieTrack, twin: DieTrack): boolean {
  const [widths, ms] = [gap(twin.reading.box, die.reading.box), die.since - twin.lastSeen]
  const mayStillBeKept = looksThrown(twin) < PLAINLY_PLACED && looksThrown(die) < PLAINLY_FLEW
  const layLongBare = die.earliest - endOf(twin) > CARRIED_MS.perhaps
  if (layLongBare && looksThrown(die) > PLAINLY_FLEW) return false
  // Filling and slamming a cup takes longer, and the cup can go unmarked. A throw seldom hits the spot so exactly.
  if (widths < (mayStillBeKept ? SAME_SPOT : EXACT_SPOT)) return ms < LATELY_MS
  return widths < NUDGED && endOf(twin) >= die.earliest && ms < (widths < SAME_SPOT ? LATELY_MS : CARRIED_MS.perhaps)
}

const cameNearAHand = ({ arrival }: DieTrack): boolean => (arrival?.clearOfHands ?? 0) < 0.5

export const layBareBetween = (twin: DieTrack, die: DieTrack): boolean => endOf(twin) < die.earliest - IN_FLIGHT_MS

/** This twin left along with several other dice, and its place lay bare for a while before `die` came. */
const wasScoopedUpBefore = (twin: DieTrack, die: DieTrack, all: readonly DieTrack[]): boolean =>
  layBareBetween(twin, die) &&
  all.filter((one) => one.status === 'gone' && Math.abs(one.lastSeen - twin.lastSeen) < JUST_NOW_MS).length >=
    SMALLEST_SCOOP

/** Its twins that left so lately that a push or a knock could have brought them here. */
function twinsJustLeft(die: DieTrack, all: readonly DieTrack[]): DieTrack[] {
  const mayBeHit = (twin: DieTrack): boolean =>
    gap(twin.reading.box, die.reading.box) < KNOCKED && !wasScoopedUpBefore(twin, die, all)
  // The throwing hand can come to rest over a kept die, just as one with its face lands further off.
  const isOnlyCovered = (twin: DieTrack): boolean =>
    looksThrown(die) > PLAINLY_FLEW &&
    gap(twin.reading.box, die.reading.box) > KNOCKED &&
    endOf(twin) > die.since + PUSHED_MS
  return restedTwinsOf(die, all).filter((twin) => {
    if (isOnlyCovered(twin)) return false
    const ms = die.since - twin.lastSeen
    return ms < IN_FLIGHT_MS || neverLeft(die, twin) || (ms < PUSHED_MS && (cameNearAHand(die) || mayBeHit(twin)))
  })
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

/** A twin left too lately to have been thrown. The throwing arm can hide one for a moment before a die hits it. */
export const hasTwinTooLateToThrow = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  twinsOf(die, all).some(
    (twin) => die.since - twin.lastSeen < (gap(twin.reading.box, die.reading.box) < KNOCKED ? PUSHED_MS : IN_FLIGHT_MS)
  )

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

export const liesBesideItsTwin = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  twinsOf(die, all).some((twin) => wasNudged(die, twin))

/** A throwing arm can hide a kept die for seconds, and nudge it meanwhile. One whose place lay bare has gone. */
export const liesNearWhereItsTwinLay = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  cameNearAHand(die) &&
  restedTwinsOf(die, all).some(
    (twin) =>
      gap(twin.reading.box, die.reading.box) < NUDGED &&
      die.since - twin.lastSeen < LATELY_MS &&
      !layBareBetween(twin, die)
  )

export const layOnTheSpot = (die: DieTrack, twin: DieTrack): boolean =>
  gap(twin.reading.box, die.reading.box) < VERY_SPOT && die.since - twin.lastSeen < CARRIED_MS.perhaps

/** A die that hits another squarely stops where that one lay, and sends it on with its face still up. */
const droveOff = (die: DieTrack, old: DieTrack, all: readonly DieTrack[]): boolean =>
  die.reading.face !== old.reading.face &&
  companionsOf(die, all).some(
    (other) => twinsOf(other, [old]).length && gap(old.reading.box, other.reading.box) < KNOCKED
  )

/** Something had long lain on this very spot until this moment, so it has only been read anew, or been knocked over. */
export function wasThereAlready(die: DieTrack, all: readonly DieTrack[]): boolean {
  // Fingers can tip a die onto its edge. A thrown one that came so near would have moved it, and then two would come.
  const mayBeTipped = !die.reading.sure && !companionsOf(die, all).length && !all.some((old) => hasToppled(old, die))
  const showsAnotherFace = ({ reading }: DieTrack): boolean =>
    reading.face !== die.reading.face && chanceOfItsFace(die) > PLAIN_FACE
  const cameBeside = (old: DieTrack): boolean =>
    old.lastSeen > die.since && (looksThrown(die) > PLAINLY_PLACED || showsAnotherFace(old))
  return all.some(
    (old) =>
      old.presence > LIKELY_A_PIECE &&
      die.since - old.since > CARRIED_MS.surely &&
      die.since - old.lastSeen < JUST_NOW_MS &&
      gap(old.reading.box, die.reading.box) <
        (mayBeTipped && old.reading.sure && !cameBeside(old) ? NUDGED : SAME_SPOT) &&
      !droveOff(die, old, all)
  )
}

/** Its place was hidden for longer than `ms`, and a die that it could be was picked up shortly before that. */
export const wasHiddenAfterItsTwinLeft = (die: DieTrack, all: readonly DieTrack[], ms: number): boolean =>
  die.since - die.earliest > ms &&
  (die.reading.sure ? twinsOf(die, all) : all).some(
    ({ lastSeen }) => lastSeen < die.earliest && die.earliest - lastSeen < LATELY_MS
  )

export const mayHaveBeenLeftUnderAnArm = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  cameFromACup(die) < 0.5 && wasHiddenAfterItsTwinLeft(die, all, LONGER_THAN_A_THROW_MS)

/** The same, when that arm held a cup which was not slammed there. */
export const mayHaveBeenLeftUnderAPour = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  (die.arrival?.ways?.slammed ?? 1) < 0.5 && wasHiddenAfterItsTwinLeft(die, all, LONGER_THAN_A_THROW_MS)
