import type { Setup } from '../game'

export const FORMATS = ['swiss', 'round-robin', 'knockout'] as const

/** A table's game waits at `finished` for an answer or a second player, and counts once it is `confirmed`. */
export const LIVES = ['seated', 'playing', 'finished', 'confirmed', 'void'] as const
export type Life = (typeof LIVES)[number]

/** Where a table's score is kept, if not at a joined computer. */
export const ON_PAPER = ''
export const HERE = 'here'
export const PAD = 'pad'

export const isRemote = (station: string | undefined): boolean => Boolean(station) && station !== HERE

export interface Plan {
  name: string
  /** The game and its rules, for every table. Its players are ignored. */
  setup: Setup
  format: (typeof FORMATS)[number]
  tableSize: number
  rounds: number
  finalTable: boolean
  /** The round clock; 0 for none. */
  minutes: number
}

/** In seat order; null for a player who did not finish. */
export type Scores = (number | null)[]

/** What a table's game has come to. */
export interface Outcome {
  /** Once it is over. */
  scores?: Scores
  /** It is over with a question open. */
  asking?: boolean
  rulingsUndone?: number
}

export interface Table {
  /** Empty once everyone has been moved away, so that the other tables keep their numbers. */
  players: string[]
  /** The id of its game, once the round has begun. */
  game?: string
  /** A computer's id, or one of the places above. With none, the first computer or pad to come takes it. */
  station?: string
  /** How many of the game's steps were played before it came to this station. */
  carriedOn?: number
  outcome?: Outcome
  /** Final scores from a pad that kept no rolls. */
  slip?: Scores
  /** With no `by`, the director accepted them. */
  confirmed?: { scores: Scores; by?: string }
  typed?: Scores
  /** The table's own scores, which the director has seen and set aside for those typed. */
  overruled?: Scores
  undoneRulingsSeen?: number
  /** Who won a tie in a deciding round, in the order chosen. */
  ahead?: string[]
  /** Worked out from the fields above: what the table itself says, and what counts. */
  played?: { scores: Scores; waitsFor?: 'answer' | 'confirmation' }
  result?: { scores: Scores; typed: boolean }
}

export interface Round {
  /** Those who lose in a deciding round are placed below all who go through. */
  deciding: boolean
  tables: Table[]
  byes: string[]
  began?: number
  /** Who had earned a place in this deciding round when it was seated. */
  qualified?: string[]
  /** Who won a tie for the last places at the final table that follows. */
  ahead?: string[]
}

export interface Place {
  round: number
  index: number
  table: Table
}

export interface Tournament extends Plan {
  players: { name: string; withdrawn: boolean }[]
  played: Round[]
  /** Tables as they were when their games stopped counting, the latest last. */
  voided: Place[]
  /** The order of the first round's draw, which a round robin goes on from. */
  drawn?: string[]
  /** The director has set the number of rounds since seeing who entered. */
  roundsChosen?: boolean
  ended?: number
}

export interface TableAt {
  round: number
  table: number
}

export type Destination = number | 'bye' | 'out'

/** What the director decides, and the log keeps as it is. */
export type Decision =
  | { type: 'enter'; names: string[] }
  | { type: 'withdraw' | 'return' | 'remove'; player: string }
  | { type: 'rename'; player: string; name: string }
  | { type: 'rounds'; rounds: number }
  | ({ type: 'result'; scores: Scores } & TableAt)
  | ({ type: 'withdraw-result' | 'keep-typed' | 'accept' | 'note-undone-ruling' } & TableAt)
  | { type: 'tie-break'; round: number; table?: number; player: string }
  | { type: 'let-stand'; round: number }

export type Action =
  Decision | { type: 'seat' } | { type: 'move'; player: string; to: Destination; confirmed?: boolean }

/** A tournament is a fold over these. Each is a fact: whatever took chance or a clock is written into it. */
export type Entry =
  | Decision
  | {
      type: 'seating'
      round: number
      deciding: boolean
      tables: string[][]
      byes: string[]
      qualified?: string[]
      drawn?: string[]
    }
  | { type: 'unseat'; round: number }
  | { type: 'begin'; round: number; time: number }
  | { type: 'move'; round: number; player: string; to: Destination }
  | ({ type: 'assign'; station: string } & TableAt)
  | ({ type: 'game'; game: string; copyOf?: string; carriedOn?: number } & TableAt)
  | { type: 'outcome'; game: string; outcome: Outcome }
  /** `item` is the pad's name for what it sent, so that a repeat is known. */
  | { type: 'slip'; game: string; scores?: Scores; item: string }
  | { type: 'confirm'; game: string; scores: Scores; by: string; keeper: string; item: string }
  | { type: 'end'; time: number }

/** The rounds of an event that was stored whole, before events had logs. */
export interface EarlierTournament extends Plan {
  players: Tournament['players']
  played: (Pick<Round, 'deciding' | 'byes' | 'began'> & {
    tables: Pick<Table, 'players' | 'game' | 'station' | 'result'>[]
  })[]
}

export type Opening =
  { type: 'create'; plan: Plan; time: number } | { type: 'carry-over'; tournament: EarlierTournament; time: number }
