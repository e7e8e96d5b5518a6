import { refuse } from '../../util/refusal'
import { ALL_DICE } from './faces'
import type { DiceMove, DiceState } from './rules'
import { legalKeeps } from './score'

const isDecision = ({ type }: DiceMove): boolean => type === 'keep' || type === 'stick' || type === 'forfeit'

/** The same throw, after a different decision or none. */
export function alternatives(state: DiceState, moves: readonly DiceMove[]): DiceMove[][] {
  const rest = moves.filter((move) => !isDecision(move))
  const size = moves.find((move) => move.type === 'keep')?.dice.length
  const keeps = legalKeeps(state.rules, state.roll)
    .filter(({ dice }) => dice.length === size)
    .map(({ dice }): DiceMove => ({ type: 'keep', dice }))
  const endings: DiceMove[] = state.phase === 'choose' ? [{ type: 'stick' }, { type: 'forfeit' }] : []
  return [...[...keeps, ...endings].map((decision) => [decision, ...rest]), rest]
}

/** The turn before the throw ends, by a stick where there was a roll to stick on. */
export function asNextPlayers(moves: readonly DiceMove[]): DiceMove[] {
  const roll = moves.find((move) => move.type === 'roll')
  if (!roll) refuse('no-throw', 'The last step was not a throw.')
  if (roll.dice.length !== ALL_DICE)
    refuse('dice-count', `A turn starts with six dice, and that throw had ${roll.dice.length}.`)
  const earlier = moves.filter((move) => move !== roll)
  return earlier[0]?.type === 'keep' ? [{ type: 'stick' }, roll] : [...earlier, { type: 'forfeit' }, roll]
}
