import { type GameEvent, replay, type Replayed } from '../../core/log'
import { scoresBySeat } from '../../core/tournament/game-facts'
import type { Scores } from '../../core/tournament/model'
import type { PadGame, PadItem } from '../../protocol/tournament-pad'
import { attempt, Refusal } from '../../util/refusal'

/** The director's copy of the game, with whatever this phone has yet to send on top. */
export interface LocalGame extends PadGame {
  log: Replayed
  /** Once the game is over, or its final scores have been entered. */
  scores?: Scores
  /** A confirmation has been given here, whether or not the director has it yet. */
  signed: boolean
}

const sameEvent = (a: GameEvent | undefined, b: GameEvent): boolean => JSON.stringify(a) === JSON.stringify(b)

export function localGame(game: PadGame, outbox: readonly PadItem[]): LocalGame {
  const events = [...game.events]
  let { slip } = game
  let signed = game.life === 'confirmed'
  for (const item of outbox.filter((one) => one.game === game.id)) {
    if (item.type === 'slip') slip = item.scores
    else if (item.type === 'confirm') signed = true
    else if (item.type !== 'event') continue
    else if (item.seq === events.length) events.push(item.event)
    // Someone else got there first. The director will refuse this and all after it, and the pad will say so.
    else if (!sameEvent(events[item.seq], item.event)) break
  }
  const log = attempt(() => replay(game.setup, events))
  if (log instanceof Refusal && outbox.length) return localGame(game, [])
  if (log instanceof Refusal) throw log
  const scores = slip ?? (log.state.phase === 'over' ? scoresBySeat(game.setup, log.state) : undefined)
  return { ...game, events, slip, log, scores, signed }
}
