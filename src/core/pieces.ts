import type { Face } from '../games/greed/faces'
import type { Move } from './game'

/** The faces or numbers that a play's dice or cards show. */
export function piecesIn(moves: readonly Move[]): string[] {
  return moves.flatMap((move) => {
    if (move.type === 'roll') return move.dice
    if (move.type === 'table') return move.cards.map(String)
    return move.type === 'die' ? [String(move.value)] : move.type === 'show' ? [String(move.card)] : []
  })
}

/** The same play, with one of its pieces showing something else. */
export function withPiece(moves: readonly Move[], index: number, value: string): Move[] {
  return moves.map((move) => {
    if (move.type === 'roll')
      return { ...move, dice: move.dice.map((face, at) => (at === index ? (value as Face) : face)) }
    if (move.type === 'table')
      return { ...move, cards: move.cards.map((card, at) => (at === index ? Number(value) : card)) }
    return move.type === 'die'
      ? { ...move, value: Number(value) }
      : move.type === 'show'
        ? { ...move, card: Number(value) }
        : move
  })
}

export type PieceKind = 'die' | 'yellow' | 'blue'

export function kindOfPieces(moves: readonly Move[]): PieceKind {
  return moves.some(({ type }) => type === 'table')
    ? 'yellow'
    : moves.some(({ type }) => type === 'show')
      ? 'blue'
      : 'die'
}
