import WEIGHTS from '../../models/throw-weights.json'
import { centreOf, clamp, distance, gap, type Point, sizeOf } from '../protocol/geometry'
import { sum } from '../util/lists'
import type { DieTrack } from './tracks'

export type Clues = Record<keyof typeof WEIGHTS, number>

/** No one die's clues are trusted beyond these odds, about 150 to 1, since real tables differ from simulated ones. */
export const STRONGEST_EVIDENCE = 5
/** The dice of one throw mostly stop within this of each other. */
const TOGETHER_MS = 450
/** A die that is moved by hand is out of sight for no longer than this. */
const CARRIED_MS = 1800
/** In widths of a die. */
const NUDGED = 1.5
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
  return twinsOf(die, all).some((twin) => {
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

/** What speaks for and against this die having been thrown to where it lies. Undefined if it cannot have been. */
export function cluesOf(die: DieTrack, all: readonly DieTrack[]): Clues | undefined {
  const [{ arrival }, companions, twins] = [die, companionsOf(die, all), twinsOf(die, all)]
  if (!arrival || keepsFormation(die, companions, all)) return undefined
  const { underHand, handLingered, clearOfHands, underCup, cupNear, tumbling, bareBefore } = arrival
  const wasCarried = (one: DieTrack): number =>
    Number(twinsOf(one, all).some(({ lastSeen }) => one.since - lastSeen < CARRIED_MS))
  const ofCompanions = (measure: (one: DieTrack) => number): number =>
    sum(companions.map(measure)) / (companions.length || 1)
  return {
    ...{ bias: 1, underHand, handLingered, clearOfHands, underCup, cupNear, tumbling, bareBefore },
    twinJustLeft: wasCarried(die),
    twinBeside: Number(
      twins.some(
        (twin) => gap(twin.reading.box, die.reading.box) < NUDGED && die.since - twin.lastSeen < 2 * CARRIED_MS
      )
    ),
    companions: Math.min(companions.length, 2) / 2,
    companionsFlew: ofCompanions((one) => one.arrival?.bareBefore ?? 0),
    companionsCarried: ofCompanions(wasCarried),
    allSixUnderHand: Number(companions.length >= 4) * ofCompanions((one) => one.arrival?.underHand ?? 0),
    faint: 1 - die.presence,
    brief: Number(die.status === 'gone' && die.lastSeen - die.since < BRIEF_MS),
    leftInCup: die.leftInCup
  }
}

/** The log of the odds that it was thrown, and not put there. `npm run fit` sets the weights. */
export function evidenceOfThrow(die: DieTrack, all: readonly DieTrack[]): number {
  const clues = cluesOf(die, all)
  if (!clues) return -Infinity
  const odds = sum(Object.entries(WEIGHTS).map(([name, weight]) => weight * clues[name as keyof Clues]))
  return clamp(odds, -STRONGEST_EVIDENCE, STRONGEST_EVIDENCE)
}
