import { clamp } from '../../../protocol/geometry'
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

  constructor(
    readonly glimpse: { width: number; height: number },
    readonly picture: { width: number; height: number }
  ) {
    this.columns = Math.ceil(glimpse.width / CELL)
    this.rows = Math.ceil(glimpse.height / CELL)
    this.cellSize = (CELL * picture.width) / glimpse.width
  }

  blank(): Cells {
    return new Uint8Array(this.columns * this.rows)
  }

  /** The cells that a box touches, once it has grown by `margin` of its size on each side. */
  cellsIn([x, y, width, height]: Box, margin = 0): number[] {
    const span = (from: number, length: number, count: number): [number, number] => [
      clamp(Math.floor((from - margin * length) / this.cellSize), 0, count - 1),
      clamp(Math.ceil((from + (1 + margin) * length) / this.cellSize) - 1, 0, count - 1)
    ]
    const [[left, right], [top, bottom]] = [span(x, width, this.columns), span(y, height, this.rows)]
    const cells: number[] = []
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(row * this.columns + column)
    return cells
  }

  shareIn(marked: Cells, box: Box, margin = 0): number {
    const cells = this.cellsIn(box, margin)
    return cells.filter((cell) => marked[cell]).length / (cells.length || 1)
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
    const [result, { columns, rows }] = [this.blank(), this]
    for (const cell of markedIn(marked)) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)]
      for (let line = Math.max(0, row - 1); line <= Math.min(rows - 1, row + 1); line++)
        result.fill(1, line * columns + Math.max(0, column - 1), line * columns + Math.min(columns, column + 2))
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
  for (let cell = marked.indexOf(1); cell >= 0; cell = marked.indexOf(1, cell + 1)) cells.push(cell)
  return cells
}
