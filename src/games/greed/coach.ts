import type { Face } from '../../core/pieces'
import { itemAt, least } from '../../util/lists'
import { ALL_DICE } from './faces'
import { diceLeft, longRun, type Odds, oddsFor } from './odds'
import { whyNoTakeOver } from './rules'
import { legalKeeps } from './score'
import { atRisk, currentPlayer, type DiceState, minimumToStick, whyNoStick } from './state'

export interface Advice {
  stick: boolean
  keep: Face[]
  diceToThrow: number
  bustChance: number
  /** Mean points from keeping those dice and throwing on. */
  worthOfRolling: number
}

/** The odds of the player whose turn it is, with what a bust would cost them now. */
export function oddsNow(state: DiceState): Odds {
  const { rules } = state
  const bustCost = rules.threeBusts ? itemAt(longRun(rules).bustCosts, currentPlayer(state).bustsRunning) : 0
  return oddsFor(rules, minimumToStick(state), bustCost)
}

export function advise(state: DiceState): Advice | undefined {
  if (state.phase !== 'choose') return undefined
  const odds = oddsNow(state)
  const choices = legalKeeps(state.rules, state.roll).map(({ dice, points }) => {
    const diceToThrow = diceLeft(state.roll.length, dice.length)
    const worthOfRolling = odds.worth(diceToThrow, state.accrued + points)
    return { keep: dice, diceToThrow, bustChance: itemAt(odds.bust, diceToThrow - 1), worthOfRolling }
  })
  const best = least(choices, (choice) => -choice.worthOfRolling)
  return best && { ...best, stick: !whyNoStick(state) && atRisk(state) >= best.worthOfRolling }
}

/** Mean points from taking over the last player's dice, and from throwing all six. */
export function adviseOnOffer(state: DiceState): { takingOver: number; afresh: number } | undefined {
  if (!state.offer || whyNoTakeOver(state)) return undefined
  const { worth } = oddsNow(state)
  return { takingOver: worth(ALL_DICE - state.offer.kept.length, state.offer.points), afresh: worth(ALL_DICE, 0) }
}
