import type { Choice } from '../../core/game-module'
import type { Change, Play } from '../../core/log'
import { faceNames } from '../../core/pieces'
import { lastPlays } from '../../core/plays'
import { refuse } from '../../util/refusal'
import { points } from '../../util/words'
import { ALL_DICE, stickWords } from './faces'
import { legalKeeps } from './score'
import { atRisk, type DiceMove, type DiceState, whyNoStick } from './state'

const isDecision = ({ type }: DiceMove): boolean => ['keep', 'stick', 'forfeit', 'take'].includes(type)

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

/** Whatever else the player could have decided. */
export function otherChoices(state: DiceState, [decision, ...rest]: readonly DiceMove[]): Choice<DiceMove>[] {
  if (state.phase !== 'choose' || !decision || !isDecision(decision)) return []
  const keeps = legalKeeps(state.rules, state.roll).map(({ dice }): Choice<DiceMove> => ({
    label: `Keep ${faceNames(dice)}`,
    moves: [{ type: 'keep', dice }, ...rest]
  }))
  const label = `${stickWords(state.game).button} ${points(atRisk(state))}`
  return whyNoStick(state) ? keeps : [...keeps, { label, moves: [{ type: 'stick' }, ...rest] }]
}

/** A camera's play also holds what was decided before the throw, and that stands. */
export const withoutThrow = (moves: readonly DiceMove[]): DiceMove[] =>
  moves.at(-1)?.type === 'roll' ? moves.slice(0, -1) : []

/** The turn before the last throw ends, by a stick where there was a roll to stick on. */
export function asNextPlayers(plays: readonly Play<DiceState, DiceMove>[]): Change<DiceMove>[] {
  const [last, previous] = lastPlays(plays, 2).reverse()
  const roll = last?.moves.at(-1)
  if (!last || roll?.type !== 'roll') refuse('no-throw', 'The last step was not a throw.')
  if (roll.dice.length !== ALL_DICE)
    refuse('dice-count', `A turn starts with six dice, and that throw had ${roll.dice.length}.`)
  const { seq, moves } = last
  const earlier = moves.slice(0, -1)
  if (earlier.at(-1)?.type === 'keep') return [{ seq, moves: [...earlier.slice(0, -1), { type: 'stick' }, roll] }]
  // By hand, the keep is a step of its own.
  if (!earlier.length && previous?.moves.at(-1)?.type === 'keep')
    return [{ seq: previous.seq, moves: [...previous.moves.slice(0, -1), { type: 'stick' }] }]
  return [{ seq, moves: [...earlier, { type: 'forfeit' }, roll] }]
}
