// One run of the locator, and the finds in its maps.

import { centreOf, scaled, sizeOf } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import type { Networks } from './networks'
import { type Peak, peaksIn } from './peaks'
import type { Pyramid } from './pyramid'
import { blankWords, bytesOf, resizeInto, warpInto, type Words, wordsOf } from './resampling'
import { withScratch } from './scratch'

const KINDS = ['die', 'card', 'chip'] as const
export type Kind = (typeof KINDS)[number]

export interface Candidate {
  kind: Kind
  box: Box
  score: number
  /** A card's long axis, and its sides. */
  axes?: { bearing: number; length: number; breadth: number }
}

/** The locator's score for a piece that nothing hides. */
export const PLAINLY_SEEN = 0.6
/** Its score for one that another hides a part of. */
export const CLEARLY_FOUND = 0.4

const STRIDE = 4
const UNIT = 32
const PADDING = 114
/** In the locator's pixels, on each side of a find. */
const SURROUNDINGS = 40
export const FAINTEST = 0.14

/** The locator takes sides that are multiples of 32. */
const padded = (side: number): number => side + (-side & 31)

/** `corner` is where the input begins in the picture. */
async function findsIn(
  networks: Networks,
  input: Words,
  kinds: readonly Kind[],
  scale: number,
  corner: { left: number; top: number }
): Promise<Candidate[]> {
  const { width, height } = input
  const floor = Math.log(FAINTEST / (1 - FAINTEST))
  const outputs = await networks.locate(bytesOf(input), width, height, floor)
  function findAt(kind: Kind, peak: Peak): Candidate {
    const shape = (channel: number): number => peak.shape(channel + (kind === 'card' ? 4 : 0))
    const length = (channel: number): number => Math.exp(shape(channel)) * UNIT
    const x = (peak.column + 0.5) * STRIDE + shape(0) * UNIT
    const y = (peak.row + 0.5) * STRIDE + shape(1) * UNIT
    const [left, top] = [corner.left * scale + x - length(2) / 2, corner.top * scale + y - length(3) / 2]
    const axes = () => ({
      bearing: Math.atan2(shape(5), shape(4)) / 2,
      length: length(6) / scale,
      breadth: length(7) / scale
    })
    return {
      kind,
      box: scaled([left, top, length(2), length(3)], 1 / scale),
      score: 1 / (1 + Math.exp(-peak.heat)),
      ...(kind === 'card' && { axes: axes() })
    }
  }
  const cells = { columns: width / STRIDE, rows: height / STRIDE }
  return kinds.flatMap((kind) => peaksIn(outputs, cells, KINDS.indexOf(kind), floor).map((peak) => findAt(kind, peak)))
}

export async function findsInWhole(
  networks: Networks,
  pyramid: Pyramid,
  kinds: readonly Kind[],
  scale: number
): Promise<Candidate[]> {
  const scaledSide = (side: number): number => Math.max(1, Math.round(side * scale))
  const [width, height] = [scaledSide(pyramid.width), scaledSide(pyramid.height)]
  const sides = { width: padded(width), height: padded(height) }
  const found = await withScratch(sides.width * sides.height * 4, (bytes) => {
    const input = wordsOf({ ...sides, data: bytes.fill(PADDING) })
    resizeInto(input, width, height, pyramid.level(scale).pixels)
    return findsIn(networks, input, kinds, scale, { left: 0, top: 0 })
  })
  return found.filter(({ box }) => centreOf(box)[0] <= pyramid.width && centreOf(box)[1] <= pyramid.height)
}

/** Finds of the same kind in a small square round one. */
export function findsNear(
  networks: Networks,
  pyramid: Pyramid,
  { kind, box }: Candidate,
  scale: number
): Promise<Candidate[]> {
  const side = padded(Math.ceil(sizeOf(box) * scale) + SURROUNDINGS * 2)
  const [x, y] = centreOf(box)
  const [left, top] = [x - side / scale / 2, y - side / scale / 2]
  const level = pyramid.level(scale)
  const step = level.scale / scale
  const start = (edge: number): number => edge * level.scale + (step - 1) / 2
  const input = blankWords(side, side)
  warpInto(input, level.pixels, [step, 0, start(left), 0, step, start(top)])
  return findsIn(networks, input, [kind], scale, { left, top })
}
