import { median } from '../../../util/lists'

/** Bytes a pixel: red, green and blue of the glimpse, then of the table. */
export const PAIR = 6
export const COLOURS = 3
/** A prime, so that the samples do not line up in columns. */
const PIXELS_A_SAMPLE = 67
/** Keeps the noise in dark parts out of the ratio. */
const BLACK_LEVEL = 8
/** The network bears a lesser change by itself. A greater one is darkness, in which nothing of the table is left. */
const WORTH_RELIGHTING = { least: 1.08, most: 4 }

export const lightAt = (pair: Uint8Array, at: number): number =>
  (pair[at] ?? 0) + (pair[at + 1] ?? 0) + (pair[at + 2] ?? 0)

function gainOf(pair: Uint8Array, colour: number): number {
  const ratios: number[] = []
  for (let at = colour; at < pair.length; at += PAIR * PIXELS_A_SAMPLE)
    ratios.push(((pair[at] ?? 0) + BLACK_LEVEL) / ((pair[at + COLOURS] ?? 0) + BLACK_LEVEL))
  return median(ratios)
}

/** How much brighter the glimpse is than the remembered table, in each colour. */
export const gainsOf = (pair: Uint8Array): number[] => [0, 1, 2].map((colour) => gainOf(pair, colour))

/** Whether the glimpse is too dark to show the table. If it were learnt, the next one would seem to be far brighter. */
export const isBlackedOut = (gains: readonly number[]): boolean => Math.min(...gains) < 1 / WORTH_RELIGHTING.most

/** Lights the remembered table as most of the glimpse is lit, or a lamp that is switched would pass for a hand. */
export function relightTable(pair: Uint8Array, gains: readonly number[]): void {
  const change = Math.max(...gains.flatMap((gain) => [gain, 1 / gain]))
  if (change < WORTH_RELIGHTING.least || change > WORTH_RELIGHTING.most) return
  for (const [colour, gain] of gains.entries()) {
    const relit = Uint8ClampedArray.from({ length: 256 }, (_, level) => (level + BLACK_LEVEL) * gain - BLACK_LEVEL)
    for (let at = COLOURS + colour; at < pair.length; at += PAIR) pair[at] = relit[pair[at] ?? 0] ?? 0
  }
}
