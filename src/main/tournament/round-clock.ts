import { canCallTime } from '../../core/tournament/game-facts'
import type { TournamentSeat } from '../../protocol/tournament'
import { attempt, Refusal } from '../../util/refusal'
import type { Session } from '../play/session'

/** Calls time in a game played on this computer, once its round's clock has run out. Says whether it did. */
export function callTimeIfDue(session: Session, { endsAt = Infinity, remote }: TournamentSeat): boolean {
  const { state, plays, record } = session
  if (remote || Date.now() < endsAt || !canCallTime(state, plays, record.events)) return false
  return !(attempt(() => session.play([{ type: 'time' }])) instanceof Refusal)
}
