import type { PieceKind } from '../../core/pieces'
import type { SquatMove } from './rules'

function numbersIn(move: SquatMove): number[] {
  if (move.type === 'table') return move.cards
  if (move.type === 'die') return [move.value]
  return move.type === 'show' ? [move.card] : []
}

export const piecesIn = (moves: readonly SquatMove[]): string[] => moves.flatMap(numbersIn).map(String)

/** `index` counts through the pieces of every move in the play, as `piecesIn` lists them. */
export function withPiece(moves: readonly SquatMove[], index: number, value: string): SquatMove[] {
  return moves.map((move, place) => {
    const own = index - piecesIn(moves.slice(0, place)).length
    if (move.type === 'table')
      return { ...move, cards: move.cards.map((card, at) => (at === own ? Number(value) : card)) }
    if (move.type === 'die' && own === 0) return { ...move, value: Number(value) }
    return move.type === 'show' && own === 0 ? { ...move, card: Number(value) } : move
  })
}

export function kindIn(moves: readonly SquatMove[]): PieceKind {
  if (moves.some(({ type }) => type === 'table')) return 'yellow'
  return moves.some(({ type }) => type === 'show') ? 'blue' : 'die'
}
