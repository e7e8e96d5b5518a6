import { itemAt, range } from '../../util/lists'
import type { LocatorOutputs } from './networks'

/** A cell that is hotter than its neighbours. */
export interface Peak {
  row: number
  column: number
  /** A logit. */
  heat: number
  shape: (channel: number) => number
}

const CELLS_A_SQUARE = 4

/**
 * The peaks of one channel that reach `floor`, in a map of so many cells. The outputs are read where they lie, since
 * unpacking them would take a fifth of the locator's time. Each has a run of values for a square of four cells: the
 * first channel's four, then the second's, and so on.
 */
export function peaksIn(
  { heat, shapes, squares }: LocatorOutputs,
  { columns, rows }: { columns: number; rows: number },
  channel: number,
  floor: number
): Peak[] {
  const across = columns / 2
  const [heatRun, shapeRun] = [heat.length / (across * (rows / 2)), shapes.length / squares.length]
  function heatAt(row: number, column: number): number {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return -Infinity
    const square = (row >> 1) * across + (column >> 1)
    return itemAt(heat, square * heatRun + channel * CELLS_A_SQUARE + (row & 1) * 2 + (column & 1))
  }
  function isPeak(row: number, column: number): boolean {
    const own = heatAt(row, column)
    if (own < floor) return false
    for (let y = row - 1; y <= row + 1; y++)
      for (let x = column - 1; x <= column + 1; x++) if (heatAt(y, x) > own) return false
    return true
  }
  return [...squares].flatMap((square, index) =>
    range(CELLS_A_SQUARE).flatMap((part): Peak[] => {
      const [row, column] = [Math.floor(square / across) * 2 + (part >> 1), (square % across) * 2 + (part & 1)]
      const shape = (wanted: number): number => itemAt(shapes, index * shapeRun + wanted * CELLS_A_SQUARE + part)
      return isPeak(row, column) ? [{ row, column, heat: heatAt(row, column), shape }] : []
    })
  )
}
