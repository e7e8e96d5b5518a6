import { clamp, type PictureSize, type Point } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'

/** Pixels of a glimpse along one side of a cell. A die is about three cells wide. */
export const CELL = 4

/** One byte a cell: 1 where something holds. */
export type Cells = Uint8Array

/** Divides the picture into cells. Boxes are in the picture's own pixels. */
export class Grid {
  readonly columns: number
  readonly rows: number
  /** Pixels of the picture along one side of a cell. */
  readonly cellSize: number
  /** Pixels of a glimpse to one of the picture. */
  readonly glimpseScale: number

  constructor(
    readonly glimpse: PictureSize,
    readonly picture: PictureSize
  ) {
    this.columns = Math.ceil(glimpse.width / CELL)
    this.rows = Math.ceil(glimpse.height / CELL)
    this.cellSize = (CELL * picture.width) / glimpse.width
    this.glimpseScale = CELL / this.cellSize
  }

  blank(): Cells {
    return new Uint8Array(this.columns * this.rows)
  }

  private edgesOf(box: Box, margin: number): Record<'left' | 'right' | 'top' | 'bottom', number> {
    const { cellSize, columns, rows } = this
    return {
      left: clamp(Math.floor((box[0] - margin * box[2]) / cellSize), 0, columns - 1),
      right: clamp(Math.ceil((box[0] + (1 + margin) * box[2]) / cellSize) - 1, 0, columns - 1),
      top: clamp(Math.floor((box[1] - margin * box[3]) / cellSize), 0, rows - 1),
      bottom: clamp(Math.ceil((box[1] + (1 + margin) * box[3]) / cellSize) - 1, 0, rows - 1)
    }
  }

  /** The cells that a box touches, once it has grown by `margin` of its size on each side. */
  cellsIn(box: Box, margin = 0): number[] {
    const { left, right, top, bottom } = this.edgesOf(box, margin)
    const cells: number[] = []
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(row * this.columns + column)
    return cells
  }

  shareIn(marked: Cells, box: Box, margin = 0): number {
    const { left, right, top, bottom } = this.edgesOf(box, margin)
    let count = 0
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) if (marked[row * this.columns + column]) count++
    return count && count / ((right - left + 1) * (bottom - top + 1))
  }

  /** From a point to the middle of the nearest marked cell, if that is less than `limit`. Both are in pixels. */
  distanceTo(marked: Cells, [x, y]: Point, limit: number): number {
    const { left, right, top, bottom } = this.edgesOf([x - limit, y - limit, 2 * limit, 2 * limit], 0)
    let nearest = limit
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (marked[row * this.columns + column])
          nearest = Math.min(nearest, Math.hypot((column + 0.5) * this.cellSize - x, (row + 0.5) * this.cellSize - y))
    return nearest
  }

  /** How many cells lie between this one and the nearest border. */
  depthOf(cell: number): number {
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)]
    return Math.min(column, row, this.columns - 1 - column, this.rows - 1 - row)
  }

  centreOf(cell: number): [x: number, y: number] {
    return [((cell % this.columns) + 0.5) * this.cellSize, (Math.floor(cell / this.columns) + 0.5) * this.cellSize]
  }

  /** Each marked cell and its eight neighbours. */
  grown(marked: Cells): Cells {
    const [result, { columns }] = [this.blank(), this]
    for (let cell = 0; cell < marked.length; cell++) {
      if (!marked[cell]) continue
      const left = cell % columns ? -1 : 0
      const right = (cell + 1) % columns ? 1 : 0
      const last = cell + columns < marked.length ? cell + columns : cell
      for (let middle = cell < columns ? cell : cell - columns; middle <= last; middle += columns)
        result[middle + left] = result[middle] = result[middle + right] = 1
    }
    return result
  }

  /** The whole pixels round these cells and `margin` pixels more, within the picture. */
  boxRound(cells: readonly number[], margin: number): Box {
    const centres = cells.map((cell) => this.centreOf(cell))
    const span = (axis: 0 | 1, limit: number): [from: number, length: number] => {
      const places = centres.map((centre) => centre[axis])
      const from = Math.floor(clamp(Math.min(...places) - margin, 0, limit - 1))
      return [from, Math.ceil(clamp(Math.max(...places) + margin, from + 1, limit)) - from]
    }
    const [[x, width], [y, height]] = [span(0, this.picture.width), span(1, this.picture.height)]
    return [x, y, width, height]
  }
}

export function markedIn(marked: Cells): number[] {
  const cells: number[] = []
  for (let cell = 0; cell < marked.length; cell++) if (marked[cell]) cells.push(cell)
  return cells
}
