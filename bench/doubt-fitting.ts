import { least, sum } from '../src/util/lists'
import { descend } from './descent'

/** Something that the locator found, with what each network said of it as log odds. */
export interface Find {
  locator: number
  reader: number
  isPiece: boolean
  read?: { confidence: number; right: boolean }
}

export interface PresenceWeights {
  locator: number
  reader: number
  bias: number
}

/** The networks have seen tables like these and no user's, so the fit is drawn towards giving each an equal say. */
const DESCENT = { expected: [1.3, 1.3, -1.6], shrinkage: 0.01, steps: 4000, rate: 0.2, momentum: 0 }
/** A mark that is wrong with no question costs as much as this many questions. */
const COST_OF_SILENCE = 8
/** None is lower, since a design unlike any in these photos can be misread with a confidence of 0.8. */
const THRESHOLDS = [0.85, 0.875, 0.9, 0.925, 0.95]

/** Logistic regression. */
export function fitPresence(finds: readonly Find[]): PresenceWeights {
  const [locator = 0, reader = 0, bias = 0] = descend(DESCENT, ([ofLocator = 0, ofReader = 0, ofBias = 0]) => {
    const slope = { locator: 0, reader: 0, bias: 0 }
    for (const find of finds) {
      const chance = 1 / (1 + Math.exp(-ofLocator * find.locator - ofReader * find.reader - ofBias))
      const error = (chance - Number(find.isPiece)) / finds.length
      slope.locator += error * find.locator
      slope.reader += error * find.reader
      slope.bias += error
    }
    return [slope.locator, slope.reader, slope.bias]
  })
  return { locator, reader, bias }
}

/** The confidence from which a mark is taken without a question, at the least cost in questions and silent errors. */
export function fitSureMark(finds: readonly Find[]): number {
  const reads = finds.flatMap(({ read }) => read ?? [])
  const costAt = (threshold: number): number =>
    sum(reads.map(({ confidence, right }) => (confidence < threshold ? 1 : right ? 0 : COST_OF_SILENCE)))
  return least(THRESHOLDS, costAt) ?? 1
}
