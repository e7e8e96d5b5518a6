import { ALL_DICE } from '../faces'
import { allDiceScore } from '../state'
import type { Account } from './accounts'

/** One player's arm is often misjudged in the same way at each throw, so a later one counts for this share of a first. */
const SAY_OF_A_LATER_ARM = 0.8

export const throwerIn = ({ last }: Account): string | undefined => last?.step.after.rolls.at(-1)?.player

/** Whether the account so far left no choice of who made its last throw. A step that chooses weighs the arm itself. */
function hasOneThrower({ last }: Account): boolean {
  if (last?.step.kind !== 'legal' || last.step.oneUnseen) return false
  const { state } = last.before
  if (last.step.faces.length < ALL_DICE) return !state.rules.piggyback
  return state.phase !== 'choose' || !allDiceScore(state)
}

/**
 * Where accounts of one throw disagree about whose turn it is, the side that the arm came from tells them apart.
 * It says nothing of whether anybody threw, so the best of them keeps the score that the best had.
 */
export function withTurnsWeighed(accounts: readonly Account[], wrongSide: (player: string) => number): Account[] {
  const rivals = accounts.filter(hasOneThrower)
  const weighed = (account: Account): number => account.score - SAY_OF_A_LATER_ARM * wrongSide(throwerIn(account) ?? '')
  const loss = Math.max(...rivals.map(({ score }) => score)) - Math.max(...rivals.map(weighed))
  return accounts.map((account) =>
    rivals.includes(account) ? { ...account, score: weighed(account) + loss } : account
  )
}
