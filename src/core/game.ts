import { GAMES } from '../games'
import { refuse } from '../util/refusal'
import type { GameModule } from './game-module'
import type { PieceSet } from './pieces'

type Listed = (typeof GAMES)[number]
export type Setup = Listed['blankSetup']
export type State = ReturnType<Listed['start']>
export type Move = Parameters<Listed['step']>[1]
export type GameName = Setup['game']

/** A game as shared code sees it. */
export type Game = GameModule<Setup, State, Move>

// Sound because a game is only ever given the set-ups and states that bear its name, and `step` checks the moves.
export const ALL_GAMES = GAMES as unknown as readonly [Game, ...Game[]]

export const gameNamed = (name: string): Game =>
  ALL_GAMES.find((game) => game.name === name) ?? refuse('game', `This version of Croupier has no game called ${name}.`)

export const gameOf = ({ game }: { game: GameName }): Game => gameNamed(game)

export const titleOf = (name: GameName): string => gameNamed(name).title

export const piecesOf = (name: GameName): PieceSet => gameNamed(name).pieces.set

export const hasMove = (game: Game, type: string): type is Move['type'] => Object.hasOwn(game.notation.read, type)

export const refuseForeignMove = (game: Game, type: string): never =>
  refuse('wrong-game', `"${type}" is not a move of ${game.title}.`)

export const start = (setup: Setup): State => gameOf(setup).start(setup)

export function step(state: State, move: Move): State {
  const game = gameOf(state)
  return hasMove(game, move.type) ? game.step(state, move) : refuseForeignMove(game, move.type)
}

export const stepAll = (state: State, moves: readonly Move[]): State => moves.reduce(step, state)

export const scoresOf = (state: State): [name: string, score: number][] =>
  gameOf(state)
    .scores(state)
    .map(({ name, score }) => [name, score])

export const presentPart = (state: State): State => gameOf(state).presentPart?.(state) ?? state

export interface Summary {
  game: GameName
  over: boolean
  winners: string[]
  next: string | null
  scores: Record<string, number>
  [ownField: string]: unknown
}

/** Whoever must act, or null once the game is over. */
export const nextOf = (state: State): string | null =>
  state.phase === 'over' ? null : (gameOf(state).next(state) ?? null)

export function summarise(state: State): Summary {
  const game = gameOf(state)
  const over = state.phase === 'over'
  return {
    game: state.game,
    over,
    winners: state.winners,
    next: nextOf(state),
    scores: Object.fromEntries(scoresOf(state)),
    ...game.summary(state).fields
  }
}
