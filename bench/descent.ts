import { itemAt } from '../src/util/lists'

export interface Descent {
  /** Where the weights start, and what they are drawn towards. */
  expected: readonly number[]
  shrinkage: number
  steps: number
  rate: number
  momentum: number
}

/** Gradient descent. `slopesAt` gives the slope of the loss along each weight. The result has two decimal places. */
export function descend(
  { expected, shrinkage, steps, rate, momentum }: Descent,
  slopesAt: (weights: readonly number[]) => number[]
): number[] {
  let [weights, speeds] = [expected, expected.map(() => 0)]
  for (let step = 0; step < steps; step++) {
    const slopes = slopesAt(weights).map(
      (slope, at) => slope + shrinkage * (itemAt(weights, at) - itemAt(expected, at))
    )
    speeds = speeds.map((speed, at) => momentum * speed - rate * itemAt(slopes, at))
    weights = weights.map((weight, at) => weight + itemAt(speeds, at))
  }
  return weights.map((weight) => Number(weight.toFixed(2)))
}
