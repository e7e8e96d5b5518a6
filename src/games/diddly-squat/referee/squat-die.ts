import type { DieReading } from '../../../protocol/reading'
import type { PieceId } from '../../../protocol/view'
import type { Move } from '../../../core/game'
import type { SquatState } from '../rules'
import { askAboutDie, type Scorebook } from '../../../core/referee'

const rollOf = ({ face }: DieReading): Move[] => [{ type: 'die', value: Number(face) }]

/** Scores the roll that the table was waiting for. */
export function playDie(die: DieReading, book: Scorebook<SquatState>): PieceId {
  const moves = rollOf(die)
  const no = { label: 'It was only put down', moves: [] }
  const wasItRolled = {
    text: 'Was the die rolled?',
    box: die.box,
    others: [{ label: 'Yes, it was rolled', moves }, no]
  }
  const questions = !die.sure ? [{ ...askAboutDie(die, 0), others: [no] }] : die.tumbled ? [] : [wasItRolled]
  return { seq: book.play({ moves, boxes: [die.box], questions }), index: 0 }
}

/** A second roll before the bet may be the real one, if the die was only tossed to the dealer the first time. */
export function queryRoll(die: DieReading, book: Scorebook<SquatState>): PieceId | undefined {
  const [play, first] = [book.plays.at(-1), book.state.round.throws.at(-1)]
  if (play?.moves[0]?.type !== 'die' || Number(die.face) === first) return undefined
  const moves = rollOf(die)
  const others = [
    { label: `The new ${die.face}`, moves },
    { label: `The first ${first}`, moves: play.moves }
  ]
  const questions = [{ text: 'The die was rolled again. Which roll counts?', box: die.box, others }]
  book.revise(play.seq, { moves, boxes: [die.box], questions })
  return { seq: play.seq, index: 0 }
}
