import type { Face } from '../../core/pieces'
import { itemAt, least, range, sum } from '../../util/lists'
import { ALL_DICE, facesOf } from './faces'
import { POINT_STEP } from './house-rules'
import type { RuleSet } from './rule-sets'
import { atRisk, type DiceState, minimumToStick, whyNoStick } from './rules'
import { legalKeeps } from './score'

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
  /** Mean final points of a turn played for points, on throwing `dice` with `accrued` at risk. */
  worth(dice: number, accrued: number): number
}

const diceLeft = (thrown: number, kept: number): number => thrown - kept || ALL_DICE

/** In best rolls. So far above any turn that cutting the sum off there changes no printed digit. */
const LONGEST_TURN = 20

function solveOdds(rules: RuleSet, minimum: number): Odds {
  const ceiling = minimum + LONGEST_TURN * Math.max(...rules.combinations.map(({ points }) => points))
  const throws = range(ALL_DICE).map((index) => {
    const outcomes = scoringOutcomes(rules, index + 1)
    const survival = sum(outcomes.map(({ chance }) => chance))
    return { dice: index + 1, outcomes, survival, worthByAccrued: new Float64Array(ceiling / POINT_STEP + 1) }
  })
  const worth = (dice: number, accrued: number): number => {
    const { worthByAccrued, survival } = itemAt(throws, dice - 1)
    return worthByAccrued[accrued / POINT_STEP] ?? accrued * survival
  }
  const worthOfOutcome = ({ best }: Outcome, dice: number, accrued: number): number => {
    const banked = accrued + Math.max(...best)
    const mayStick = banked >= minimum && !(rules.mustRollOn && best[dice])
    let value = mayStick ? banked : 0
    for (let kept = 1; kept <= dice; kept++) {
      const points = best[kept]
      if (points) value = Math.max(value, worth(diceLeft(dice, kept), accrued + points))
    }
    return value
  }
  // Points only rise in a turn, so each row needs only the rows above it.
  for (let accrued = ceiling; accrued >= 0; accrued -= POINT_STEP)
    for (const { dice, outcomes, worthByAccrued } of throws)
      worthByAccrued[accrued / POINT_STEP] = sum(
        outcomes.map((outcome) => outcome.chance * worthOfOutcome(outcome, dice, accrued))
      )
  return { bust: throws.map(({ survival }) => 1 - survival), worth }
}

/** A game needs two, before and after the opening score. The rest spare a recount between games. */
const MOST_REMEMBERED = 8
const solved = new Map<string, Odds>()

export function oddsFor(rules: RuleSet, minimum: number): Odds {
  const key = JSON.stringify([rules, minimum])
  const odds = solved.get(key) ?? solveOdds(rules, minimum)
  if (solved.size > MOST_REMEMBERED) solved.clear()
  solved.set(key, odds)
  return odds
}

export interface Advice {
  stick: boolean
  keep: Face[]
  diceToThrow: number
  bustChance: number
  /** Mean points from keeping those dice and throwing on. */
  worthOfRolling: number
}

export function advise(state: DiceState): Advice | undefined {
  if (state.phase !== 'choose') return undefined
  const odds = oddsFor(state.rules, minimumToStick(state))
  const choices = legalKeeps(state.rules, state.roll).map(({ dice, points }) => {
    const diceToThrow = diceLeft(state.roll.length, dice.length)
    const worthOfRolling = odds.worth(diceToThrow, state.accrued + points)
    return { keep: dice, diceToThrow, bustChance: itemAt(odds.bust, diceToThrow - 1), worthOfRolling }
  })
  const best = least(choices, (choice) => -choice.worthOfRolling)
  return best && { ...best, stick: !whyNoStick(state) && atRisk(state) >= best.worthOfRolling }
}
