import { gameOf, nextOf, scoresOf } from '../../core/game'
import { scoresBySeat } from '../../core/tournament/game-facts'
import { HERE, type Outcome, PAD, type Table } from '../../core/tournament/model'
import { WAITS_FOR } from '../../core/tournament/problems'
import { lifeOf } from '../../core/tournament/tables'
import type { LiveTable } from '../../protocol/tournament'
import type { OpenGame } from '../play/open-game'
import type { Session } from '../play/session'
import { isRuling } from './older-peers'

export function outcomeOf(session: Session): Outcome {
  const { record, state, standing, questions } = session
  const undone = record.events.filter((event, seq) => isRuling(event) && !standing.includes(seq))
  const over = state.phase === 'over'
  return {
    scores: over ? scoresBySeat(record.setup, state) : undefined,
    asking: (over && questions.length > 0) || undefined,
    rulingsUndone: undone.length || undefined
  }
}

function statusOf({ played, result, station }: Table, { state, record }: Session): string {
  if (result) return 'Finished'
  if (played?.waitsFor) return `Over, but ${WAITS_FOR[played.waitsFor]}`
  if (!record.events.length && station !== HERE)
    return station ? (station === PAD ? 'On a phone' : 'Seated') : 'On paper'
  return `${nextOf(state)} to play, ${gameOf(state).stake(state)}`
}

export const liveTable = (table: Table, { key, session }: OpenGame): LiveTable => ({
  key,
  life: lifeOf(table, session.record.events.length > 0),
  scores: session.record.setup.players.map((player) => new Map(scoresOf(session.state)).get(player) ?? 0),
  status: statusOf(table, session)
})
