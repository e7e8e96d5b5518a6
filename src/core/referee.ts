import type { Answer, Question } from '../protocol/events'
import type { Box } from '../protocol/reading'
import type { Settings } from '../protocol/settings'
import type { Sighting } from '../protocol/tracks'
import type { GameView, Mark, OpenQuestion } from '../protocol/view'
import type { Move } from './game'
import type { Change, Play } from './log'
import type { Phrase } from './phrase'

export type Zones = Pick<Settings, 'strip' | 'middle' | 'pot' | 'seats' | 'seating' | 'keptOutOfView'>

/** What the camera saw of a play, and what it doubts. */
export interface Grounds {
  /** For each piece of the play, or null for one that was not seen. */
  boxes: (Box | null)[]
  questions: Question[]
  /** Whether the pieces still lie there, so that a photo taken now would show them. */
  inView: boolean
}

/** Each becomes one event. A revision's grounds are those of its first change. */
export type Finding<M = Move> =
  ({ type: 'play'; moves: M[] } & Grounds) | ({ type: 'revision'; changes: Change<M>[]; settles: string[] } & Grounds)

/** Something seen that makes no event. An `aside` is shown, and never spoken. */
export interface Notice {
  kind: 'foul' | 'question' | 'info' | 'aside'
  phrase: Phrase
  box?: Box
  options: Answer[]
}

/** The game as it stands. */
export interface Scorebook<S, M> {
  state: S
  plays: readonly Play<S, M>[]
  questions: readonly OpenQuestion[]
  zones: Zones
  /** The seq that the first finding will have. */
  nextSeq: number
}

export interface Conclusion<M, Memory> {
  memory: Memory
  findings: Finding<M>[]
  /** Shown for as long as each conclusion repeats it. */
  notice?: Notice
}

/** A `play` was entered by hand, and is the last in the book. A `step` is any other change to the record, such as an undo. */
export type Tap = 'correction' | 'play' | 'step' | 'dismissal'

/** Turns sightings into events. Every function is pure, and the memory is plain data. */
export interface Referee<S, M, Memory = unknown> {
  blankMemory: Memory
  see(memory: Memory, sighting: Sighting, book: Scorebook<S, M>): Conclusion<M, Memory>
  tapped(memory: Memory, tap: Tap, book: Scorebook<S, M>): Memory
  marks(memory: Memory, book: Scorebook<S, M>): Mark[]
  potSeen?(memory: Memory, book: Scorebook<S, M>): GameView['potSeen']
  /** For a game with secrets: the only parts of the picture that may be shown or stored, in fractions of it. */
  publicZones?(memory: Memory, book: Scorebook<S, M>): Box[]
}
