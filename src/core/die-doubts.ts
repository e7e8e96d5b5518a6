import type { Question } from '../protocol/events'
import type { DieReading } from '../protocol/reading'
import { sum } from '../util/lists'
import { chanceOfItsFace, type DieTrack } from './tracks'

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
export function isDoubtful(die: DieTrack): boolean {
  const { reading, presence } = die
  if (reading.doubt !== 'presence') return !reading.sure
  return presence < 0.5 || chanceOfItsFace(die) < SURE_FACE
}

/** Where this share of the last dice were read with less than this chance, their design or the view is beyond the reader. */
const HARD = { share: 0.4, plainFace: 0.95, fewestDice: 5, lastDice: 12 }
/** A face with less than this chance is doubted where only this share are hard. */
const BARELY_READ = { face: 0.9, share: 0.25 }
/** The dice of one throw stop within this of each other. */
const ONE_THROW_MS = 2200

/** Only other faces count against it. A ring for a 1 may be a letter, which says nothing of how pips are counted. */
const isReadWith = (chance: number, die: DieTrack): boolean =>
  chanceOfItsFace(die) >= chance * sum(Object.values(die.chances))

const isPlainlyRead = (die: DieTrack): boolean => isReadWith(HARD.plainFace, die)

/** Later throws have no say, or they would raise questions about rolls that are over. */
function cameAmongHardDice(one: DieTrack, dice: readonly DieTrack[]): boolean {
  const telling = dice
    .filter((die) => die.since < one.since + ONE_THROW_MS && !die.awaitsFocus)
    .filter(({ reading }) => reading.sure || reading.doubt === 'mark')
    .slice(-HARD.lastDice)
  const hard = telling.filter((die) => !isPlainlyRead(die))
  const { share } = isReadWith(BARELY_READ.face, one) ? HARD : BARELY_READ
  return telling.length >= HARD.fewestDice && hard.length >= share * telling.length
}

/** Among dice that are hard to read, the reader is too easily sure, so only a plain face goes unquestioned. */
export const withHardDiceDoubted = (dice: readonly DieTrack[]): DieTrack[] =>
  dice.map((die) =>
    die.reading.sure && !isPlainlyRead(die) && cameAmongHardDice(die, dice)
      ? { ...die, reading: { ...die.reading, sure: false, doubt: 'mark' } }
      : die
  )
