import WEIGHTS from '../../models/throw-weights.json'
import { centreOf, clamp, distance, gap, type Point, sizeOf } from '../protocol/geometry'
import type { Arrival } from '../protocol/tracks'
import { mean, sum } from '../util/lists'
import type { DieTrack } from './tracks'

/** A die that was not thrown was moved there from somewhere on the table, or put down in a heap with the others. */
export type OtherWay = keyof typeof WEIGHTS
export type Clues = Record<keyof (typeof WEIGHTS)[OtherWay], number>

/** No one die's clues are trusted beyond these odds, about 150 to 1, since real tables differ from simulated ones. */
export const STRONGEST_EVIDENCE = 5
/** The dice of one throw mostly stop within this of each other. */
const TOGETHER_MS = 450
/** A die that is moved by hand is mostly out of sight for less than the first, and one that is thrown for more than the second. */
const CARRIED_MS = { surely: 1200, perhaps: 2400 }
const LATELY_MS = 4500
const MANY = 3
/** Dice are handed over all together, though one may be hidden. */
const SMALLEST_HEAP = 5
/** In widths of a die. */
const NUDGED = 1.2
const TOUCHING = 1.35
const IN_FORMATION = 0.45
/** This many dice that keep their faces and their pattern were not thrown: the camera or the table moved. */
const SMALLEST_FORMATION = 4
const BRIEF_MS = 300

/** The dice with this one's face that were last seen before it came. One of them may be this very die. */
export const twinsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter(
    (old) => old !== die && old.reading.face === die.reading.face && old.lastSeen <= die.since && old.status !== 'lying'
  )

function keepsFormation(die: DieTrack, companions: readonly DieTrack[], all: readonly DieTrack[]): boolean {
  const shiftFrom = (old: DieTrack, now: DieTrack): Point => {
    const [[x, y], [toX, toY]] = [centreOf(old.reading.box), centreOf(now.reading.box)]
    return [toX - x, toY - y]
  }
  const slack = sizeOf(die.reading.box) * IN_FORMATION
  const latelySeen = twinsOf(die, all).filter(({ lastSeen }) => die.since - lastSeen < LATELY_MS)
  return latelySeen.some((twin) => {
    const follows = (other: DieTrack): boolean =>
      twinsOf(other, all).some(
        (old) =>
          old.since <= twin.lastSeen &&
          twin.since <= old.lastSeen &&
          distance(shiftFrom(old, other), shiftFrom(twin, die)) < slack
      )
    return 1 + companions.filter(follows).length >= SMALLEST_FORMATION
  })
}

export const companionsOf = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter((other) => other !== die && other.arrival && Math.abs(other.since - die.since) <= TOGETHER_MS)

/** From 0 to 1: whether a die with its face left so lately that it could have been carried or knocked here. */
export function wasCarried(die: DieTrack, all: readonly DieTrack[]): number {
  const awayMs = Math.min(...twinsOf(die, all).map(({ lastSeen }) => die.since - lastSeen))
  return clamp((CARRIED_MS.perhaps - awayMs) / (CARRIED_MS.perhaps - CARRIED_MS.surely), 0, 1)
}

/** What speaks for and against this die having been thrown to where it lies. Undefined if it cannot have been. */
export function cluesOf(die: DieTrack, all: readonly DieTrack[]): Clues | undefined {
  const [{ arrival }, companions, twins] = [die, companionsOf(die, all), twinsOf(die, all)]
  if (!arrival || keepsFormation(die, companions, all)) return undefined
  const { handLingered, clearOfHands, underCup, bareBefore } = arrival
  const group = [die, ...companions]
  const ofGroup = (measure: (arrival: Arrival) => number): number[] => group.map((one) => (one.arrival ? measure(one.arrival) : 0))
  const layMeanwhile = (one: DieTrack): boolean => !group.includes(one) && one.since < die.since && one.lastSeen >= die.since
  const isPacked = (one: DieTrack): boolean =>
    group.some((other) => other !== one && gap(one.reading.box, other.reading.box) < TOUCHING)
  return {
    ...{ bias: 1, handLingered, clearOfHands, underCup, bareBefore },
    twinJustLeft: wasCarried(die, all),
    twinBeside: Number(
      twins.some((twin) => gap(twin.reading.box, die.reading.box) < NUDGED && die.since - twin.lastSeen < LATELY_MS)
    ),
    many: Number(group.length >= MANY),
    wholeSet: Number(group.length >= SMALLEST_HEAP && (group.length > SMALLEST_HEAP || !all.some(layMeanwhile))),
    oneFlewClear: Math.max(...ofGroup((one) => one.clearOfHands * one.tumbling)),
    oneLeftTheHand: 1 - Math.min(...ofGroup((one) => one.handLingered)),
    groupClear: mean(ofGroup((one) => one.clearOfHands)),
    groupPacked: mean(group.map((one) => Number(isPacked(one)))),
    groupUnderCup: mean(ofGroup((one) => one.underCup)),
    groupCarried: mean(group.map((one) => wasCarried(one, all))),
    faint: 1 - die.presence,
    brief: Number(die.status === 'gone' && die.lastSeen - die.since < BRIEF_MS)
  }
}

/** The log of the odds that it was thrown, and not put there. `npm run fit` sets the weights. */
export function evidenceOfThrow(die: DieTrack, all: readonly DieTrack[]): number {
  const clues = cluesOf(die, all)
  if (!clues) return -Infinity
  const against = (weights: Clues): number =>
    Math.exp(sum(Object.entries(weights).map(([name, weight]) => weight * clues[name as keyof Clues])))
  const odds = -Math.log(sum(Object.values(WEIGHTS).map(against)))
  return clamp(odds, -STRONGEST_EVIDENCE, STRONGEST_EVIDENCE)
}
