import { DICE_GAMES, type Face } from '../games/greed/faces'
import { type DiceMove, type DiceSetup, type DiceState, startDice, stepDice } from '../games/greed/rules'
import { refuse } from '../util/refusal'
import { type SquatMove, type SquatSetup, type SquatState, startSquat, stepSquat, waitingFor } from '../games/diddly-squat/rules'

export const GAMES = [...DICE_GAMES, 'diddly-squat'] as const
export type Game = (typeof GAMES)[number]
export const GAME_TITLES: Record<Game, string> = { greed: 'Greed', farkle: 'Farkle', 'diddly-squat': 'Diddly-Squat' }

export type Setup = DiceSetup | SquatSetup
export type Move = DiceMove | SquatMove
export type State = DiceState | SquatState

const DICE_MOVES: Move['type'][] = ['roll', 'keep', 'stick', 'forfeit', 'join', 'leave']

export const start = (setup: Setup): State => (setup.game === 'diddly-squat' ? startSquat(setup) : startDice(setup))

export function step(state: State, move: Move): State {
  if (move.type !== 'time' && DICE_MOVES.includes(move.type) === (state.game === 'diddly-squat'))
    refuse('wrong-game', `"${move.type}" is not a move of ${GAME_TITLES[state.game]}.`)
  return state.game === 'diddly-squat' ? stepSquat(state, move as SquatMove) : stepDice(state, move as DiceMove)
}

export const stepAll = (state: State, moves: readonly Move[]): State => moves.reduce(step, state)

export const scoresOf = (state: State): [name: string, score: number][] =>
  state.players.map((player) => [player.name, 'chips' in player ? player.chips : player.score])

export interface Summary {
  game: Game
  over: boolean
  winners: string[]
  next: string | null
  scores: Record<string, number>
  rolls?: Face[][]
  pot?: number
}

export function summarise(state: State): Summary {
  const over = state.phase === 'over'
  const next = state.game === 'diddly-squat' ? waitingFor(state)[0] : state.next
  const common = {
    game: state.game,
    over,
    winners: state.winners,
    next: over ? null : next!,
    scores: Object.fromEntries(scoresOf(state))
  }
  return state.game === 'diddly-squat'
    ? { ...common, pot: state.pot }
    : { ...common, rolls: state.rolls.map(({ dice }) => dice) }
}
