import type { Account } from '../core/describe'
import type { Move, Setup, State } from '../core/game'
import type { Change } from '../core/log'
import type { Career, Digest, Fairness } from '../core/statistics'
import type { Evidence, Question } from './events'
import type { Box, Sighting } from './reading'
import type { Settings } from './settings'
import type { DirectorView, TournamentSeat, TableClientView } from './tournament'

/** One die or card of one play. */
export interface PieceId {
  seq: number
  index: number
}

export interface OpenQuestion extends Question {
  id: string
  seq: number
  moves: Move[]
  photo?: string
}

/** Something seen that made no event. It lasts until the table or the game changes. */
export interface Notice {
  kind: 'foul' | 'question' | 'info'
  text: string
  box?: Box
  options: { label: string; moves: Move[] }[]
}

/** A label on the live picture. */
export interface Mark {
  box: Box
  kind: 'die' | 'yellow' | 'blue' | 'chip'
  value: string
  sure: boolean
  piece?: PieceId
  /** It scores in the roll that is being chosen from. */
  scoring?: boolean
  /** It plays no part now. */
  idle?: boolean
}

export interface GameView {
  key: number
  demo: boolean
  setup: Setup
  state: State
  /** The last plays that stand, enough to cover a round. */
  recent: Change[]
  /** What has just happened, for the caller to say. `count` grows with each event. */
  news: { count: number; text: string }
  canUndo: boolean
  canRedo: boolean
  questions: OpenQuestion[]
  notice?: Notice
  marks: Mark[]
  potSeen?: { count: number; sure: boolean }
  fingerprint: string
  seat?: TournamentSeat
}

export interface TaughtSet {
  id: number
  name: string
  examples: number
}

export interface GameListing extends Digest {
  key: number
  started: number
}

export interface AppView {
  settings: Settings
  storageProblem?: string
  vision: 'starting' | 'ready' | 'restarting'
  sighting?: Sighting
  game?: GameView
  director?: DirectorView
  station?: TableClientView
  unfinished?: GameListing
  sets: TaughtSet[]
}

export interface TimelineEntry extends Change {
  time: number
  status: 'stands' | 'undone' | 'struck out'
  accounts: Account[]
  evidence?: Evidence
  /** The play as first recorded. */
  first: Move[]
  corrections: { time: number; moves: Move[]; note?: string; undone: boolean; evidence?: Evidence }[]
}

export interface Timeline {
  entries: TimelineEntry[]
  progress: [name: string, totals: number[]][]
}

export interface History {
  games: GameListing[]
  total: number
  careers: Career[]
  fairness: Fairness[]
  bytes: number
}

export interface Download {
  name: string
  bytes: Uint8Array
}
