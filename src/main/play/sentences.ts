import { headline, typedPlay } from '../../core/describe'
import { gameOf, type State } from '../../core/game'
import type { Play } from '../../core/log'
import { type Phrase, sentence } from '../../core/phrase'
import { type Face, faceAloud } from '../../core/pieces'
import type { Notice } from '../../core/referee'
import type { Answer, Question, StoredEvent } from '../../protocol/events'
import type { Box } from '../../protocol/reading'
import type { OpenQuestion, ShownAnswer, ShownNotice } from '../../protocol/view'
import { attempt, Refusal } from '../../util/refusal'

const said = (phrase: Phrase, state: State): string => sentence(gameOf(state).wording, phrase, state)

function labelOf({ phrase, label, moves }: Answer, before: State): string {
  if (phrase) return said(phrase, before)
  if (label !== undefined) return label
  if (!moves.length) return 'That does not count'
  // A ruling on an earlier play can leave an answer that the rules no longer allow.
  const described = attempt(() => headline(before, moves))
  return described instanceof Refusal ? typedPlay(gameOf(before), moves) : described
}

const shownAnswers = (answers: readonly Answer[], before: State): ShownAnswer[] =>
  answers.map((answer) => ({ ...answer, label: labelOf(answer, before) }))

/** `before` is the game before the play that is asked about. */
export function shownQuestion(
  question: Question,
  before: State
): Omit<Question, 'others'> & Pick<OpenQuestion, 'text' | 'others'> {
  const text = question.phrase ? said(question.phrase, before) : (question.text ?? '')
  return { ...question, text, others: shownAnswers(question.others, before) }
}

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']

/** For people who are not looking at the screen: which piece is meant, and what it is being taken for. */
export function spokenQuestion(
  { text, piece }: Pick<OpenQuestion, 'text' | 'piece'>,
  { before, moves }: Play,
  boxes: readonly (Box | null)[]
): string {
  const { kindIn, shownIn } = gameOf(before).pieces
  const value = piece === undefined ? undefined : shownIn(moves)[piece]
  if (piece === undefined || value === undefined) return `${text} My best guess: ${headline(before, moves)}.`
  const [isDie, box, seen] = [kindIn(moves) === 'die', boxes[piece], boxes.filter((one) => one !== null)]
  const place = box && seen.length > 1 && PLACES[seen.filter(([x]) => x < box[0]).length]
  const which = place ? `The ${place} ${isDie ? 'die' : 'card'} from the left of the picture. ` : ''
  return `${which}${text} My best guess is ${isDie ? faceAloud(value as Face).one : value}.`
}

export function shownNotice(notice: Notice, state: State): ShownNotice {
  return { ...notice, text: said(notice.phrase, state), options: shownAnswers(notice.options, state) }
}

export const DIRECTORS_RULING = "Director's ruling."

export function shownNote({
  note,
  by
}: Pick<Extract<StoredEvent, { type: 'amend' }>, 'note' | 'by'>): string | undefined {
  return by === 'director' ? `${DIRECTORS_RULING} ${note ?? ''}`.trim() : note
}
