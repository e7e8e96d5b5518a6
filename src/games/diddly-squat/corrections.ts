import type { Choice } from '../../core/game-module'
import { CARD_NUMBERS } from '../../core/pieces'
import { without } from '../../util/lists'
import { chipsOf, puzzleOf, spentHandCards, type SquatMove, type SquatState, stepSquat, waitingFor } from './rules'
import { solutions } from './solve'

type Options = { text: string; choices: Choice<SquatMove>[] }

const choice = (label: string, move: SquatMove): Choice<SquatMove> => ({ label, moves: [move] })

/** Everything that this player could do now, if the table is waiting for them. */
function optionsOf(state: SquatState, player: string): Options | undefined {
  if (!waitingFor(state).includes(player)) return undefined
  if (state.phase === 'raise') {
    const raises = [0, 1, 2].filter((chips) => chips <= chipsOf(state, player))
    const choices = raises.map((chips) => choice(chips ? `Raise ${chips}` : 'No raise', { type: 'raise', chips }))
    return { text: `What did ${player} raise?`, choices }
  }
  if (state.phase === 'answer') {
    const choices = [choice('Follow', { type: 'follow', player }), choice('Pass', { type: 'pass', player })]
    return { text: `Did ${player} follow or pass?`, choices }
  }
  if (state.phase !== 'show') return undefined
  const shown = state.round.hands.find((hand) => hand.player === player)?.card
  if (shown === undefined) {
    const cards = without(CARD_NUMBERS, spentHandCards(state))
    const choices = cards.map((card) => choice(String(card), { type: 'show', player, card }))
    return { text: `Which card did ${player} show?`, choices }
  }
  const choices = solutions(puzzleOf(state.round, state.fractions), [shown]).map(({ distance, equation }) =>
    choice(distance.toFraction(), {
      type: 'call',
      player,
      text: state.mode === 'strict' ? equation : distance.toFraction()
    })
  )
  return { text: `What does ${player} call with the ${shown}?`, choices }
}

/** A call that no longer fits is made again. A bet, card or call that a later move now waits for is put in before it. */
export function askAgain(state: SquatState, move: SquatMove): Options | undefined {
  const hasShown = (name: string): boolean => state.round.hands.some(({ player, card }) => player === name && card)
  if (move.type === 'call' && hasShown(move.player)) return optionsOf(state, move.player)
  const comesLater = move.type === 'table' || (move.type === 'show' && state.phase === 'answer')
  const [first] = waitingFor(state)
  const owed = comesLater && first !== undefined ? optionsOf(state, first) : undefined
  return owed && { ...owed, choices: owed.choices.map((one) => ({ ...one, moves: [...one.moves, move] })) }
}

/** Other bets and calls in place of these. A card is changed as a piece is. */
export function otherChoices(state: SquatState, moves: readonly SquatMove[]): Choice<SquatMove>[] {
  return moves.flatMap((move, index) => {
    if (!['raise', 'follow', 'pass', 'call'].includes(move.type)) return []
    const before = moves.slice(0, index).reduce(stepSquat, state)
    const player = 'player' in move ? move.player : before.round.dealer
    return (optionsOf(before, player)?.choices ?? []).map((one) => ({
      label: moves.length > 1 ? `${player}: ${one.label}` : one.label,
      moves: [...moves.slice(0, index), ...one.moves, ...moves.slice(index + 1)]
    }))
  })
}
