import { gameOf, type Setup, type State } from '../game'
import type { GameEvent, Play } from '../log'
import type { Scores } from './model'

/** By the game's own names, which stay as they were if a player is renamed. */
export function scoresBySeat({ players }: Setup, state: State): Scores {
  const scores = gameOf(state).scores(state)
  return players.map((player) => scores.find(({ name, left }) => name === player && !left)?.score ?? null)
}

/** Not straight after an undo, or the players could never undo past the call of time. */
export const canCallTime = (state: State, plays: readonly Play[], events: readonly GameEvent[]): boolean =>
  state.phase !== 'over' && events.at(-1)?.type !== 'undo' && !plays.some(({ moves }) => moves[0]?.type === 'time')
