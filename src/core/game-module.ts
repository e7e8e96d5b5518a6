import type { z } from 'zod'
import type { Line } from './calling'
import type { Change, Play } from './log'
import type { Option } from './options'
import type { Wording } from './phrase'
import type { PieceKind, PieceSet } from './pieces'
import type { Referee } from './referee'
import type { Tally } from './tally'

export interface BaseSetup {
  game: string
  players: string[]
}

export interface BaseState {
  game: string
  /** "over" once the game has ended. Any other phase is the game's own affair. */
  phase: string
  players: { name: string }[]
  winners: string[]
}

export interface BaseMove {
  type: string
}

/** A move in words, with its score worked out line by line. */
export interface Description {
  headline: string
  working: string[]
}

export interface PlayerScore {
  name: string
  score: number
  /** Went away before the end, and so has no result. */
  left: boolean
}

export interface Turn {
  player: string
  /** Banked by a stick, or lost otherwise. */
  points: number
  outcome: 'stick' | 'bust' | 'forfeit'
}

/** A paragraph of the Rules page, and the ruling on anything that the printed rules leave open in it. */
export type Rule = [rule: string, ruling?: string]

/** Moves that a person can pick. */
export interface Choice<Move> {
  label: string
  moves: Move[]
}

/** A finished game, looked back on: its best moment, and a line for each player. */
export interface Review {
  highlight?: { seq: number; title: string }
  title: string
  columns: string[]
  rows: { name: string; cells: string[] }[]
  note?: string
}

/** How a typed record writes the moves. A line starts with its move's type. */
export interface Notation<State, Move extends BaseMove> {
  read: Record<Move['type'], (rest: string, state: State) => Move>
  print(move: Move): string
}

/** The dice and cards in a play, which the camera reads and a correction can change. */
export interface GamePieces<Move> {
  set: PieceSet
  kindIn(moves: readonly Move[]): PieceKind
  shownIn(moves: readonly Move[]): string[]
  /** The same play, with one of its pieces showing something else. */
  withPiece(moves: readonly Move[], index: number, value: string): Move[]
}

/** All that shared code knows of a game. docs/architecture.md shows how to add one. */
export interface GameModule<Setup extends BaseSetup, State extends BaseState, Move extends BaseMove> {
  name: Setup['game']
  title: string
  mostPlayers: number
  ruleBook(setup: Setup): Rule[]

  /** The schemas bound only shape and size. A type of move has one shape, whichever games use it. */
  setupSchema: z.ZodType<Setup>
  moveSchema: z.ZodType<Move>

  /** What a record means by leaving every option out. */
  blankSetup: Setup
  /** Where the game has several rule sets, or a table of values to show. */
  ruleSets?: { name: string; title: string; setup: Setup }[]
  /** In the order that they apply: an option that replaces others comes first. */
  options(setup: Setup): Option<Setup>[]
  /** Refuses a value that no game could start with, so that a record can name the line. */
  checkOptions?(setup: Setup): void
  /** For a set-up that carries English labels: they are stripped before it is stored, and added when it is shown. */
  labels?: { strip(setup: Setup): Setup; add(setup: Setup): Setup }

  start(setup: Setup): State
  /** Refuses an illegal move, and never changes `state`. */
  step(state: State, move: Move): State
  scores(state: State): PlayerScore[]
  /** Whoever must act, while the game is on. */
  next(state: State): string | undefined
  /** The game's own fields of the summary that `replay` prints, and its own lines for people. */
  summary(state: State): { fields: Record<string, unknown>; lines: string[] }
  /** What hangs on the turn, such as "450 at risk". */
  stake(state: State): string
  /** For the history. A stage is a finished turn or round: one point on the chart of scores. */
  statistics(state: State): Tally
  stagesDone(state: State): number
  /** For a state that grows with the game: the part that a screen needs, whose size does not. */
  presentPart?(state: State): State
  review?(plays: readonly Play<State, Move>[]): Review

  notation: Notation<State, Move>
  describe(before: State, move: Move, after: State): Description
  /** What the caller says of a move, and of where play stands. With none, it says the move's headline. */
  caller?: { call(before: State, move: Move, after: State): Line[]; recap(state: State): Line[] }
  pieces: GamePieces<Move>

  /** When a ruling makes a later play illegal: the nearest other readings of that play, the likeliest first. */
  alternatives?(state: State, moves: readonly Move[]): Move[][]
  /** When a ruling makes a move illegal: what to ask the players. Each choice takes the move's place. */
  askAgain?(state: State, move: Move): { text: string; choices: Choice<Move>[] } | undefined
  /** The same play, with another decision in it. */
  otherChoices?(state: State, moves: readonly Move[]): Choice<Move>[]
  /** What is left of a play when what was thrown is struck out. Without this, nothing is. */
  withoutThrow?(moves: readonly Move[]): Move[]
  /** The changes that make the last throw the next player's. */
  asNextPlayers?(plays: readonly Play<State, Move>[]): Change<Move>[]

  /** In a game whose scores can be typed: a turn's points, and a change to a score. */
  typedPoints?: { bank(points: number): Move; adjust(player: string, points: number): Move }
  /** A move that is the same whatever other players did just before it, so that several can make theirs at once. */
  isOwnMove?(move: Move): boolean
  /** Whether a computer on an older format than 3 would misread these rules, or this move. */
  needsFormat3?: { setup(setup: Setup): boolean; move(move: Move): boolean }

  /** A game with no referee is played by hand. */
  referee?: Referee<State, Move>
  wording: Wording<State>
}
