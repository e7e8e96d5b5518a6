// Letter dice in a game of pips, or the reverse, get one hint in place of a question for each.
import type { Notice } from '../../../core/referee'
import { type DieTrack, LIKELY_A_PIECE } from '../../../core/tracks'
import { phrase } from '../wording'
import type { DiceMemory } from './memory'

export const OTHER_DICE: Notice = { kind: 'question', phrase: phrase('other-dice', {}), options: [] }

/** One die alone may be misread. */
function areMostlyForeign(dice: readonly DieTrack[]): boolean {
  const foreign = dice.filter(({ reading }) => reading.foreign).length
  return foreign > 1 && foreign > dice.length / 2
}

const onTheTable = ({ tracks }: DiceMemory): DieTrack[] =>
  tracks.filter(({ status, presence }) => status !== 'gone' && presence > LIKELY_A_PIECE)

const newcomers = (memory: DiceMemory): DieTrack[] =>
  onTheTable(memory).filter(({ since }) => since > memory.settledUntil)

export const otherDiceHaveCome = (memory: DiceMemory): boolean => areMostlyForeign(newcomers(memory))

/** The hint stands until its dice have gone, or one of the right kind comes. */
export const hintStillHolds = (memory: DiceMemory): boolean =>
  memory.notice === OTHER_DICE &&
  onTheTable(memory).some(({ reading }) => reading.foreign) &&
  !newcomers(memory).some(({ reading }) => reading.sure)
