import type { Glimpse } from '../../../protocol/reading'
import { CELL, type Cells, type Grid } from './grid'

/** A glimpse in logarithms, where a change of light adds the same to every pixel. A step is about 1%. */
export interface Tones {
  width: number
  height: number
  /** Red, green and blue. */
  data: Uint8Array
}

/** Keeps the noise in dark parts from counting for more than that in bright ones. */
const BLACK_LEVEL = 30
const TONE_OF = Uint8Array.from({ length: 256 }, (_, level) => Math.round(100 * Math.log(1 + level / BLACK_LEVEL)))

/** How unevenly a cell's tones must change. Bands, exposure and soft shadows change a cell evenly. */
const UNEVEN_CHANGE = 24
/** The mean difference in tone that a sensor's noise exceeds, and a repeated frame does not. */
const SENSOR_NOISE = 0.35

const NOISE_SAMPLED_EVERY = 61

export function tonesOf({ width, height, data: pixels }: Glimpse): Tones {
  const data = new Uint8Array(width * height * 3)
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = TONE_OF[pixels[from] ?? 0] ?? 0
    data[to + 1] = TONE_OF[pixels[from + 1] ?? 0] ?? 0
    data[to + 2] = TONE_OF[pixels[from + 2] ?? 0] ?? 0
  }
  return { width, height, data }
}

export function hasChanged(
  { columns }: Grid,
  cell: number,
  { data: before }: Tones,
  { data: now, width, height }: Tones
): boolean {
  const left = (cell % columns) * CELL
  const top = Math.floor(cell / columns) * CELL
  // Cells overlap by a pixel, or an edge that lay along their border would change both evenly.
  const length = (Math.min(width, left + CELL + 1) - left) * 3
  const end = (Math.min(height, top + CELL + 1) * width + left) * 3
  for (let channel = 0; channel < 3; channel++) {
    let lowest = 255
    let highest = -255
    for (let start = (top * width + left) * 3 + channel; start < end; start += width * 3) {
      for (let at = start; at < start + length; at += 3) {
        const difference = (now[at] ?? 0) - (before[at] ?? 0)
        lowest = Math.min(lowest, difference)
        highest = Math.max(highest, difference)
      }
    }
    if (highest - lowest > UNEVEN_CHANGE) return true
    // No piece changes one colour and leaves another quite untouched, so most cells need only the first.
    if (highest - lowest < UNEVEN_CHANGE / 6) return false
  }
  return false
}

export const changedCells = (grid: Grid, before: Tones, now: Tones): Cells =>
  grid.blank().map((_, cell) => Number(hasChanged(grid, cell, before, now)))

/** False if the camera has only sent the same frame again, without even new noise. */
export function isNoisy({ data: before }: Tones, { data: now }: Tones): boolean {
  let total = 0
  for (let at = 0; at < now.length; at += NOISE_SAMPLED_EVERY) total += Math.abs((now[at] ?? 0) - (before[at] ?? 0))
  return total > (SENSOR_NOISE * now.length) / NOISE_SAMPLED_EVERY
}

/** Copies these cells of one glimpse into another. */
export function copyCells(grid: Grid, cells: readonly number[], from: Tones, to: Tones): void {
  for (const cell of cells) {
    const [left, top] = [(cell % grid.columns) * CELL, Math.floor(cell / grid.columns) * CELL]
    const length = (Math.min(from.width, left + CELL) - left) * 3
    for (let row = top; row < Math.min(from.height, top + CELL); row++) {
      const start = (row * from.width + left) * 3
      for (let at = start; at < start + length; at++) to.data[at] = from.data[at] ?? 0
    }
  }
}
