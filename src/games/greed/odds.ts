import type { Face } from '../../core/pieces'
import { itemAt, range, sum } from '../../util/lists'
import { rememberingUpTo } from '../../util/remembered'
import { ALL_DICE, facesOf } from './faces'
import { POINT_STEP } from './house-rules'
import type { RuleSet } from './rule-sets'
import { legalKeeps } from './score'
import { minimumFor } from './state'

/** Rolls that offer the same choices. `best[n]` is the most that keeping n dice scores, or 0 if none can. */
interface Outcome {
  chance: number
  best: number[]
}

function everyRoll(faces: readonly Face[], count: number): { dice: Face[]; ways: number }[] {
  const [face, ...others] = faces
  if (face === undefined) return count ? [] : [{ dice: [], ways: 1 }]
  let choices = 1
  return range(count + 1).flatMap((alike) => {
    if (alike) choices = (choices * (count - alike + 1)) / alike
    return everyRoll(others, count - alike).map(({ dice, ways }) => ({
      dice: [...Array<Face>(alike).fill(face), ...dice],
      ways: ways * choices
    }))
  })
}

function scoringOutcomes(rules: RuleSet, count: number): Outcome[] {
  const outcomes = new Map<string, Outcome>()
  for (const { dice, ways } of everyRoll(facesOf(rules.game), count)) {
    const keeps = legalKeeps(rules, dice)
    if (!keeps.length) continue
    const best = range(count + 1).map((size) => keeps.find((keep) => keep.dice.length === size)?.points ?? 0)
    outcomes.set(best.join(), { best, chance: (outcomes.get(best.join())?.chance ?? 0) + ways / 6 ** count })
  }
  return [...outcomes.values()]
}

export interface Odds {
  /** For one to six dice. */
  bust: number[]
  /** Mean final points of a turn played for points, less the cost of any bust, on throwing `dice` with `accrued` at risk. */
  worth(dice: number, accrued: number): number
}

export const diceLeft = (thrown: number, kept: number): number => thrown - kept || ALL_DICE

/** In best rolls. So far above any turn that cutting the sum off there changes no printed digit. */
const LONGEST_TURN = 20
/** The same, in mean rolls of six dice, for rules whose best roll is huge and very rare. */
const LONGEST_TURN_IN_MEAN_ROLLS = 150

/** A game needs one for each minimum and each cost of a bust. The rest spare a recount between games. */
const remembered = rememberingUpTo(64)

function ceilingFor(ofSix: readonly Outcome[], minimum: number): number {
  const values = ofSix.map(({ best }) => Math.max(...best))
  const [highest, meanRoll] = [Math.max(...values), sum(ofSix.map(({ chance }, at) => chance * itemAt(values, at)))]
  const longest = Math.min(LONGEST_TURN * highest, Math.max(3 * highest, LONGEST_TURN_IN_MEAN_ROLLS * meanRoll))
  return minimum + Math.ceil(longest / POINT_STEP) * POINT_STEP
}

function solveOdds(rules: RuleSet, minimum: number, bustCost: number): Odds {
  const byCount = remembered([rules], () => range(ALL_DICE).map((index) => scoringOutcomes(rules, index + 1)))
  const ceiling = ceilingFor(itemAt(byCount, ALL_DICE - 1), minimum)
  const throws = byCount.map((outcomes, index) => {
    const survival = Math.min(1, sum(outcomes.map(({ chance }) => chance)))
    return { dice: index + 1, outcomes, survival, worthByAccrued: new Float64Array(ceiling / POINT_STEP + 1) }
  })
  const worth = (dice: number, accrued: number): number => {
    const { worthByAccrued, survival } = itemAt(throws, dice - 1)
    return accrued <= ceiling ? itemAt(worthByAccrued, accrued / POINT_STEP) : accrued * survival
  }
  const worthOfOutcome = ({ best }: Outcome, dice: number, accrued: number): number => {
    let [value, most] = [-Infinity, 0]
    for (let kept = 1; kept <= dice; kept++) {
      const points = best[kept] ?? 0
      most = Math.max(most, points)
      if (points) value = Math.max(value, worth(diceLeft(dice, kept), accrued + points))
    }
    const mayStick = accrued + most >= minimum && !(rules.mustRollOn && best[dice])
    return mayStick ? Math.max(value, accrued + most) : value
  }
  // Points only rise in a turn, so each row needs only the rows above it.
  for (let accrued = ceiling; accrued >= 0; accrued -= POINT_STEP)
    for (const { dice, outcomes, survival, worthByAccrued } of throws)
      worthByAccrued[accrued / POINT_STEP] = outcomes.reduce(
        (total, outcome) => total + outcome.chance * worthOfOutcome(outcome, dice, accrued),
        (survival - 1) * bustCost
      )
  // Summing the chances leaves a speck where no roll can bust.
  return { bust: throws.map(({ survival }) => (survival > 1 - 1e-12 ? 0 : 1 - survival)), worth }
}

export const oddsFor = (rules: RuleSet, minimum: number, bustCost = 0): Odds =>
  remembered([rules, minimum, bustCost], () => solveOdds(rules, minimum, bustCost))

export interface LongRun {
  /** For a player on the board, with the penalty for three busts. */
  pointsPerTurn: number
  /** What a bust costs beyond the turn's points, after none, one and two busts running. */
  bustCosts: number[]
}

const CLOSE_ENOUGH = 1e-5
const MOST_ROUNDS = 60

/** A first or second bust costs what the next turn is then worth less than the mean, so the two are found together. */
export const longRun = (rules: RuleSet): LongRun =>
  remembered([rules, 'long run'], () => {
    const third = rules.threeBusts ?? 0
    const turnWorth = (bustCost: number): number =>
      solveOdds(rules, minimumFor(rules, true), bustCost).worth(ALL_DICE, 0)
    const afterTwo = turnWorth(third)
    let mean = turnWorth(0)
    for (let round = 1; ; round++) {
      const second = mean - afterTwo
      const first = mean - turnWorth(second)
      const gap = turnWorth(first) - mean
      if (Math.abs(gap) < CLOSE_ENOUGH || round === MOST_ROUNDS)
        return { pointsPerTurn: mean + gap, bustCosts: [first, second, third] }
      // A higher mean makes busts cost more, so a whole step would overshoot.
      mean += gap * 0.8
    }
  })
