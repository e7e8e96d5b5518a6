import {
  areScattered,
  companionsOf,
  lookPlaced,
  looksThrown,
  PLAINLY_FLEW,
  PLAINLY_PLACED,
  vanishedInFlight
} from '../../../core/landing'
import { mayBeASecondFindOf } from '../../../core/second-finds'
import { evidenceOfThrow, SMALLEST_HEAP } from '../../../core/thrown'
import { type DieTrack, endOf, oddsOfBeingADie, tookThePlaceOf } from '../../../core/tracks'
import { liesBesideItsTwin, liesNearWhereItsTwinLay, showsANewFace, wasPushed } from '../../../core/twins'
import { itemAt, mean, median, subsets, sum, without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { cameFromNowhere, cameWith, LOOKS_PLAINLY_THROWN, mayBeKeptUnderTheHand, USUAL_SPREAD_MS } from './company'
import {
  flewClear,
  type Habits,
  looksHandedOver,
  mayBeLeftByACuppedHand,
  mayBeLeftByAnUnmarkedHand,
  scattersItsThrows
} from './habits'
import { RARITY } from './odds-of-play'

/** Dice that may have been thrown together. */
export interface Throw {
  dice: DieTrack[]
  /** When the first and the last of them were seen at rest. */
  began: number
  time: number
  /** The log of the odds that all of them were thrown. */
  evidence: number
  /** No other grouping of any of its dice is likelier. */
  isLikeliest?: boolean
  /** A die of the roll that was thrown again or toppled, and is now one of `dice`. */
  replaced?: DieTrack
}

/** Dice that stop further apart than this are separate throws. */
const LONGEST_THROW_MS = 2200
/** With the last die, this many more are tried in every combination. */
const MOST_COMPANIONS = 7
/** A way of grouping the dice that is this much less likely than the best cannot be rescued by the rules. */
const HOPELESS = 6.5
/** One that is this much less likely than another with as many dice is not tried for its size alone. */
const BEHIND_ITS_SIZE = 3
/** With less evidence than this, it is likelier that a throw was missed than that this was it. */
const FAINTEST = -4.85
const SMALLEST_GROUP = 3
/** The dice of a group share most of their clues, so all together they count against a throw as this many would. */
const VOTES_OF_A_GROUP = 1.5

export function throwOf(dice: DieTrack[], evidence: number): Throw {
  const times = dice.map(({ since }) => since)
  return { dice, began: Math.min(...times), time: Math.max(...times), evidence }
}

function lateness(dice: readonly DieTrack[]): number {
  const [restedBy, restedAfter] = [median(dice.map(({ since }) => since)), median(dice.map(({ earliest }) => earliest))]
  const seconds = (ms: number): number => Math.max(0, ms - USUAL_SPREAD_MS) / 1000
  return sum(
    dice.map(
      ({ earliest, since }) =>
        seconds(earliest - restedBy) * RARITY.aSecondLate + seconds(restedAfter - since) * RARITY.aSecondEarly
    )
  )
}

/** A cup leaves its dice in one heap. A die that it uncovers elsewhere as it is lifted lay there already. */
const strayness = (dice: readonly DieTrack[], habits: Habits): number =>
  areScattered(dice) && !scattersItsThrows(habits)
    ? mean(dice.map(({ arrival }) => arrival?.ways?.slammed ?? 0)) * RARITY.slamScattered
    : 0

const evidenceInTheStrip = (die: DieTrack, all: readonly DieTrack[]): number =>
  Math.min(evidenceOfThrow(die, all), mayBeKeptUnderTheHand(die, all) ? 0 : Infinity) - RARITY.throwIntoStrip

/** One die of the six may be hidden, or two if no other lies anywhere. None has rolled out ahead of the rest. */
function isWholeSet(group: readonly DieTrack[], all: readonly DieTrack[]): boolean {
  const { since } = itemAt(group, 0)
  const others = without(all, group).filter((die) => die.since < since && die.lastSeen >= since)
  const oneRolledOut = others.some((die) => flewClear(die) && since - die.since < LONGEST_THROW_MS)
  return !oneRolledOut && group.length >= ALL_DICE - (others.length ? 1 : 2)
}

/** Whether these dice are the last of them with its companions, and no others. Those that were pushed may be left out. */
const areAllOf = (dice: readonly DieTrack[], companions: readonly DieTrack[], pushed: Set<DieTrack>): boolean =>
  without(dice, companions).length === 1 && without(companions, dice).every((die) => pushed.has(die))

const lookedPerhapsThrown = (dice: readonly DieTrack[], all: readonly DieTrack[]): boolean =>
  dice.every((die) => die.arrival?.ways && !wasPushed(die, all)) && !lookPlaced(dice)

const flewInTheOpen = (die: DieTrack, all: readonly DieTrack[]): boolean =>
  die.reading.sure && flewClear(die) && looksThrown(die) > PLAINLY_FLEW && !wasPushed(die, all)

/** The least that is believed of dice that came together, since a hand can hide the whole of a throw. */
function floorOf(
  dice: readonly DieTrack[],
  total: number,
  all: readonly DieTrack[],
  inStrip: (die: DieTrack) => boolean
): number {
  if (dice.length === ALL_DICE && lookedPerhapsThrown(dice, all)) return -RARITY.throwUnderTheHand
  if (dice.length >= SMALLEST_GROUP && dice.length < SMALLEST_HEAP && dice.some((die) => flewInTheOpen(die, all)))
    return -RARITY.fewUnderTheHand
  if (dice.length >= SMALLEST_GROUP)
    return Math.max((VOTES_OF_A_GROUP * total) / dice.length, -RARITY.throwLookedPutDown)
  if (dice.some((die) => !die.reading.sure || wasPushed(die, all))) return -Infinity
  if (dice.every((die) => looksThrown(die) > LOOKS_PLAINLY_THROWN && !inStrip(die))) return -RARITY.fewUnderTheHand
  const hasNewFace = dice.some((die) => showsANewFace(die, all))
  if (hasNewFace && dice.length > 1) return -RARITY.newPairLookedPutDown
  const isInTwoMinds = dice.every((die) => die.arrival?.ways && looksThrown(die) > PLAINLY_PLACED)
  if (dice.some(inStrip)) return hasNewFace || isInTwoMinds ? -RARITY.fewLookedPutDown : -Infinity
  return isInTwoMinds ? -RARITY.fewPerhapsThrown : -RARITY.fewLookedPutDown
}

/** The most that is believed of any dice of a whole set that may have been handed over. */
function ceilingOf(group: readonly DieTrack[], all: readonly DieTrack[], habits: Habits): number | undefined {
  if (!isWholeSet(group, all)) return undefined
  if (looksHandedOver(group, all, habits)) return -RARITY.firstSlam
  const mayBeLeft = mayBeLeftByAnUnmarkedHand(group, habits) || mayBeLeftByACuppedHand(group, habits)
  return mayBeLeft ? -RARITY.thrownIntoAHeap : undefined
}

/** Every likely way in which the dice that came after `notBefore` could be grouped into a throw, in order of time. */
export function possibleThrows(
  all: readonly DieTrack[],
  notBefore: number,
  inStrip: (die: DieTrack) => boolean,
  habits: Habits
): Throw[] {
  const evidence = new Map(
    all
      .filter(({ since }) => since > notBefore)
      .map((die) => [die, inStrip(die) ? evidenceInTheStrip(die, all) : evidenceOfThrow(die, all)] as const)
      .filter(([, odds]) => odds > -Infinity)
  )
  const eligible = [...evidence.keys()]
  const oddity = new Map(eligible.map((die) => [die, Number(cameFromNowhere(die, all, inStrip(die)))]))
  const pushed = new Set(eligible.filter((die) => wasPushed(die, all)))
  const mayBeKnocked = new Set(
    eligible.filter((die) => pushed.has(die) || liesBesideItsTwin(die, all) || liesNearWhereItsTwinLay(die, all))
  )
  const ownEvidence = (dice: readonly DieTrack[]): number => sum(dice.map((die) => evidence.get(die) ?? 0))
  function costOfLeavingOut(die: DieTrack, dice: readonly DieTrack[]): number {
    if (vanishedInFlight(die, all)) return 0
    const cameWithThem = !mayBeKnocked.has(die) && cameWith(die, dice, all)
    const ifADie = cameWithThem ? RARITY.leftOutOfHeap : (oddity.get(die) ?? 0) * RARITY.cameUnthrown
    // Or else it is no die at all.
    return Math.min(ifADie, Math.max(0, oddsOfBeingADie(die)))
  }
  function weighed(dice: DieTrack[], companions: readonly DieTrack[], ceiling: number | undefined): Throw {
    const leftOut = without(companions, dice)
      .filter((die) => !dice.some((other) => tookThePlaceOf(other, die) || mayBeASecondFindOf(die, other)))
      .map((die) => costOfLeavingOut(die, dice))
    const total = ownEvidence(dice) - lateness(dice) - strayness(dice, habits) - sum(leftOut)
    const forPushed = dice.some((die) => pushed.has(die)) ? RARITY.thrownThoughPushed : 0
    const floor = areAllOf(dice, companions, pushed) ? floorOf(dice, total, all, inStrip) - forPushed : -Infinity
    const odds = Math.max(total, floor)
    return throwOf(dice, ceiling === undefined ? odds : Math.min(odds, ceiling) - sum(leftOut))
  }
  const throws = eligible.flatMap((last, index) => {
    const pool = eligible
      .slice(0, index)
      .filter((die) => die.since >= last.earliest - LONGEST_THROW_MS && endOf(die) > last.earliest)
      .slice(-MOST_COMPANIONS)
    const companions = companionsOf(last, eligible)
    const ceiling = ceilingOf([...companions, last], all, habits)
    // Weighing only takes evidence away, unless they came together.
    const mayBeWorthWeighing = (dice: readonly DieTrack[]): boolean =>
      ownEvidence(dice) > FAINTEST || areAllOf(dice, companions, pushed)
    return subsets(pool)
      .map((others) => [...others, last])
      .filter((dice) => dice.length <= ALL_DICE && mayBeWorthWeighing(dice))
      .filter((dice) => !dice.some((die) => dice.some((later) => tookThePlaceOf(later, die))))
      .map((dice) => weighed(dice, companions, ceiling))
  })
  const bestWith = new Map<DieTrack, number>()
  for (const { dice, evidence: odds } of throws)
    for (const die of dice) bestWith.set(die, Math.max(odds, bestWith.get(die) ?? -Infinity))
  const behindBy = ({ dice, evidence: odds }: Throw): number =>
    Math.max(...dice.map((die) => bestWith.get(die) ?? -Infinity)) - odds
  // The rules call for a number of dice, so a grouping that is far behind still counts if all of its size are.
  const suitsItsSize = ({ dice, evidence: odds }: Throw): boolean =>
    !throws.some(
      (other) =>
        other.dice.length === dice.length &&
        other.evidence > odds + BEHIND_ITS_SIZE &&
        other.dice.some((die) => dice.includes(die))
    )
  const isWorthTrying = (one: Throw): boolean =>
    behindBy(one) < HOPELESS ||
    areAllOf(one.dice, companionsOf(itemAt(one.dice, one.dice.length - 1), eligible), pushed) ||
    (behindBy(one) < HOPELESS + BEHIND_ITS_SIZE && suitsItsSize(one))
  return throws
    .filter((one) => one.evidence > FAINTEST && isWorthTrying(one))
    .map((one) => ({ ...one, isLikeliest: behindBy(one) === 0 }))
}
