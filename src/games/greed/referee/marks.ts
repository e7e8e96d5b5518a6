import { isLying, LIKELY_A_PIECE } from '../../../core/tracks'
import type { Mark } from '../../../protocol/view'
import { piecesIn } from '../pieces'
import { markDice, scoreRoll } from '../score'
import { type Book, type DiceMemory, faceInRecord } from './memory'
import { diceInPlay } from './spares'

/** Far more than can come between one throw and the next. */
const PLAYS_SEARCHED = 100

export function marks(memory: DiceMemory, book: Book): Mark[] {
  const [{ pieces }, { state, plays, questions }] = [memory, book]
  const latest = plays
    .slice(-PLAYS_SEARCHED)
    .reverse()
    .find(({ moves }) => piecesIn(moves).length)
  const faces = piecesIn(latest?.moves ?? [])
  const scoring = markDice(faces, state.phase === 'choose' ? scoreRoll(state.rules, state.roll).scoring : [])
  return diceInPlay(memory)
    .filter((die) => isLying(die) && (die.presence > LIKELY_A_PIECE || pieces[die.id]))
    .map(({ id, reading }) => {
      const face = faceInRecord(pieces[id], book)
      const piece = face && pieces[id]
      const inRoll = piece !== undefined && piece.seq === latest?.seq
      const sure = !questions.some((question) => piece && question.seq === piece.seq && question.piece === piece.index)
      return {
        box: reading.box,
        kind: 'die',
        value: face ?? reading.face,
        sure,
        piece,
        scoring: inRoll && scoring[piece.index],
        idle: !inRoll
      }
    })
}
