import { listed } from '../util/words'
import { type Game, gameOf, type Move, type State, step } from './game'
import type { Description } from './game-module'

export const winnersInWords = (winners: readonly string[]): string =>
  `${listed(winners)} ${winners.length > 1 ? 'share the win' : 'wins'}`

export function describePlay(start: State, moves: readonly Move[]): Description[] {
  let state = start
  return moves.map((move) => {
    const before = state
    state = step(before, move)
    return gameOf(before).describe(before, move, state)
  })
}

export const headline = (before: State, moves: readonly Move[]): string =>
  describePlay(before, moves)
    .map((one) => one.headline)
    .join('. ')

/** A play in the notation of a typed record, which needs no state. */
export const typedPlay = ({ notation }: Game, moves: readonly Move[]): string =>
  moves.map((move) => notation.print(move)).join(', ') || 'struck out'
