// OpenCV's build for the web has no vector instructions. These do its sums on two channels at once, several times as fast.

import { itemAt } from '../../util/lists'
import type { Picture } from './opencv'

/** RGBA pixels, one to a word. */
export interface Words {
  width: number
  height: number
  words: Int32Array
}

/** From a pixel of the result to a place in the source: x is `a·column + b·row + c`, and y is `d·column + e·row + f`. */
export type Affine = [a: number, b: number, c: number, d: number, e: number, f: number]

const ALTERNATE = 0x00ff00ff
const COLOURS = 0x00ffffff
const STEPS = 256
const HALF_A_STEP = 0x00800080

export const blankWords = (width: number, height: number): Words => ({
  width,
  height,
  words: new Int32Array(width * height)
})

export function wordsOf({ width, height, data }: Picture): Words {
  // Bytes from another process or from the data file can begin in the middle of a word.
  const { buffer, byteOffset } = data.byteOffset % 4 ? new Uint8Array(data) : data
  return { width, height, words: new Int32Array(buffer, byteOffset, width * height) }
}

/** `share` of the way from one pixel to the other, in 256ths. */
function mixed(one: number, other: number, share: number): number {
  const rest = STEPS - share
  const even = Math.imul(one & ALTERNATE, rest) + Math.imul(other & ALTERNATE, share) + HALF_A_STEP
  const odd = Math.imul((one >>> 8) & ALTERNATE, rest) + Math.imul((other >>> 8) & ALTERNATE, share) + HALF_A_STEP
  return ((even >>> 8) & ALTERNATE) | (odd & ~ALTERNATE)
}

/** Fills `result` bilinearly. Beyond the source, its edge is repeated. */
export function warpInto(result: Words, source: Words, [a, b, c, d, e, f]: Affine): void {
  const { words, width, height } = source
  if (!b && !d)
    return stretchInto(result, placesOf(result.width, c, a, width), placesOf(result.height, f, e, height), source)
  const [lastX, lastY] = [(width - 1) * STEPS, (height - 1) * STEPS]
  const { words: out, width: across, height: down } = result
  for (let row = 0; row < down; row++) {
    const [startX, startY] = [(b * row + c) * STEPS + 0.5, (e * row + f) * STEPS + 0.5]
    for (let column = 0; column < across; column++) {
      const x = Math.min(lastX, Math.max(0, (startX + a * STEPS * column) | 0))
      const y = Math.min(lastY, Math.max(0, (startY + d * STEPS * column) | 0))
      const above = (y >> 8) * width + (x >> 8)
      const below = y < lastY ? above + width : above
      const next = x < lastX ? 1 : 0
      const upper = mixed(words[above] ?? 0, words[above + next] ?? 0, x & 255)
      const lower = mixed(words[below] ?? 0, words[below + next] ?? 0, x & 255)
      out[row * across + column] = mixed(upper, lower, y & 255)
    }
  }
}

/** Where each of `count` pixels falls among the source's `side`, in 256ths. */
function placesOf(count: number, start: number, step: number, side: number): Int32Array {
  const places = new Int32Array(count)
  for (let at = 0; at < count; at++)
    places[at] = Math.min((side - 1) * STEPS, Math.max(0, (start + at * step) * STEPS + 0.5))
  return places
}

/** With no turn, each row of the source is stretched once, which is half the work. */
function stretchInto(result: Words, columns: Int32Array, rows: Int32Array, { words, width }: Words): void {
  const [across, out] = [columns.length, result.words]
  const isWholeRow = across === width && columns.every((x, at) => x === at * STEPS)
  const stretched = (row: number, into: Int32Array): Int32Array =>
    isWholeRow ? words.subarray(row * width, (row + 1) * width) : stretchRow(into, words, row * width, columns)
  // Neighbouring rows of the result share rows of the source, so the last odd one and even one are kept.
  const kept = [0, 1].map(() => ({ row: -1, pixels: new Int32Array(across) as Int32Array }))
  function sourceRow(row: number): Int32Array {
    const slot = itemAt(kept, row & 1)
    if (slot.row !== row) slot.pixels = stretched(row, slot.pixels)
    slot.row = row
    return slot.pixels
  }
  for (let row = 0; row < rows.length; row++) {
    const y = rows[row] ?? 0
    const upper = sourceRow(y >> 8)
    if (y & 255) mixRows(out, row * result.width, upper, sourceRow((y >> 8) + 1), y & 255)
    else out.set(upper, row * result.width)
  }
}

function stretchRow(into: Int32Array, words: Int32Array, start: number, columns: Int32Array): Int32Array {
  for (let column = 0; column < columns.length; column++) {
    const x = columns[column] ?? 0
    // Rounds up, so that a place on the last pixel reads nothing beyond it.
    into[column] = mixed(words[start + (x >> 8)] ?? 0, words[start + ((x + 255) >> 8)] ?? 0, x & 255)
  }
  return into
}

function mixRows(out: Int32Array, start: number, upper: Int32Array, lower: Int32Array, share: number): void {
  for (let column = 0; column < upper.length; column++)
    out[start + column] = mixed(upper[column] ?? 0, lower[column] ?? 0, share)
}

/** Fills the top left `across` by `down` of `result` with the whole source. Smooth down to half size. */
export function resizeInto(result: Words, across: number, down: number, source: Words): void {
  const spread = (count: number, side: number): Int32Array =>
    placesOf(count, (side / count - 1) / 2, side / count, side)
  stretchInto(result, spread(across, source.width), spread(down, source.height), source)
}

/** Each pixel of `result` is the mean of four of the source's. */
export function halveInto(result: Words, { words, width }: Words): void {
  const { words: out, width: across, height: down } = result
  for (let row = 0; row < down; row++)
    for (let to = row * across, from = row * 2 * width; to < (row + 1) * across; to++, from += 2) {
      const p = words[from] ?? 0
      const q = words[from + 1] ?? 0
      const r = words[from + width] ?? 0
      const s = words[from + width + 1] ?? 0
      const even = (p & ALTERNATE) + (q & ALTERNATE) + (r & ALTERNATE) + (s & ALTERNATE) + 0x00020002
      const odd =
        ((p >>> 8) & ALTERNATE) +
        ((q >>> 8) & ALTERNATE) +
        ((r >>> 8) & ALTERNATE) +
        ((s >>> 8) & ALTERNATE) +
        0x00020002
      out[to] = ((even >>> 2) & ALTERNATE) | ((odd << 6) & ~ALTERNATE)
    }
}

export const bytesOf = ({ words }: Words): Uint8Array =>
  new Uint8Array(words.buffer, words.byteOffset, words.byteLength)

/** Four pixels go into three words. */
export function withoutAlpha({ words }: Words): Uint8Array {
  const packed = new Int32Array(Math.ceil(words.length / 4) * 3)
  for (let from = 0, to = 0; to < packed.length; from += 4, to += 3) {
    const second = (words[from + 1] ?? 0) & COLOURS
    const third = (words[from + 2] ?? 0) & COLOURS
    packed[to] = ((words[from] ?? 0) & COLOURS) | (second << 24)
    packed[to + 1] = (second >> 8) | (third << 16)
    packed[to + 2] = (third >> 16) | ((words[from + 3] ?? 0) << 8)
  }
  return new Uint8Array(packed.buffer, 0, words.length * 3)
}
