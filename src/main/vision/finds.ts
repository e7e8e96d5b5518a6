// One run of the locator, and the finds in its maps.

import { centreOf, scaled, sizeOf } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import { itemAt } from '../../util/lists'
import type { Networks } from './networks'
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

const STRIDE = 4
const UNIT = 32
const PADDING = 114
/** In the locator's pixels, on each side of a find. */
const SURROUNDINGS = 40
export const FAINTEST = 0.14

/** The locator takes sides that are multiples of 32. */
const padded = (side: number): number => side + (-side & 31)

function isPeak(heat: Float32Array, columns: number, cell: number): boolean {
  const column = cell % columns
  for (let down = -columns; down <= columns; down += columns)
    for (let across = column ? -1 : 0; across <= (column < columns - 1 ? 1 : 0); across++)
      if ((heat[cell + down + across] ?? -Infinity) > itemAt(heat, cell)) return false
  return true
}

function peaksIn(heat: Float32Array, columns: number): number[] {
  const floor = Math.log(FAINTEST / (1 - FAINTEST))
  const peaks: number[] = []
  for (let cell = 0; cell < heat.length; cell++)
    if ((heat[cell] ?? -Infinity) >= floor && isPeak(heat, columns, cell)) peaks.push(cell)
  return peaks
}

/** Each map of shapes comes as four of half the size, one for each cell of a square of four. */
function packedPlace(cell: number, columns: number, cells: number): number {
  const [row, column] = [Math.floor(cell / columns), cell % columns]
  return ((row % 2) * 2 + (column % 2)) * (cells / 4) + (row >> 1) * (columns / 2) + (column >> 1)
}

/** `corner` is where the input begins in the picture. */
async function findsIn(
  networks: Networks,
  input: Words,
  kinds: readonly Kind[],
  scale: number,
  corner: { left: number; top: number }
): Promise<Candidate[]> {
  const { width, height } = input
  const { heat, shapes } = await networks.locate(bytesOf(input), width, height)
  const [columns, cells] = [width / STRIDE, (width * height) / STRIDE ** 2]
  const found: Candidate[] = []
  for (const kind of kinds) {
    const plane = heat.subarray(KINDS.indexOf(kind) * cells, (KINDS.indexOf(kind) + 1) * cells)
    for (const cell of peaksIn(plane, columns)) {
      const place = packedPlace(cell, columns, cells)
      const shape = (channel: number): number => itemAt(shapes, (channel + (kind === 'card' ? 4 : 0)) * cells + place)
      const length = (channel: number): number => Math.exp(shape(channel)) * UNIT
      const x = ((cell % columns) + 0.5) * STRIDE + shape(0) * UNIT
      const y = (Math.floor(cell / columns) + 0.5) * STRIDE + shape(1) * UNIT
      const [left, top] = [corner.left * scale + x - length(2) / 2, corner.top * scale + y - length(3) / 2]
      const box = scaled([left, top, length(2), length(3)], 1 / scale)
      const axes = () => ({
        bearing: Math.atan2(shape(5), shape(4)) / 2,
        length: length(6) / scale,
        breadth: length(7) / scale
      })
      found.push({
        kind,
        box,
        score: 1 / (1 + Math.exp(-itemAt(plane, cell))),
        ...(kind === 'card' && { axes: axes() })
      })
    }
  }
  return found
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
