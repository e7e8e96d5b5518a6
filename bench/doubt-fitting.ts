import { least, sum } from '../src/util/lists'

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
const EXPECTED: PresenceWeights = { locator: 1.3, reader: 1.3, bias: -1.6 }
const SHRINKAGE = 0.01
const [STEPS, RATE] = [4000, 0.2]
/** A mark that is wrong with no question costs as much as this many questions. */
const COST_OF_SILENCE = 8
/** None is lower, since a design unlike any in these photos can be misread with a confidence of 0.8. */
const THRESHOLDS = [0.85, 0.875, 0.9, 0.925, 0.95]

const rounded = (value: number): number => Number(value.toFixed(2))

/** Logistic regression, by gradient descent. */
export function fitPresence(finds: readonly Find[]): PresenceWeights {
  const weights = { ...EXPECTED }
  for (let step = 0; step < STEPS; step++) {
    const slope = { locator: 0, reader: 0, bias: 0 }
    for (const { locator, reader, isPiece } of finds) {
      const chance = 1 / (1 + Math.exp(-weights.locator * locator - weights.reader * reader - weights.bias))
      const error = (chance - Number(isPiece)) / finds.length
      slope.locator += error * locator
      slope.reader += error * reader
      slope.bias += error
    }
    for (const name of ['locator', 'reader', 'bias'] as const)
      weights[name] -= RATE * (slope[name] + SHRINKAGE * (weights[name] - EXPECTED[name]))
  }
  return { locator: rounded(weights.locator), reader: rounded(weights.reader), bias: rounded(weights.bias) }
}

/** The confidence from which a mark is taken without a question, at the least cost in questions and silent errors. */
export function fitSureMark(finds: readonly Find[]): number {
  const reads = finds.flatMap(({ read }) => read ?? [])
  const costAt = (threshold: number): number =>
    sum(reads.map(({ confidence, right }) => (confidence < threshold ? 1 : right ? 0 : COST_OF_SILENCE)))
  return least(THRESHOLDS, costAt) ?? 1
}
