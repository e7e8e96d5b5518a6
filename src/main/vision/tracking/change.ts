import type { Glimpse } from '../../../protocol/reading'
import { itemAt } from '../../../util/lists'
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
const SUDDEN_GAIN = 1.25
/** One cell in this many is enough to tell the room's own change of light. */
const CELLS_A_SAMPLE = 13
/** How much the change must bend from one pixel to the next. */
const SHARP_BEND = 22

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

/** Whether the change has a sharp edge in it, as a piece makes and a shadow's soft edge does not. */
export function hasChangedSharply(grid: Grid, cell: number, before: Tones, now: Tones): boolean {
  if (!hasChanged(grid, cell, before, now)) return false
  const { width, height } = now
  const [left, top] = [(cell % grid.columns) * CELL, Math.floor(cell / grid.columns) * CELL]
  const changeAt = (at: number): number => (now.data[at] ?? 0) - (before.data[at] ?? 0)
  const bendsAt = (at: number, step: number): boolean =>
    Math.abs(2 * changeAt(at) - changeAt(at - step) - changeAt(at + step)) > SHARP_BEND
  for (let row = Math.max(1, top); row < Math.min(height - 1, top + CELL); row++) {
    const end = (row * width + Math.min(width - 1, left + CELL)) * 3
    for (let at = (row * width + Math.max(1, left)) * 3; at < end; at++)
      if (bendsAt(at, 3) || bendsAt(at, width * 3)) return true
  }
  return false
}

export function changedCells(grid: Grid, before: Tones, now: Tones): Cells {
  const changed = grid.blank()
  for (let cell = 0; cell < changed.length; cell++) if (hasChanged(grid, cell, before, now)) changed[cell] = 1
  return changed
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

/** A quick hand can fill a whole cell between two glimpses. That is an even change, but it is not the room's. */
export function suddenlyChanged(lightBefore: Uint16Array, light: Uint16Array): Cells {
  const gains = new Float32Array(light.length)
  for (let cell = 0; cell < gains.length; cell++)
    gains[cell] = ((light[cell] ?? 0) + 2 * BLACK_LEVEL) / ((lightBefore[cell] ?? 0) + 2 * BLACK_LEVEL)
  const spread = new Float32Array(Math.ceil(gains.length / CELLS_A_SAMPLE))
  for (let at = 0; at < spread.length; at++) spread[at] = gains[at * CELLS_A_SAMPLE] ?? 1
  const ofRoom = itemAt(spread.sort(), spread.length >> 1)
  const sudden = new Uint8Array(gains.length)
  for (let cell = 0; cell < gains.length; cell++) {
    const gain = gains[cell] ?? 1
    if (gain > ofRoom * SUDDEN_GAIN || gain < ofRoom / SUDDEN_GAIN) sudden[cell] = 1
  }
  return sudden
}
