import { gap, scaled } from '../../protocol/geometry'
import { MOST_PIECES } from '../../protocol/reading'
import { itemAt, median, range } from '../../util/lists'
import type { Candidate } from './finds'
import { cv, type Mat, type Mats, withMats } from './opencv'
import type { Pyramid } from './pyramid'
import { bytesOf, type Words } from './resampling'
import type { Taught } from './taught'

type Teachable = 'die' | 'card'

const SIDE = 320
/** Of 255, in whichever colour differs most from the table's. Shadows and weave differ by less. */
const STANDS_OUT = 45
/** In pixels of the small picture. */
const SMALLEST_SIDE = 9
/** The share of its smallest rectangle that a piece fills. A die seen from a corner fills three quarters. */
const FILLS = { die: 0.72, card: 0.85 }
/** Length over breadth. */
const SHAPE = { die: [1, 1.4], card: [1.15, 2] } as const
/** In sides of a die. Its box is of one size however it is turned, so that it looks as it did when it was taught. */
const DIE_BOX = 1.2
/** The locator is blind to such a design, so its silence must not count against the find. */
const NO_OPINION = 0.5
/** Below this score, an outline gives a truer box than the locator does. */
export const CLEARLY_LOCATED = 0.3
/** In widths. */
const SAME_FIND = 0.4

/** Marks whatever differs from the commonest colour, which is taken to be the table's. */
function maskOf(mats: Mats, pixels: Words): Mat {
  const [data, rows, cols] = [bytesOf(pixels), pixels.height, pixels.width]
  const samples = range(400).map((index) => Math.floor((index / 400) * rows * cols) * 4)
  const [red = 0, green = 0, blue = 0] = range(3).map((channel) =>
    median(samples.map((at) => itemAt(data, at + channel)))
  )
  const marks = new Uint8Array(rows * cols)
  for (let pixel = 0, at = 0; pixel < marks.length; pixel++, at += 4) {
    const inRed = Math.abs((data[at] ?? 0) - red)
    const most = Math.max(inRed, Math.abs((data[at + 1] ?? 0) - green), Math.abs((data[at + 2] ?? 0) - blue))
    marks[pixel] = most > STANDS_OUT ? 255 : 0
  }
  const mask = mats.of({ width: cols, height: rows, data: marks })
  cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, mats.own(cv.Mat.ones(3, 3, cv.CV_8U)))
  return mask
}

function shapedAs(kind: Teachable, outline: Mat, mask: Mat, scale: number): Candidate[] {
  const [{ center, size, angle }, { x, y, width, height }] = [cv.minAreaRect(outline), cv.boundingRect(outline)]
  const [breadth, length] = [Math.min(size.width, size.height), Math.max(size.width, size.height)]
  const isCut = x < 1 || y < 1 || x + width >= mask.cols || y + height >= mask.rows
  const fills = cv.contourArea(outline) >= FILLS[kind] * breadth * length
  const isShaped = length >= SHAPE[kind][0] * breadth && length <= SHAPE[kind][1] * breadth
  if (isCut || breadth < SMALLEST_SIDE || !fills || !isShaped) return []
  if (kind === 'die') {
    const side = length * DIE_BOX
    return [{ kind, box: scaled([center.x - side / 2, center.y - side / 2, side, side], 1 / scale), score: NO_OPINION }]
  }
  const bearing = ((size.width < size.height ? angle + 90 : angle) * Math.PI) / 180
  const axes = { bearing, length: length / scale, breadth: breadth / scale }
  return [{ kind, box: scaled([x, y, width, height], 1 / scale), score: NO_OPINION, axes }]
}

/**
 * Things of a piece's shape that stand out from a plain table. This finds a design that the locator has never seen.
 * Each counts only if the reader or a taught set knows it.
 */
export function standouts(pyramid: Pyramid, kinds: readonly Teachable[]): Candidate[] {
  if (!kinds.length) return []
  const { pixels, scale } = pyramid.level(SIDE / Math.max(pyramid.width, pyramid.height))
  return withMats((mats) => {
    const [mask, outlines] = [maskOf(mats, pixels), new cv.MatVector()]
    try {
      cv.findContours(mask, outlines, mats.blank(), cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE)
      return range(outlines.size())
        .map((index) => mats.own(outlines.get(index)))
        .flatMap((outline) => kinds.flatMap((kind) => shapedAs(kind, outline, mask, scale)))
    } finally {
      outlines.delete()
    }
  })
}

/** Adds whatever the locator passed over and may be a piece of a taught set. */
export function withTaughtPieces(
  found: readonly Candidate[],
  pyramid: Pyramid,
  kinds: readonly Candidate['kind'][],
  taught: Taught
): Candidate[] {
  const isTaught = (kind: Teachable): boolean =>
    kinds.includes(kind) && Boolean(kind === 'card' ? taught.cards : (taught.greed ?? taught.pips))
  const isAt = (one: Candidate, others: readonly Candidate[]): boolean =>
    others.some((other) => other.kind === one.kind && gap(one.box, other.box) < SAME_FIND)
  const clear = found.filter(({ score }) => score > CLEARLY_LOCATED)
  const missed = standouts(pyramid, (['die', 'card'] as const).filter(isTaught)).filter((one) => !isAt(one, clear))
  return [...found.filter((one) => clear.includes(one) || !isAt(one, missed)), ...missed].slice(0, MOST_PIECES)
}
