import type { Face } from '../../../core/pieces'
import { cameFromACup, IN_FLIGHT_MS, looksThrown, PLAINLY_PLACED, vanishedInFlight } from '../../../core/landing'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE, tookThePlaceOf } from '../../../core/tracks'
import { hasTwinTooLateToThrow, KNOCKED, layBareBetween, neverLeft, twinsOf, wasPushed } from '../../../core/twins'
import { gap } from '../../../protocol/geometry'
import { least, sum, without } from '../../../util/lists'
import { AHEAD_OF_THE_REST_MS, gatheredFrom } from './gathering'
import { RARITY } from './odds-of-play'
import type { Throw } from './throws'

/** The dice that lay unthrown as a throw landed. */
export interface Resting {
  /** Seen then, or both before and after. */
  seen: DieTrack[]
  /** Faces that went out of sight and may still be there, or that were taken away ahead of the rest. */
  outOfSight: Face[]
  /** Those of them that are hidden where they lay. */
  underCover: Face[]
  /** The faces of those seen that came with the last roll or after it. */
  recent: Face[]
  /** Those seen that lay just so at the last roll too. */
  seenBefore: DieTrack[]
  /** Those seen that have been carried to their places since the last roll. */
  carried: DieTrack[]
  /** Those seen that still lie where the last roll left them. */
  unmoved: DieTrack[]
  /** Those seen that are either thrown dice or no dice at all, and so cannot stand for kept ones. */
  unkept: DieTrack[]
  /** The faces of dice that were put down since the last roll, and have been hidden but not seen to go. */
  putAside: Face[]
  /** The faces of dice that had been kept, and were then gathered up with the rest of the last roll. */
  scooped: Face[]
  /** The faces of the last roll that were gathered up for this throw, and its others. */
  gathered: Face[]
  ungathered: Face[]
}

/** What the referee knows of this table, whichever account is right. */
export interface Scene {
  tracks: readonly DieTrack[]
  keptOutOfView: boolean
  /** From 0 to 1: how surely kept dice are left where they fell. */
  leavesKeptDice: number
  showsKeptDice: boolean
  /** The face that the record gives a die, which a knock or a correction can make differ from the one it shows. */
  countsAs(die: DieTrack): Face | undefined
}

/** Nobody picks up the rest of a roll, waits this long, and then snatches one more die so shortly before they land. */
const LEFT_BEHIND_MS = { afterTheRest: 1500, untilThrow: 800 }

function wasLeftBehind(die: DieTrack, roll: readonly DieTrack[], thrownAt: number, all: readonly DieTrack[]): boolean {
  if (!roll.includes(die)) return false
  const wasSetAside = (old: DieTrack): boolean =>
    all.some((later) => later.since < die.lastSeen && twinsOf(later, [old]).length > 0)
  const inHand = roll.filter((one) => thrownAt - one.lastSeen >= LEFT_BEHIND_MS.untilThrow && !wasSetAside(one))
  return inHand.length > 0 && inHand.every((other) => die.lastSeen - other.lastSeen > LEFT_BEHIND_MS.afterTheRest)
}

const wasNearBefore = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  twinsOf(die, all).some((twin) => gap(twin.reading.box, die.reading.box) < KNOCKED && !layBareBetween(twin, die))

const wasHitBy = ({ began }: Throw, die: DieTrack, all: readonly DieTrack[]): boolean =>
  die.since >= began && looksThrown(die) > 0 && hasTwinTooLateToThrow(die, all)

const wasKnockedTo = (later: DieTrack, die: DieTrack): boolean =>
  twinsOf(later, [die]).length > 0 &&
  later.since - die.lastSeen < IN_FLIGHT_MS &&
  gap(die.reading.box, later.reading.box) < KNOCKED

const isStillInPlace = (die: DieTrack, later: DieTrack): boolean =>
  twinsOf(later, [die]).length > 0 && neverLeft(later, die) && !layBareBetween(die, later)

/** Its place was bare as the throw began, and no die with its face had just left another. */
const landedWith = (die: DieTrack, began: number, all: readonly DieTrack[]): boolean =>
  die.since >= began - IN_FLIGHT_MS &&
  (die.earliest >= began - IN_FLIGHT_MS || cameFromACup(die) > 0.5) &&
  looksThrown(die) > PLAINLY_PLACED &&
  !wasPushed(die, all)

