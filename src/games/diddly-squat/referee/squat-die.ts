import { askAboutDie } from '../../../core/die-doubts'
import type { Scorebook } from '../../../core/referee'
import type { DieReading } from '../../../protocol/reading'
import type { PieceId } from '../../../protocol/view'
import type { SquatMove, SquatState } from '../rules'
import { phrase } from '../wording'

const rollOf = ({ face }: DieReading): SquatMove[] => [{ type: 'die', value: Number(face) }]

/** Scores the roll that the table was waiting for. */
export function playDie(die: DieReading, book: Scorebook<SquatState, SquatMove>): PieceId {
  const moves = rollOf(die)
  const no = { phrase: phrase('put-down'), moves: [] }
  const wasItRolled = {
    phrase: phrase('was-it-rolled'),
    box: die.box,
    others: [{ phrase: phrase('rolled'), moves }, no]
  }
  const questions = !die.sure ? [{ ...askAboutDie(die, 0), others: [no] }] : die.tumbled ? [] : [wasItRolled]
  return { seq: book.play({ moves, boxes: [die.box], questions }), index: 0 }
}

/** A second roll before the bet may be the real one, if the die was only tossed to the dealer the first time. */
export function queryRoll(die: DieReading, book: Scorebook<SquatState, SquatMove>): PieceId | undefined {
  const [play, first] = [book.plays.at(-1), book.state.round.throws.at(-1)]
  if (play?.moves[0]?.type !== 'die' || Number(die.face) === first) return undefined
  const moves = rollOf(die)
  const others = [
    { phrase: phrase('new-roll', { die: Number(die.face) }), moves },
    { phrase: phrase('first-roll', { die: play.moves[0].value }), moves: play.moves }
  ]
  const questions = [{ phrase: phrase('which-roll'), box: die.box, others }]
  book.revise(play.seq, { moves, boxes: [die.box], questions })
  return { seq: play.seq, index: 0 }
}
