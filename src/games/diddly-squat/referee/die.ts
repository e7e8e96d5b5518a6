import { askAboutDie, isDoubtful } from '../../../core/die-doubts'
import { looksThrown } from '../../../core/landing'
import { evidenceOfThrow } from '../../../core/thrown'
import { type DieTrack, isLying, LIKELY_A_PIECE } from '../../../core/tracks'
import { twinsOf } from '../../../core/twins'
import type { Question } from '../../../protocol/events'
import type { SquatMove } from '../rules'
import { phrase } from '../wording'
import { SECOND_LOOKS_MS } from './deal'
import type { SquatMemory } from './memory'
import type { Story } from './story'

/** In log odds. The table is waiting for a roll, so it takes little to believe in one. */
const EVIDENCE = { plain: -1.5, faint: -3.5, rolledAgain: 0.5 }

const LINGERED = 0.7
/** To the arrival network, odds of about 7 to 1. */
const SEEN_TO_ROLL = 0.4

const rollOf = ({ reading }: DieTrack): SquatMove => ({ type: 'die', value: Number(reading.face) })

/** It may have been fetched from off the table, where no twin is seen to leave. */
const cameByHand = (die: DieTrack): boolean =>
  (die.arrival?.handLingered ?? 0) - (die.arrival?.underCup ?? 0) > LINGERED && looksThrown(die) < SEEN_TO_ROLL

function doubtsAbout(die: DieTrack, plainlyThrown: boolean): Question[] {
  const putDown = { phrase: phrase('put-down'), moves: [] }
  if (isDoubtful(die)) return [{ ...askAboutDie(die.reading, 0), others: [putDown] }]
  const others = [{ phrase: phrase('rolled'), moves: [rollOf(die)] }, putDown]
  return plainlyThrown ? [] : [{ phrase: phrase('was-it-rolled'), box: die.reading.box, others }]
}

/** Adds each roll between two times, and returns when the one that counts came to rest. Play went on at `until`, if it is finite. */
export function tellRolls(story: Story, memory: SquatMemory, from: number, until: number): number | undefined {
  const dice = memory.dice.filter(({ since, presence }) => presence > LIKELY_A_PIECE && since > from && since < until)
  const evidence = (die: DieTrack): number => evidenceOfThrow(die, memory.dice)
  const plain = dice.filter((die) => evidence(die) > EVIDENCE.plain && !cameByHand(die))
  // If play has gone on, the die was rolled after all, however it looked.
  const fallback = dice.filter((die) => until < Infinity || evidence(die) > EVIDENCE.faint).slice(-1)
  const rolls = [...plain, ...fallback.filter((die) => plain.every(({ since }) => since < die.since))]
  const putDown = dice.at(-1)
  if (!rolls.length && putDown?.arrival && isLying(putDown) && !twinsOf(putDown, memory.dice).length) {
    const options = [{ phrase: phrase('rolled'), moves: [rollOf(putDown)] }]
    story.notice = { kind: 'aside', phrase: phrase('was-it-rolled'), box: putDown.reading.box, options }
  }
  for (const [index, die] of rolls.entries()) {
    const counts = !story.state.round.table.includes(Number(die.reading.face))
    const again = counts
      ? plain.filter((later) => later.since > die.since && evidence(later) > EVIDENCE.rolledAgain).at(-1)
      : undefined
    // A second roll before the bet may be the real one, if the die was only tossed to the dealer the first time.
    const redone =
      again && again.reading.face !== die.reading.face && !story.state.round.table.includes(Number(again.reading.face))
    const chosen = redone ? again : die
    const answers = [
      { phrase: phrase('new-roll', { die: Number(chosen.reading.face) }), moves: [rollOf(chosen)] },
      { phrase: phrase('first-roll', { die: Number(die.reading.face) }), moves: [rollOf(die)] }
    ]
    const questions = redone
      ? [{ phrase: phrase('which-roll'), box: chosen.reading.box, others: answers }]
      : doubtsAbout(die, plain.includes(die) || until < Infinity)
    if (!redone && questions.length && memory.time - die.since < SECOND_LOOKS_MS) return undefined
    story.add(`die ${index}`, rollOf(chosen), [chosen], questions)
    if (counts) return chosen.since
  }
  return undefined
}
