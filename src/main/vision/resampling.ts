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
function placesOf(count: number, side: number): Int32Array {
  const step = side / count
  return new Int32Array(count).map((_, at) =>
    Math.min((side - 1) * STEPS, Math.max(0, (at * step + (step - 1) / 2) * STEPS + 0.5))
  )
}

/** Fills the top left `across` by `down` of `result` with the whole source. Smooth down to half size. */
export function resizeInto(result: Words, across: number, down: number, { words, width, height }: Words): void {
  const [columns, out] = [placesOf(across, width), result.words]
  function stretched(row: number, into: Int32Array): Int32Array {
    if (across === width) return words.subarray(row * width, (row + 1) * width)
    for (let column = 0; column < across; column++) {
      const x = columns[column] ?? 0
      const left = row * width + (x >> 8)
      into[column] = mixed(words[left] ?? 0, words[left + (x & 255 ? 1 : 0)] ?? 0, x & 255)
    }
    return into
  }
  // Neighbouring rows of the result share rows of the source, so the last odd one and even one are kept.
  const kept = [0, 1].map(() => ({ row: -1, pixels: new Int32Array(across) as Int32Array }))
  function sourceRow(row: number): Int32Array {
    const slot = itemAt(kept, row & 1)
    if (slot.row !== row) Object.assign(slot, { row, pixels: stretched(row, slot.pixels) })
    return slot.pixels
  }
  placesOf(down, height).forEach((y, row) => {
    const [upper, share, start] = [sourceRow(y >> 8), y & 255, row * result.width]
    if (!share) return out.set(upper, start)
    const lower = sourceRow((y >> 8) + 1)
    for (let column = 0; column < across; column++)
      out[start + column] = mixed(upper[column] ?? 0, lower[column] ?? 0, share)
  })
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

export function withoutAlpha({ words }: Words): Uint8Array {
  const rgb = new Uint8Array(words.length * 3)
  for (let at = 0; at < words.length; at++) {
    const pixel = words[at] ?? 0
    rgb[at * 3] = pixel
    rgb[at * 3 + 1] = pixel >> 8
    rgb[at * 3 + 2] = pixel >> 16
  }
  return rgb
}
