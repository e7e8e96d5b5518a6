import type { Question } from '../protocol/events'
import type { Box, Sighting } from '../protocol/reading'
import type { Settings } from '../protocol/settings'
import type { GameView, Mark, Notice, OpenQuestion } from '../protocol/view'
import type { Move, State } from './game'
import type { Play } from './log'

export type Zones = Pick<Settings, 'strip' | 'pot' | 'seats' | 'keptOutOfView'>

/** What a referee concludes: its best guess, where it saw each piece, and what it doubts. */
export interface Finding {
  moves: Move[]
  boxes: (Box | null)[]
  questions: Question[]
}

/** The game as a referee may use it. Each field is current, even after a play. */
export interface Scorebook<S extends State> {
  readonly state: S
  readonly plays: readonly Play[]
  readonly questions: readonly OpenQuestion[]
  readonly zones: Zones
  /** Returns the new play's seq. */
  play(finding: Finding): number
  revise(seq: number, finding: Finding): void
  notify(notice: Notice): void
}

/** Turns sightings into events. Nothing else does. */
export interface Referee<S extends State> {
  see(sighting: Sighting, book: Scorebook<S>): void
  /** The players have acted by hand, so what lies on the table now is no news. */
  acceptTable(): void
  marks(book: Pick<Scorebook<S>, 'state' | 'plays' | 'questions'>): Mark[]
  readonly potSeen?: GameView['potSeen']
}

const DOUBTS = {
  mark: 'What does this die show?',
  unclear: 'This die looks cocked or hidden. Throw it again alone, or tap its face.',
  'cut-off': 'This die is at the edge of the picture. Throw it again alone, or tap its face.',
  presence: 'This die is hard to make out. What does it show?'
}

export function askAboutDie({ doubt, box, likely }: Sighting['dice'][number], piece: number): Question {
  return { text: DOUBTS[doubt ?? 'mark'], box, piece, values: likely, others: [] }
}
