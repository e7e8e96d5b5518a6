import type { Answer, Question } from '../protocol/events'
import type { Box, Sighting } from '../protocol/reading'
import type { Settings } from '../protocol/settings'
import type { GameView, Mark, OpenQuestion } from '../protocol/view'
import type { Move } from './game'
import type { Play } from './log'
import type { Phrase } from './phrase'

export type Zones = Pick<Settings, 'strip' | 'pot' | 'seats' | 'keptOutOfView'>

/** What a referee concludes: its best guess, where it saw each piece, and what it doubts. */
export interface Finding<M = Move> {
  moves: M[]
  boxes: (Box | null)[]
  questions: Question[]
}

/** Something seen that made no event. It lasts until the table or the game changes. */
export interface Notice {
  kind: 'foul' | 'question' | 'info'
  phrase: Phrase
  box?: Box
  options: Answer[]
}

/** The game as a referee may use it. Each field is current, even after a play. */
export interface Scorebook<S, M> {
  readonly state: S
  readonly plays: readonly Play<S, M>[]
  readonly questions: readonly OpenQuestion[]
  readonly zones: Zones
  /** Returns the new play's seq. */
  play(finding: Finding<M>): number
  revise(seq: number, finding: Finding<M>): void
  notify(notice: Notice): void
}

/** Turns sightings into events. Nothing else does. */
export interface Referee<S, M> {
  see(sighting: Sighting, book: Scorebook<S, M>): void
  /** The players have acted by hand, so what lies on the table now is no news. */
  acceptTable(): void
  marks(book: Pick<Scorebook<S, M>, 'state' | 'plays' | 'questions'>): Mark[]
  readonly potSeen?: GameView['potSeen']
}
