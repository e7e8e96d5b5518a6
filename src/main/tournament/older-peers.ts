import { start } from '../../core/game'
import { LONGEST_NOTE, LONGEST_SENTENCE, type Question, type StoredEvent } from '../../protocol/events'
import { DIRECTORS_RULING, shownNote, shownQuestion } from '../play/sentences'
import type { Session } from '../play/session'
import { subjectOf } from '../play/questions'

// A peer on format 1 needs English where format 2 has codes, and ignores the codes. So both go on the wire, and a peer on
// format 2 drops the English again, which leaves it with the very event that was stored, and the same fingerprint.

/** What each side says of itself in its messages. A peer that says nothing is on format 1. */
export const FORMAT = 3
/** A peer on format 1 ignores a whole message if one play in it is longer. */
export const MOST_MOVES_IN_FORMAT_1 = 4

/** Applies `change` to the questions that have codes. Those stored in format 1 stay as they are. */
function withCodedQuestions(event: StoredEvent, change: (question: Question) => Question): StoredEvent {
  if (!('questions' in event) || !event.questions) return event
  return { ...event, questions: event.questions.map((question) => (question.phrase ? change(question) : question)) }
}

export function withEnglish(event: StoredEvent, seq: number, { plays, record }: Session): StoredEvent {
  const worded = withCodedQuestions(event, (question) => {
    const before = plays.find((play) => play.seq === subjectOf(event, seq))?.before ?? start(record.setup)
    const { text, others } = shownQuestion(question, before)
    return {
      ...question,
      text: text.slice(0, LONGEST_SENTENCE),
      others: others.map((answer) => ({ ...answer, label: answer.label.slice(0, LONGEST_SENTENCE) }))
    }
  })
  return worded.type === 'amend' && worded.by ? { ...worded, note: shownNote(worded) } : worded
}

export function withoutEnglish(event: StoredEvent): StoredEvent {
  const coded = withCodedQuestions(event, (question) => ({
    ...question,
    text: undefined,
    others: question.others.map((answer) => ({ ...answer, label: undefined }))
  }))
  return coded.type === 'amend' && coded.by ? { ...coded, note: directorsOwnWords(coded.note) } : coded
}

/** The note of a ruling as it is sent. */
export const signedNote = (note: string): string => `${DIRECTORS_RULING} ${note.trim()}`.slice(0, LONGEST_NOTE).trim()

export const directorsOwnWords = (signed = ''): string | undefined =>
  (signed.startsWith(DIRECTORS_RULING) ? signed.slice(DIRECTORS_RULING.length) : signed)
    .trim()
    .slice(0, LONGEST_NOTE - DIRECTORS_RULING.length - 1)
    .trim() || undefined

/** Starts a ruling's id. A call's is in hex, and a question's starts with a digit. */
export const RULING_MARK = 'r'

/** A table on format 1 does not say who amended its game, but it does name the ruling. */
export const isRuling = (event: StoredEvent): boolean =>
  event.type === 'amend' && Boolean(event.by ?? event.settles?.some((id) => id.startsWith(RULING_MARK)))
