import { type Move, type Setup, start, type State, step } from '../src/core/game'
import { CARD_NUMBERS } from '../src/core/pieces'
import type { TypedGame } from '../src/core/record/record'
import { chipsOf, puzzleOf, spentHandCards, spentTableCards, waitingFor } from '../src/games/diddly-squat/rules'
import { solutions } from '../src/games/diddly-squat/solve'
import { facesOf } from '../src/games/greed/faces'
import { whyNoTakeOver } from '../src/games/greed/rules'
import { diceToThrow, whyNoStick } from '../src/games/greed/state'
import { legalKeeps } from '../src/games/greed/score'
import { range, without } from '../src/util/lists'

export interface Random {
  below(limit: number): number
  pick<T>(items: readonly T[]): T
}

export function seeded(seed: number): Random {
  let state = seed >>> 0 || 1
  const below = (limit: number) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit)
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)]! }
}

export function legalMove(state: State, { below, pick }: Random): Move {
  if (state.game !== 'diddly-squat') {
    const seated = state.players.filter(({ left }) => !left)
    if (!below(60) && seated.length > 1) return { type: 'leave', player: pick(seated).name }
    if (!below(60) && !state.lastTurns && state.players.length < 20)
      return { type: 'join', player: `Late, "${state.players.length}"` }
    if (!below(80) && state.phase !== 'roll-off') return { type: pick(['forfeit', 'time'] as const) }
    if (!below(70)) return { type: 'adjust', player: pick(state.players).name, points: (below(13) - 6) * 50 }
    if (!below(40) && state.phase !== 'roll-off') return { type: 'bank', points: pick([0, 500, 775]) }
    if (!whyNoTakeOver(state) && below(2)) return { type: 'take' }
    if (state.phase !== 'choose')
      return { type: 'roll', dice: range(diceToThrow(state)).map(() => pick(facesOf(state.game))) }
    return !whyNoStick(state) && below(2)
      ? { type: 'stick' }
      : { type: 'keep', dice: pick(legalKeeps(state.rules, state.roll)).dice }
  }
  const player = pick(waitingFor(state))
  if (state.phase === 'deal') {
    const deck = without(CARD_NUMBERS, spentTableCards(state))
    const first = pick(deck)
    return { type: 'table', cards: [first, pick(without(deck, [first]))] }
  }
  if (state.phase === 'die') return { type: 'die', value: 1 + below(6) }
  if (state.phase === 'raise') return { type: 'raise', chips: Math.min(below(3), chipsOf(state, player)) }
  if (state.phase === 'answer') return { type: pick(['follow', 'follow', 'pass'] as const), player }
  const { card } = state.round.hands.find((hand) => hand.player === player)!
  if (!card) return { type: 'show', player, card: pick(without(CARD_NUMBERS, spentHandCards(state))) }
  const { distance, equation } = pick(solutions(puzzleOf(state.round, state.fractions), [card]).slice(0, 3))
  return { type: 'call', player, text: state.mode === 'strict' || below(2) ? equation : distance.toFraction() }
}

export function playOut(setup: Setup, seed: number, most = 150): TypedGame {
  const [random, moves] = [seeded(seed), [] as Move[]]
  let state = start(setup)
  while (state.phase !== 'over' && moves.length < most) {
    moves.push(legalMove(state, random))
    state = step(state, moves.at(-1)!)
  }
  return { setup, moves, state }
}