const wentWithTheRest = (die: DieTrack, lastToLeave: number, began: number): boolean =>
  die.reading.sure && endOf(die) < began && Math.abs(die.lastSeen - lastToLeave) < AHEAD_OF_THE_REST_MS

export function restingAt(thrown: Throw, previous: readonly DieTrack[], scene: Scene): Resting {
  const { dice, time, began, replaced } = thrown
  const tracks = scene.tracks.filter((die) => die !== replaced && !vanishedInFlight(die, scene.tracks))
  const isThrown = (die: DieTrack): boolean => dice.some((one) => one === die || wasKnockedTo(die, one))
  const during = tracks.filter((die) => !isThrown(die) && die.earliest <= time && endOf(die) > began)
  // A die that the throw knocked, or that a finger or glare lost for a moment, has two tracks and must count once.
  const others = during.filter((die) => !during.some((later) => tookThePlaceOf(later, die) || wasKnockedTo(later, die)))
  const lastToLeave = Math.max(...previous.map(({ lastSeen }) => lastSeen).filter((seen) => seen < began))
  const setAside = previous.filter((die) => Math.max(endOf(die), die.lastSeen + AHEAD_OF_THE_REST_MS) <= lastToLeave)
  const isFoundAgain = (die: DieTrack): boolean =>
    tracks.some((later) => later.since > time && !during.includes(later) && isStillInPlace(die, later))
  const inView = others.filter((die) => die.lastSeen >= began || isFoundAgain(die))
  const wasTooLateFor = (die: DieTrack): boolean =>
    began - die.lastSeen < (wasLeftBehind(die, previous, began, tracks) ? LEFT_BEHIND_MS.untilThrow : IN_FLIGHT_MS)
  const lately = tracks.filter((die) => die.presence > LIKELY_A_PIECE && die.lastSeen < began && wasTooLateFor(die))
  const movedOn = (die: DieTrack): boolean =>
    inView.some(({ since, reading }) => since >= die.lastSeen && reading.face === die.reading.face)
  const stayed = lately.filter((die) => die.lastSeen - die.since > IN_FLIGHT_MS && !movedOn(die))
  const [seen, hidden] = [[...inView, ...stayed], without(others, [...inView, ...lately])]
  const lastLanded = Math.min(...previous.map(({ since }) => since))
  const wasPutDown = (die: DieTrack): boolean =>
    die.since > lastLanded &&
    die.reading.sure &&
    !previous.includes(die) &&
    !wasNearBefore(die, tracks) &&
    !wasHitBy(thrown, die, tracks)
  const gathered = gatheredFrom(previous, thrown, tracks)
  return {
    seen,
    outOfSight: facesShown([...hidden, ...setAside]),
    underCover: facesShown(hidden),
    recent: seen
      .filter(({ since, reading }) => since >= lastLanded && reading.sure)
      .map((die) => scene.countsAs(die) ?? die.reading.face),
    seenBefore: previous.length ? seen.filter(({ since }) => since < lastLanded - IN_FLIGHT_MS) : [],
    carried: seen.filter(wasPutDown),
    unmoved: inView.filter((die) => previous.includes(die)),
    unkept: seen.filter((die) => die.reading.doubt === 'presence' && landedWith(die, began, tracks)),
    putAside: facesShown(
      hidden.filter((die) => wasPutDown(die) && die.status === 'hidden' && looksThrown(die) < PLAINLY_PLACED)
    ),
    scooped: facesShown(tracks.filter((die) => !previous.includes(die) && wentWithTheRest(die, lastToLeave, began))),
    gathered: facesShown(gathered),
    ungathered: facesShown(without(previous, gathered))
  }
}

export const surpriseAt = (die: DieTrack, face: Face, most: number): number =>
  Math.min(most, -Math.log((die.chances[face] ?? 0) + 1e-9))

/** A kept die that shows the wrong face does so at every later throw, and that is no new evidence. */
const SAY_OF_AN_OLD_SURPRISE = 0.1

/** In widths. Kept dice that are moved at all are put within this of each other. */
const IN_THE_KEEP = 5

