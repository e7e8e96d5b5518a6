import type { Face } from '../../core/pieces'
import type { DiceMove } from './state'

export const piecesIn = (moves: readonly DiceMove[]): Face[] =>
  moves.flatMap((move) => (move.type === 'roll' ? move.dice : []))

/** `index` counts through the dice of every roll in the play, as `piecesIn` lists them. */
export function withPiece(moves: readonly DiceMove[], index: number, value: string): DiceMove[] {
  return moves.map((move, place) => {
    if (move.type !== 'roll') return move
    const earlier = piecesIn(moves.slice(0, place)).length
    return { ...move, dice: move.dice.map((face, at) => (earlier + at === index ? (value as Face) : face)) }
  })
}
