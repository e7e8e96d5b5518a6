import { askAboutDie } from '../../../core/die-doubts'
import type { Scorebook } from '../../../core/referee'
import { range, without } from '../../../util/lists'
import { piecesIn, withPiece } from '../pieces'
import type { DiceMove, DiceState } from '../rules'
import { phrase } from '../wording'
import type { Judged } from './dice-findings'
import { type Seen, type Tracked, tracked, trackedAt } from './dice-tracking'

/**
 * A cocked, stray or doubtful die that is thrown again, turns up or comes clear belongs to the roll before.
 * If that is what happened, this revises the roll and returns the table as it now lies.
 */
export function completeLastRoll(
  seen: Seen[],
  best: Judged,
  table: Tracked[],
  book: Scorebook<DiceState, DiceMove>
): Tracked[] | undefined {
  const play = book.plays.at(-1)
  if (!play) return undefined
  const slots = range(piecesIn(play.moves).length).map((index) => {
    const before = table.find(({ piece }) => piece?.seq === play.seq && piece.index === index)
    const asked = book.questions.some(({ seq, piece }) => seq === play.seq && piece === index)
    return { index, before, asked, now: before && seen.find((die) => trackedAt([before], die)) }
  })
  const vacated = slots.filter(({ now }) => !now)
  const asked = slots.filter((slot) => slot.asked)
  // The players may know that a die is cocked when the camera did not.
  const legalNextRoll = best.decisions[0] && !best.decisions[0].stray
  const unflagged = !asked.length && !legalNextRoll && vacated.length === 1 && vacated[0]!.before
  const open = unflagged ? vacated : asked
  if (!open.length || without(vacated, open).length) return undefined

  const others = without(
    table,
    open.flatMap(({ before }) => before ?? [])
  )
  const arrivals = seen.filter((die) => !trackedAt(others, die) && !open.some(({ now }) => now === die))
  if (arrivals.length !== vacated.length || arrivals.some((die) => die.inStrip && !die.tumbled)) return undefined
  if (unflagged && (!arrivals[0]!.tumbled || arrivals[0]!.inStrip || arrivals[0]!.face === unflagged.face))
    return undefined
  if (legalNextRoll && open.every(({ before }) => before?.doubt === 'mark')) return undefined
  const dice = open.map((slot) => ({ index: slot.index, die: slot.now ?? arrivals[vacated.indexOf(slot)]! }))
  if (!arrivals.length && !dice.some(({ die }) => die.sure)) return undefined

  const moves = dice.reduce((so, { index, die }) => withPiece(so, index, die.face), play.moves)
  const questions = dice.flatMap(({ index, die }) => (die.sure ? [] : [askAboutDie(die, index)]))
  if (unflagged) {
    const answers = [
      { phrase: phrase('was-cocked'), moves },
      { phrase: phrase('first-roll-stands'), moves: play.moves }
    ]
    questions.unshift({
      phrase: phrase('same-roll'),
      box: arrivals[0]!.box,
      others: answers
    })
  }
  const boxes = slots.map(({ index, now }) => (dice.find((one) => one.index === index)?.die ?? now!).box)
  book.revise(play.seq, { moves, boxes, questions })
  return [...others, ...dice.map(({ index, die }) => tracked(die, { seq: play.seq, index }))]
}
