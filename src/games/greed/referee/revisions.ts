import type { DiceMemory } from './memory'

/** Dice that can be read need one revision now and then. More means that each new look is only another guess. */
const STEADY = { revisions: 2, withinMs: 10_000 }

export const withRevision = (memory: DiceMemory): DiceMemory => ({
  ...memory,
  revisedAt: [...memory.revisedAt, memory.time].slice(-STEADY.revisions)
})

export const keepsChangingItsMind = ({ revisedAt, time }: DiceMemory): boolean =>
  revisedAt.filter((at) => time - at < STEADY.withinMs).length >= STEADY.revisions
