import type { Question } from '../protocol/events'
import type { DieReading } from '../protocol/reading'
import type { DieTrack } from './tracks'

/** For the wording of any game whose referee calls `askAboutDie`. */
export const DIE_DOUBTS = {
  'die-mark': (): string => 'What does this die show?',
  'die-unclear': (): string => 'This die looks cocked or hidden. Throw it again alone, or tap its face.',
  'die-cut-off': (): string => 'This die is at the edge of the picture. Throw it again alone, or tap its face.',
  'die-presence': (): string => 'This die is hard to make out. What does it show?'
}

export function askAboutDie({ doubt = 'mark', box, likely }: DieReading, piece: number): Question {
  const code: keyof typeof DIE_DOUBTS = `die-${doubt}`
  return { phrase: { code }, box, piece, values: likely, others: [] }
}

/** As in a photo, a face is sure from this chance up. */
const SURE_FACE = 0.85

/** Whether a thrown die needs a question. That it is a die at all was settled by its being thrown with the others. */
export function isDoubtful({ reading, chances, presence }: DieTrack): boolean {
  if (reading.doubt !== 'presence') return !reading.sure
  return presence < 0.5 || (chances[reading.face] ?? 0) < SURE_FACE
}
