import { CARD_NUMBERS, PIP_FACES } from '../../core/pieces'
import { clamp } from '../../protocol/geometry'
import type { Example } from '../../protocol/reading'
import { itemAt, range, sum } from '../../util/lists'
import type { Angle } from './crops'
import { inkOf } from './ink'
import { type Networks, type Opinion, softmax } from './networks'
import { cv, withMats } from './opencv'
import { cropsOf } from './patches'

export type Family = Example['family']

/** What a taught set makes of a piece, and how far that outweighs the stock model, from 0 to 1. */
export interface Recognition {
  chances: Record<string, number>
  weight: number
}

export type Taught = Partial<Record<Family, (opinion: Opinion) => Recognition>>

const DIE_VIEWS: Angle[] = range(12).map((index) => ({ degrees: index * 30, zoom: itemAt([1, 0.92, 1.08], index % 3) }))
const CARD_VIEWS: Angle[] = range(6).map((index) => ({
  degrees: (index % 2) * 180 + itemAt([0, 7, -7], index % 3),
  zoom: 1
}))
const DEEP_FEATURES = 256
const REACH = 0.3
const INK_REACH = 0.45
const RIDGE = 0.02
/** Until every mark has been seen, a piece may be an unseen twin of an example: the set changes the guess, but asks. */
const PARTLY_TAUGHT = 0.7

function normalised(features: Float32Array): Float32Array {
  const [deep, middle] = [features.subarray(0, DEEP_FEATURES), features.subarray(DEEP_FEATURES)].map((part) => {
    const mean = sum([...part]) / part.length
    const centred = part.map((value) => value - mean)
    const length = Math.hypot(...centred) * Math.SQRT2 || 1
    return centred.map((value) => value / length)
  })
  return Float32Array.from([...(deep ?? []), ...(middle ?? [])])
}

interface Look {
  shape: Float32Array
  ink: number[]
}

const lookOf = ({ features, crop }: Opinion): Look => ({ shape: normalised(features), ink: inkOf(crop) })

/** The reader was taught to ignore a letter's ink, and a user's set may differ in nothing else. */
function likeness({ shape: a, ink }: Look, { shape: b, ink: otherInk }: Look): number {
  let cosine = 0
  for (let at = 0; at < a.length; at++) cosine += (a[at] ?? 0) * (b[at] ?? 0)
  const inkGap = Math.hypot(...ink.map((value, index) => value - itemAt(otherInk, index)))
  return Math.exp((cosine - 1) / REACH - (inkGap / INK_REACH) ** 2)
}

/** Kernel ridge regression: it tells near-twins apart, and fades to nothing for a piece unlike any example. */
async function learnFamily(
  networks: Networks,
  examples: Example[],
  views: Angle[],
  marks: number
): Promise<NonNullable<Taught[Family]>> {
  const crops = examples.flatMap(({ patch }) => cropsOf(patch, views))
  const points = (await networks.judge(crops)).map(lookOf)
  const labels = [...new Set(examples.map(({ label }) => label))]
  const targets = examples.flatMap(({ label }) => views.flatMap(() => labels.map((one) => Number(one === label))))
  const kernel = points.flatMap((a) => points.map((b) => likeness(a, b) + (a === b ? RIDGE : 0)))
  const weights = withMats((mats) => {
    const matrix = (values: number[]) =>
      mats.own(cv.matFromArray(points.length, values.length / points.length, cv.CV_64F, values))
    const solution = mats.blank()
    cv.solve(matrix(kernel), matrix(targets), solution, cv.DECOMP_CHOLESKY)
    return solution.data64F.slice()
  })
  const trust = labels.length === marks ? 1 : PARTLY_TAUGHT
  return (opinion) => {
    const piece = lookOf(opinion)
    const near = points.map((point) => likeness(point, piece))
    const scores = labels.map((_, column) =>
      sum(near.map((value, row) => value * itemAt(weights, row * labels.length + column)))
    )
    const chances = softmax(scores.map((score) => score * 14))
    return {
      chances: Object.fromEntries(labels.map((label, index) => [label, itemAt(chances, index)])),
      weight: clamp((sum(scores) - 0.45) / 0.25, 0, trust)
    }
  }
}

export async function learn(networks: Networks, examples: readonly Example[]): Promise<Taught> {
  const taught: Taught = {}
  for (const family of new Set(examples.map((example) => example.family))) {
    const shown = examples.filter((example) => example.family === family)
    const [views, marks] = family === 'cards' ? [CARD_VIEWS, 2 * CARD_NUMBERS.length] : [DIE_VIEWS, PIP_FACES.length]
    taught[family] = await learnFamily(networks, shown, views, marks)
  }
  return taught
}
