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

/** One look can be sure of another face, if the die still rocks or an unmarked fingertip hides a pip. */
function withoutALoneDissent(looks: readonly Look[]): Look[] {
  const alike = (one: Look): Look[] => looks.filter(({ mark }) => mark === one.mark)
  const agreed = looks.find((one) => alike(one).filter(({ isSure }) => isSure).length > 1)
  return agreed && alike(agreed).length === looks.length - 1 ? alike(agreed) : [...looks]
}

export function looksWithASay(all: readonly Look[]): Look[] {
  const wasPlainlySeen = all.some(({ isSure, wasCrowded, wasBlurred }) => isSure && !wasCrowded && !wasBlurred)
  const looks = all.filter(({ wasBlurred }) => !(wasBlurred && wasPlainlySeen))
  const best = Math.max(...looks.map(({ clarity }) => clarity))
  const clear = looks.filter(({ clarity }) => clarity >= best - LESS_CLEAR)
  const [lone] = clear
  if (lone?.candidate.kind === 'die') return withoutALoneDissent(clear)
  if (!lone || clear.length > 1 || lone.candidate.kind !== 'card') return clear
  const others = looks.filter(({ mark }) => mark !== undefined && mark !== lone.mark)
  const objecting = others.filter((one) => others.filter(({ mark }) => mark === one.mark).length >= FEWEST_TO_OBJECT)
  return [lone, ...objecting]
}
