import { type Belief, isBeliefIn } from '../../../core/reconcile'
import type { Finding } from '../../../core/referee'
import type { DiceMove } from '../state'
import type { DiceMemory } from './memory'

/** Dice that can be read need one revision now and then. More means that each new look is only another guess. */
const STEADY = { revisions: 2, withinMs: 10_000 }

/** Whether a recorded play is no longer believed, or one of its dice has come into doubt. */
export const changesItsMind = (
  { recorded }: DiceMemory,
  beliefs: readonly Belief<DiceMove>[],
  findings: readonly Finding<DiceMove>[]
): boolean =>
  recorded.some((play) => !beliefs.some((one) => isBeliefIn(play, one))) ||
  findings.some(({ type, questions }) => type === 'revision' && questions.some(({ piece }) => piece !== undefined))

export const withRevision = (memory: DiceMemory): DiceMemory => ({
  ...memory,
  revisedAt: [...memory.revisedAt, memory.time].slice(-STEADY.revisions)
})

export const keepsChangingItsMind = ({ revisedAt, time }: DiceMemory): boolean =>
  revisedAt.filter((at) => time - at < STEADY.withinMs).length >= STEADY.revisions
