import type { Candidate } from '../finds'
import type { Opinion } from '../networks'

/** One reading of a piece that is being followed. */
export interface Look {
  time: number
  candidate: Candidate
  opinions: Opinion[]
  /** What this look alone makes of it. Undefined if it saw no piece. */
  mark?: string
  isSure: boolean
  clarity: number
  /** A hand or a cup was so near that it may have hidden a part of the face. */
  wasCrowded: boolean
  wasBlurred: boolean
}

/** Looks that are this much less clear than the best were in motion or half hidden, and have no say. */
const LESS_CLEAR = 0.12
/** One of many looks at a card can be sure by chance, so it does not silence this many that agree. */
const FEWEST_TO_OBJECT = 3

export function looksWithASay(all: readonly Look[]): Look[] {
  const wasPlainlySeen = all.some(({ isSure, wasCrowded, wasBlurred }) => isSure && !wasCrowded && !wasBlurred)
  const looks = all.filter(({ wasBlurred }) => !(wasBlurred && wasPlainlySeen))
  const best = Math.max(...looks.map(({ clarity }) => clarity))
  const clear = looks.filter(({ clarity }) => clarity >= best - LESS_CLEAR)
  const [lone] = clear
  if (!lone || clear.length > 1 || lone.candidate.kind !== 'card') return clear
  const others = looks.filter(({ mark }) => mark !== undefined && mark !== lone.mark)
  const objecting = others.filter((one) => others.filter(({ mark }) => mark === one.mark).length >= FEWEST_TO_OBJECT)
  return [lone, ...objecting]
}
