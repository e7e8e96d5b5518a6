import type { TournamentSeat } from '../../protocol/tournament'
import { attempt, Refusal } from '../../util/refusal'
import type { Session } from '../play/session'

/** Calls time in a game played on this computer, once its round's clock has run out. Says whether it did. */
export function callTimeIfDue(session: Session, { endsAt = Infinity, remote }: TournamentSeat): boolean {
  const { state, plays, record } = session
  if (remote || Date.now() < endsAt || state.phase === 'over') return false
  // Not straight after an undo, or the players could never undo past the call of time.
  if (record.events.at(-1)?.type === 'undo') return false
  if (plays.some(({ moves }) => moves[0]?.type === 'time')) return false
  return !(attempt(() => session.play([{ type: 'time' }])) instanceof Refusal)
}
