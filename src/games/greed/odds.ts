import type { Face } from '../../core/pieces'
import { least, range, sum } from '../../util/lists'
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

function solveOdds(rules: RuleSet, minimum: number): Odds {
  const outcomes = range(ALL_DICE).map((index) => scoringOutcomes(rules, index + 1))
  const survival = outcomes.map((list) => sum(list.map(({ chance }) => chance)))
  // So far above any turn that cutting the sum off here changes no printed digit.
  const ceiling = minimum + 20 * Math.max(...rules.combinations.map(({ points }) => points))
  const table = range(ALL_DICE).map(() => new Float64Array(ceiling / POINT_STEP + 1))
  const worth = (dice: number, accrued: number): number =>
    table[dice - 1]![accrued / POINT_STEP] ?? accrued * survival[dice - 1]!
  for (let accrued = ceiling; accrued >= 0; accrued -= POINT_STEP) {
    for (let dice = 1; dice <= ALL_DICE; dice++) {
      let mean = 0
      for (const { chance, best } of outcomes[dice - 1]!) {
        const banked = accrued + Math.max(...best)
        let value = banked >= minimum && !(rules.mustRollOn && best[dice]) ? banked : 0
        for (let kept = 1; kept <= dice; kept++)
          if (best[kept]) value = Math.max(value, worth(diceLeft(dice, kept), accrued + best[kept]!))
        mean += chance * value
      }
      table[dice - 1]![accrued / POINT_STEP] = mean
    }
  }
  return { bust: survival.map((chance) => 1 - chance), worth }
}

const solved = new Map<string, Odds>()

export function oddsFor(rules: RuleSet, minimum: number): Odds {
  const key = JSON.stringify([rules, minimum])
  if (solved.size > 8) solved.clear()
  if (!solved.has(key)) solved.set(key, solveOdds(rules, minimum))
  return solved.get(key)!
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
    return { keep: dice, diceToThrow, bustChance: odds.bust[diceToThrow - 1]!, worthOfRolling }
  })
  const best = least(choices, (choice) => -choice.worthOfRolling)!
  return { ...best, stick: !whyNoStick(state) && atRisk(state) >= best.worthOfRolling }
}
