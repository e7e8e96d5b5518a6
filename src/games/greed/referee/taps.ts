import type { Tap } from '../../../core/referee'
import type { DiceMove } from '../state'
import { acceptTable, type Book, type DiceMemory, settle } from './memory'
import { HELD_UP, RESTLESS } from './notices'
import { PATIENCE_MS } from './patience'

/** None of these stands for a throw, so one that is made while the camera weighs a throw must not lose it. */
const BETWEEN_THROWS: readonly DiceMove['type'][] = ['stick', 'keep', 'take', 'adjust', 'join', 'time']

/** A throw waits this long at the most from when its first die stops. */
const UNSCORED_MS = 2 * PATIENCE_MS.underHand

const settleAll = (memory: DiceMemory): DiceMemory => ({
  ...settle(memory, memory.recorded.length),
  weighed: undefined
})

/** An undo takes back what was scored, and says nothing of a throw that has landed since. */
function acceptAllButANewThrow(memory: DiceMemory): DiceMemory {
  const settled = settleAll(memory)
  return { ...settled, settledUntil: Math.max(settled.settledUntil, memory.time - UNSCORED_MS) }
}

/** The table is accepted only when the players have entered what lies there, or answered a notice of it. */
export function tapped(memory: DiceMemory, tap: Tap, { plays }: Book): DiceMemory {
  const answersANotice = memory.notice !== undefined && ![HELD_UP, RESTLESS].includes(memory.notice)
  if (tap === 'dismissal' && !answersANotice)
    return memory.notice ? { ...memory, excusedAt: memory.time, notice: undefined } : memory
  if (tap === 'step' && !answersANotice) return acceptAllButANewThrow(memory)
  const isBetweenThrows = tap === 'play' && plays.at(-1)?.moves.every(({ type }) => BETWEEN_THROWS.includes(type))
  return tap === 'correction' || (isBetweenThrows && !answersANotice) ? settleAll(memory) : acceptTable(memory)
}
