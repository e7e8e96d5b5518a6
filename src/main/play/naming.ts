import { gameOf } from '../../core/game'
import type { Change } from '../../core/log'
import { playAt } from '../../core/plays'
import { sameMoves } from '../../core/reconcile'
import type { Session } from './session'

/**
 * The piece whose face this correction names, if it is about a face at all. Ask before it is made.
 * A ruling with a note, or an answer about a throw, is about what happened at the table and not about how a piece looks.
 */
export function pieceNamed(
  { plays, questions, state }: Session,
  { seq, moves }: Change,
  { note, answers }: { note?: string; answers?: string }
): number | undefined {
  const [was, question] = [playAt(plays, seq)?.moves, questions.find(({ id }) => id === answers)]
  if (!was || note || (question && question.piece === undefined)) return undefined
  const { shownIn, withPiece } = gameOf(state).pieces
  const index = question?.piece ?? shownIn(moves).findIndex((value, at) => value !== shownIn(was)[at])
  const value = shownIn(moves)[index]
  return value !== undefined && sameMoves(withPiece(was, index, value), moves) ? index : undefined
}
