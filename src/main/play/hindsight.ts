import { headline } from '../../core/describe'
import { gameOf, type Move, start } from '../../core/game'
import type { Choice } from '../../core/game-module'
import { playAt } from '../../core/plays'
import { sameMoves } from '../../core/reconcile'
import { type Effects, scoreChanges } from '../../core/ruling'
import { progress } from '../../core/statistics'
import type { Looking } from '../../protocol/view'
import type { Session } from './session'

export function previewUndo(session: Session): Effects {
  const effects = scoreChanges(session.state, session.after({ type: 'undo' }))
  const play = playAt(session.plays, session.standing.at(-1))
  const undone = play ? `"${headline(play.before, play.moves)}"` : 'The last correction'
  return { ...effects, consequences: [`${undone} is taken back`] }
}

/** What else could have been decided in this play. */
export function otherChoices({ plays }: Session, seq: number): Choice<Move>[] {
  const play = playAt(plays, seq)
  const choices = play && gameOf(play.before).otherChoices?.(play.before, play.moves)
  return (choices ?? []).filter(({ moves }) => !sameMoves(moves, play?.moves ?? []))
}

export function lookBack(session: Session): Looking {
  const { plays, record } = session
  const review = gameOf(record.setup).review?.(plays)
  const best = playAt(plays, review?.highlight?.seq)
  return {
    progress: progress([start(record.setup), ...plays.map(({ after }) => after)]),
    review,
    highlight: best && {
      title: review?.highlight?.title ?? '',
      moves: best.moves,
      photo: session.evidenceOf(best.seq)?.photo
    }
  }
}
