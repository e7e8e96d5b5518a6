// OpenCV's build for the web has no vector instructions. These do its sums on two channels at once, several times as fast.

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

/** `share` of the way from one pixel to the other, in 256ths. */
function mixed(one: number, other: number, share: number): number {
  const rest = STEPS - share
  const even = Math.imul(one & ALTERNATE, rest) + Math.imul(other & ALTERNATE, share) + HALF_A_STEP
  const odd = Math.imul((one >>> 8) & ALTERNATE, rest) + Math.imul((other >>> 8) & ALTERNATE, share) + HALF_A_STEP
  return ((even >>> 8) & ALTERNATE) | (odd & ~ALTERNATE)
}

/** Fills the top left `across` by `down` of `result`, bilinearly. Beyond the source, its edge is repeated. */
export function warpInto(result: Words, across: number, down: number, source: Words, [a, b, c, d, e, f]: Affine): void {
  const { words, width, height } = source
  const [lastX, lastY] = [(width - 1) * STEPS, (height - 1) * STEPS]
  const [out, stride] = [result.words, result.width]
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
      out[row * stride + column] = mixed(upper, lower, y & 255)
    }
  }
}

/** Fills the top left `across` by `down` of `result` with the whole source. Smooth down to half size. */
export function resizeInto(result: Words, across: number, down: number, source: Words): void {
  const [stepX, stepY] = [source.width / across, source.height / down]
  if (stepX !== 1 || stepY !== 1)
    return warpInto(result, across, down, source, [stepX, 0, (stepX - 1) / 2, 0, stepY, (stepY - 1) / 2])
  for (let row = 0; row < down; row++)
    result.words.set(source.words.subarray(row * across, (row + 1) * across), row * result.width)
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
