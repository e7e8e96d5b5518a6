import type { Line } from '../core/calling'
import type { Move, Setup, State } from '../core/game'
import type { Description, Review } from '../core/game-module'
import type { Change } from '../core/log'
import type { Notice } from '../core/referee'
import type { Career, Digest, Fairness } from '../core/statistics'
import type { Answer, Evidence, Question } from './events'
import type { Box, Reading } from './reading'
import type { PhonesInView } from './phones'
import type { SafetyInView } from './safety'
import type { Settings } from './settings'
import type { DirectorView, TableClientView, TournamentSeat } from './tournament'

/** One die or card of one play. */
export interface PieceId {
  seq: number
  index: number
}

export interface ShownAnswer extends Answer {
  label: string
}

export interface OpenQuestion extends Question {
  text: string
  /** With which piece is meant, and the best guess. */
  spoken: string
  others: ShownAnswer[]
  id: string
  seq: number
  moves: Move[]
  photo?: string
}

export interface ShownNotice extends Notice {
  text: string
  options: ShownAnswer[]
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
  /** What has just happened, for the screen. `count` grows with each event. */
  news: { count: number; text: string }
  /** What the caller has to say of the last few events. */
  calls: { count: number; lines: Line[] }[]
  canGiveToNext: boolean
  /** It had ended before it was opened, so its fingerprint may have been noted. */
  reopened?: boolean
  /** What the last correction taught the camera. */
  learnt?: string
  canUndo: boolean
  canRedo: boolean
  questions: OpenQuestion[]
  /** Most of the last few plays needed a question, so teaching the set would help. */
  hardToRead?: boolean
  notice?: ShownNotice
  marks: Mark[]
  potSeen?: { count: number; sure: boolean }
  /** In a game with secrets, the only parts of the picture that may be shown or stored. */
  publicZones?: Box[]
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

export interface AppView extends PhonesInView, SafetyInView {
  settings: Settings
  storageProblem?: string
  vision: 'starting' | 'ready' | 'restarting'
  /** What lies on the live table. */
  sighting?: Reading & { time: number; hand: boolean }
  game?: GameView
  director?: DirectorView
  station?: TableClientView
  unfinished?: GameListing
  sets: TaughtSet[]
}

export interface TimelineEntry extends Change {
  time: number
  status: 'stands' | 'undone' | 'struck out'
  accounts: Description[]
  evidence?: Evidence
  /** The play as first recorded. */
  first: Move[]
  corrections: { time: number; moves: Move[]; note?: string; undone: boolean; evidence?: Evidence }[]
}

export interface EarlierFingerprint {
  fingerprint: string
  /** How many events it covers, and when the next was made. */
  events: number
  until: number
}

export interface Timeline {
  earlierFingerprints: EarlierFingerprint[]
  entries: TimelineEntry[]
  progress: [name: string, totals: number[]][]
}

/** A finished game, looked back on. */
export interface Looking {
  progress: Timeline['progress']
  review?: Review
  highlight?: { title: string; moves: Move[]; photo?: string }
}

/** What one step of teaching showed. With no `step`, it contradicts a sure reading, and has not been learnt. */
export interface Lesson {
  pieces: { patch: Uint8Array; label: string; looksLike?: string }[]
  step?: string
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
