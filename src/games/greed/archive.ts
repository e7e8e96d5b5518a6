import { type Tally, tallied } from '../../core/tally'
import type { Archive, DiceState, Roll } from './state'

/** Enough for the last four turns of each of 24 players. Each step copies up to twice this many. */
const KEPT_IN_STATE = 100

const diceOf = (rolls: readonly Roll[]): Roll['dice'] => rolls.flatMap(({ dice }) => dice)

/** Moves old rolls and turns out of the way, so that a state stays small however long the game. */
export function archived(state: DiceState): DiceState {
  const { rolls, turns, archive: before } = state
  if (Math.max(rolls.length, turns.length) < 2 * KEPT_IN_STATE) return state
  const [oldRolls, oldTurns] = [rolls.slice(0, -KEPT_IN_STATE), turns.slice(0, -KEPT_IN_STATE)]
  const archive: Archive = {
    rolls: oldRolls,
    rollCount: (before?.rollCount ?? 0) + oldRolls.length,
    turnCount: (before?.turnCount ?? 0) + oldTurns.length,
    tally: tallied(oldTurns, diceOf(oldRolls), before?.tally),
    before
  }
  return { ...state, rolls: rolls.slice(-KEPT_IN_STATE), turns: turns.slice(-KEPT_IN_STATE), archive }
}

export const withoutArchive = (state: DiceState): DiceState =>
  state.archive ? { ...state, archive: { ...state.archive, rolls: [], before: undefined } } : state

export function allRolls({ rolls, archive }: DiceState): Roll[] {
  const parts = [rolls]
  for (let part = archive; part; part = part.before) parts.push(part.rolls)
  return parts.reverse().flat()
}

export const rollCount = ({ rolls, archive }: DiceState): number => rolls.length + (archive?.rollCount ?? 0)

export const turnCount = ({ turns, archive }: DiceState): number => turns.length + (archive?.turnCount ?? 0)

export const tallyOf = ({ turns, rolls, archive }: DiceState): Tally => tallied(turns, diceOf(rolls), archive?.tally)