/** Whether a die has been carried away from kept dice that were themselves gathered in one place. */
function hasStrayed({ seen, carried }: Resting): boolean {
  const isApart = (die: DieTrack): boolean =>
    seen.every((other) => other === die || gap(other.reading.box, die.reading.box) > IN_THE_KEEP)
  const apart = seen.filter(isApart)
  return seen.length > 2 && apart.length === 1 && apart.every((die) => carried.includes(die))
}

/** Whether one die of a keep was left where it fell, and another was carried off, and not to lie beside it. */
const isHalfMoved = ({ carried, unmoved }: Resting): boolean =>
  unmoved.length > 0 &&
  carried.some((die) => unmoved.every((other) => gap(other.reading.box, die.reading.box) > KNOCKED))

/** How many dice of this keep can only have been gathered up with those that were thrown. */
function keptFromTheHand({ gathered, ungathered }: Resting, keep: readonly Face[]): number {
  // A player who picks up the whole roll sorts it in the hand.
  const unaccounted = ungathered.length ? without(keep, ungathered) : []
  return unaccounted.length - without(unaccounted, gathered).length
}

/** How unlikely it is that these dice would lie there, if `earlier` and `justNow` are the ones that were kept. */
export function misfit(resting: Resting, earlier: readonly Face[], justNow: readonly Face[], scene: Scene): number {
  const { seen, outOfSight, underCover, recent, carried, unmoved, unkept, putAside, scooped } = resting
  let unexplained = [...earlier, ...justNow]
  const rarityOf = (die: DieTrack, ifTouched: number): number =>
    die.reading.sure && unmoved.includes(die) ? RARITY.leftInTheRoll : ifTouched
  const weightOf = (die: DieTrack, face: Face): number =>
    resting.seenBefore.includes(die) && earlier.includes(face) ? SAY_OF_AN_OLD_SURPRISE : 1
  const surprise = (die: DieTrack, face: Face): number =>
    scene.countsAs(die) === face ? 0 : weightOf(die, face) * surpriseAt(die, face, rarityOf(die, RARITY.keptDieTurned))
  const bestFit = (die: DieTrack): number =>
    Math.min(...[...earlier, ...justNow].map((face) => surprise(die, face))) - die.presence
  // A die that shows one face and counts as another fits either, so it must not take the face that a plain die needs.
  const fitsTwo = (die: DieTrack): number =>
    Number(die.reading.sure && (scene.countsAs(die) ?? die.reading.face) !== die.reading.face)
  const costs = [...seen]
    .sort((a, b) => fitsTwo(a) - fitsTwo(b) || bestFit(a) - bestFit(b))
    .map((die) => {
      const asStranger = Math.min(rarityOf(die, RARITY.spareDie), -Math.log(1.001 - die.presence))
      const face = least(unexplained, (one) => surprise(die, one))
      if (face === undefined || unkept.includes(die) || (!die.reading.sure && asStranger < surprise(die, face)))
        return asStranger
      unexplained = without(unexplained, [face])
      return surprise(die, face)
    })
  const mysterious = without(without(unexplained, earlier), outOfSight)
  const unseenCost = scene.keptOutOfView ? RARITY.keptDieUnseen : RARITY.keptDieUnseen + RARITY.keptDieOutOfSight
  const stillMissing = without(unexplained, mysterious)
  const scoopedAway = stillMissing.length - without(stillMissing, scooped).length
  const swapped = Math.min(without(justNow, recent).length, without(recent, justNow).length)
  const wasTakenAway = without(stillMissing, [...earlier, ...underCover]).length > 0
  const wasMoved = carried.length > 0 || wasTakenAway
  return (
    sum(costs) +
    (hasStrayed(resting) || isHalfMoved(resting) ? RARITY.keptApart : 0) +
    (wasMoved ? scene.leavesKeptDice * RARITY.movedAgainstHabit : 0) +
    (wasTakenAway && scene.showsKeptDice && !scene.keptOutOfView ? RARITY.hiddenAgainstHabit : 0) +
    Math.min(without(putAside, unexplained).length, unexplained.length) * RARITY.putAsideUnkept +
    (scene.keptOutOfView ? 0 : keptFromTheHand(resting, justNow) * RARITY.keptFromTheHand) +
    swapped * RARITY.oldDieMovedInstead +
    mysterious.length * unseenCost +
    (scene.keptOutOfView ? 0 : stillMissing.length * RARITY.keptDieOutOfSight + scoopedAway * RARITY.keptDieGathered)
  )
}
