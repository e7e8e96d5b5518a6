import { companionsOf, evidenceOfThrow, wasCarried } from '../../../core/thrown'
import { type DieTrack, endOf } from '../../../core/tracks'
import { median, subsets, sum, without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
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
}

/** Dice that stop further apart than this are separate throws. */
const LONGEST_THROW_MS = 2200
/** Stopping this long before or after the others is nothing unusual. */
const USUAL_SPREAD_MS = 600
/** With the last die, this many more are tried in every combination. */
const MOST_COMPANIONS = 7
/** A way of grouping the dice that is this much less likely than the best cannot be rescued by the rules. */
const HOPELESS = 6.5
/** With less evidence than this, it is likelier that a throw was missed than that this was it. */
const FAINTEST = -4.5
const SMALLEST_GROUP = 3

export function throwOf(dice: DieTrack[], evidence: number): Throw {
  const times = dice.map(({ since }) => since)
  return { dice, began: Math.min(...times), time: Math.max(...times), evidence }
}

function lateness(dice: readonly DieTrack[]): number {
  const middle = median(dice.map(({ since }) => since))
  const apartMs = dice.map(({ earliest, since }) => Math.max(earliest - middle, middle - since))
  return sum(apartMs.map((ms) => (Math.max(0, ms - USUAL_SPREAD_MS) / 1000) * RARITY.aSecondLate))
}

/** Every likely way in which the dice that came after `notBefore` could be grouped into a throw, in order of time. */
export function possibleThrows(
  all: readonly DieTrack[],
  notBefore: number,
  inStrip: (die: DieTrack) => boolean
): Throw[] {
  const evidence = new Map(
    all
      .filter(({ since }) => since > notBefore)
      .map((die) => [die, evidenceOfThrow(die, all) - (inStrip(die) ? RARITY.throwIntoStrip : 0)] as const)
      .filter(([, odds]) => odds > -Infinity)
  )
  const eligible = [...evidence.keys()]
  const oddity = new Map(eligible.map((die) => [die, Number(die.reading.sure) * (1 - wasCarried(die, all))]))
  function weighed(dice: DieTrack[], last: DieTrack): Throw {
    const group = [last, ...companionsOf(last, eligible)]
    const leftOut = without(group, dice).map((die) => (oddity.get(die) ?? 0) * RARITY.cameUnthrown)
    const total = sum(dice.map((die) => evidence.get(die) ?? 0)) - lateness(dice) - sum(leftOut)
    const isWholeGroup =
      dice.length >= SMALLEST_GROUP && dice.length === group.length && dice.every((die) => group.includes(die))
    return throwOf(dice, isWholeGroup ? Math.max(total, -RARITY.throwLookedPutDown) : total)
  }
  const throws = eligible.flatMap((last, index) => {
    const pool = eligible
      .slice(0, index)
      .filter((die) => die.since >= last.earliest - LONGEST_THROW_MS && endOf(die) > last.earliest)
      .slice(-MOST_COMPANIONS)
    return subsets(pool)
      .filter(({ length }) => length < ALL_DICE)
      .map((others) => weighed([...others, last], last))
  })
  const bestWith = new Map<DieTrack, number>()
  for (const { dice, evidence: odds } of throws)
    for (const die of dice) bestWith.set(die, Math.max(odds, bestWith.get(die) ?? -Infinity))
  const behindBy = ({ dice, evidence: odds }: Throw): number =>
    Math.max(...dice.map((die) => bestWith.get(die) ?? -Infinity)) - odds
  return throws
    .filter((one) => behindBy(one) < HOPELESS && one.evidence > FAINTEST)
    .map((one) => ({ ...one, isLikeliest: behindBy(one) === 0 }))
}
