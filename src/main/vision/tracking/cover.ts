import { clamp, distance, meanPoint, middleOf, type Point } from '../../../protocol/geometry'
import type { Glimpse } from '../../../protocol/reading'
import type { Arm } from '../../../protocol/tracks'
import { least } from '../../../util/lists'
import type { Networks } from '../networks'
import { suddenlyChanged } from './change'
import type { Move } from './common-move'
import { CELL, type Cells, type Grid, markedIn } from './grid'
import { gainsOf, isBlackedOut, lightAt, relightTable } from './relight'
import { UnshadedTable } from './unshaded-table'

/** What stands between the camera and the table. */
export interface Cover {
  hand: Cells
  cup: Cells
  /** Hand or cup. */
  either: Cells
  /** The largest first. */
  arms: Arm[]
}

/** The network's coarsest layer takes this many pixels at a step. */
const NETWORK_STEP = 16
/** It sees a glimpse at half size, so this many of its pixels make a cell's side. */
const CELL_PIXELS = CELL / 2
/** What has covered a place this long is a part of the table now: a mug, a score pad, a resting arm. */
const BECOMES_TABLE_MS = 6000
/** A place must have been clear and still this long before it is learnt, so that a hand's blurred edge never is. */
const CLEAR_MS = 400
/** As a share of the picture. A fingertip is smaller, and has no direction to speak of. */
const SMALLEST_ARM = 0.008

/** In cells. A wrist can go unmarked this far in from the border, where that player's fingers were resting before. */
const UNMARKED_WRIST = 6
/** As a share of the picture: no cluster of dice is larger. */
const LARGEST_CLUSTER = 0.04

/** A logit. Most cells fall short of it for both hand and cup, and need no more thought. */
const CHANCE_OF_A_QUARTER = Math.log(1 / 3)

const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit))

/** Finds hands and cups, by their looks and against a view of the table that it keeps up to date. */
export class CoverFinder {
  private readonly width: number
  private readonly height: number
  /** Six bytes a pixel, as the network takes them: the glimpse, then the table. */
  private readonly pair: Uint8Array
  private readonly lastDisturbed: Float64Array
  private readonly lastClear: Float64Array
  /** Undefined until the next glimpse, once the camera has moved. */
  private unshaded?: UnshadedTable
  /** What is left over of the camera's moves, since the table is moved by whole pixels. */
  private unmoved: Point = [0, 0]

  constructor(
    private readonly networks: Pick<Networks, 'cover'>,
    private readonly grid: Grid,
    first: Glimpse
  ) {
    const padded = (cells: number): number => Math.ceil((cells * CELL_PIXELS) / NETWORK_STEP) * NETWORK_STEP
    ;[this.width, this.height] = [padded(grid.columns), padded(grid.rows)]
    this.pair = new Uint8Array(this.width * this.height * 6)
    this.lastDisturbed = new Float64Array(grid.columns * grid.rows).fill(-Infinity)
    this.lastClear = this.lastDisturbed.map(() => first.time)
    this.take(first)
    this.learnTable(grid.blank().fill(1))
  }

  private take({ data, width, height }: Glimpse): void {
    for (let row = 0, to = 0; row < this.height; row++) {
      const top = Math.max(0, Math.min(2 * row, height - 2)) * width * 4
      for (let column = 0; column < this.width; column++, to += 3) {
        const corner = top + Math.max(0, Math.min(2 * column, width - 2)) * 4
        for (let at = corner, below = corner + width * 4; at < corner + 3; at++, below++)
          this.pair[to++] = ((data[at] ?? 0) + (data[at + 4] ?? 0) + (data[below] ?? 0) + (data[below + 4] ?? 0)) >> 2
      }
    }
  }

  private lightOfCells(): Uint16Array {
    const { pair, grid } = this
    const light = new Uint16Array(grid.columns * grid.rows)
    for (let cell = 0; cell < light.length; cell++) {
      const at = (Math.floor(cell / grid.columns) * this.width + (cell % grid.columns)) * CELL_PIXELS * 6
      light[cell] = lightAt(pair, at)
    }
    return light
  }

  private learnTable(isTable: Cells): void {
    const { pair, grid } = this
    for (let row = 0, at = 0; row < this.height; row++) {
      const firstCell = Math.min(Math.floor(row / CELL_PIXELS), grid.rows - 1) * grid.columns
      for (let column = 0; column < this.width; column++, at += 6)
        if (isTable[firstCell + Math.min(Math.floor(column / CELL_PIXELS), grid.columns - 1)])
          for (let channel = at; channel < at + 3; channel++) pair[channel + 3] = pair[channel] ?? 0
    }
  }

  /** Shifts the table as its middle has moved. What a turn leaves over is soon learnt. */
  moveWithTheTable(move: Move): void {
    const { pair, width, height, grid, unmoved } = this
    const from = middleOf(grid.picture)
    const [to, scale] = [move(from), CELL_PIXELS / grid.cellSize]
    const [x, y] = [unmoved[0] + (to[0] - from[0]) * scale, unmoved[1] + (to[1] - from[1]) * scale]
    const [across, down] = [Math.round(x), Math.round(y)]
    this.unmoved = [x - across, y - down]
    if (!across && !down) return
    this.unshaded = undefined
    const before = pair.slice()
    for (let row = 0, to = 0; row < height; row++)
      for (let column = 0; column < width; column++) {
        const source = (clamp(row - down, 0, height - 1) * width + clamp(column - across, 0, width - 1)) * 6
        for (let channel = 0; channel < 6; channel++) pair[to++] = before[source + channel] ?? 0
      }
  }

  async find(glimpse: Glimpse, moving: Cells): Promise<Cover> {
    const { grid } = this
    const { time } = glimpse
    const before = this.lightOfCells()
    this.take(glimpse)
    const sudden = suddenlyChanged(before, this.lightOfCells())
    const gains = gainsOf(this.pair)
    const isDark = isBlackedOut(gains)
    this.unshaded ??= new UnshadedTable(this.pair, time)
    relightTable(this.pair, gains)
    this.unshaded.relight(gains)
    this.unshaded.liftShadows(this.pair, time)
    const logits = await this.networks.cover(this.pair, this.width, this.height)
    const [hand, cup, either] = [grid.blank(), grid.blank(), grid.blank()]
    for (let cell = 0; cell < either.length; cell++) {
      const at = Math.floor(cell / grid.columns) * (this.width / CELL_PIXELS) + (cell % grid.columns)
      const asHand = logits[at] ?? 0
      const asCup = logits[at + logits.length / 2] ?? 0
      if (Math.max(asHand, asCup) < CHANCE_OF_A_QUARTER || chanceOf(asHand) + chanceOf(asCup) < 0.5) continue
      either[cell] = (asHand > asCup ? hand : cup)[cell] = 1
    }
    const blobs = blobsIn(grid, either)
    const floating = blobs.filter((blob) => isFloating(grid, blob))
    for (const cell of floating.flat()) either[cell] = hand[cell] = cup[cell] = 0
    const near = grid.grown(either)
    const isTable = grid.blank()
    for (let cell = 0; cell < near.length; cell++) {
      if (near[cell] || moving[cell] || sudden[cell]) this.lastDisturbed[cell] = time
      if (!near[cell]) this.lastClear[cell] = time
      const [stillMs, coveredMs] = [time - (this.lastDisturbed[cell] ?? 0), time - (this.lastClear[cell] ?? 0)]
      if ((stillMs > CLEAR_MS && !isDark) || coveredMs > BECOMES_TABLE_MS) isTable[cell] = 1
    }
    this.learnTable(isTable)
    return { hand, cup, either, arms: armsAmong(grid, blobs) }
  }
}

function blobsIn({ columns }: Grid, marked: Cells): number[][] {
  const [waiting, blobs] = [marked.slice(), [] as number[][]]
  for (const start of markedIn(marked)) {
    if (!waiting[start]) continue
    const blob = [start]
    waiting[start] = 0
    for (const cell of blob) {
      const sideways = [cell % columns ? cell - 1 : -1, (cell + 1) % columns ? cell + 1 : -1]
      for (const next of [...sideways, cell - columns, cell + columns]) {
        if (waiting[next]) blob.push(next)
        waiting[next] = 0
      }
    }
    blobs.push(blob)
  }
  return blobs
}

const depthOfBlob = (grid: Grid, blob: number[]): number => Math.min(...blob.map((cell) => grid.depthOf(cell)))

/** A hand has an arm and a cup is large, so a small thing in mid-table is a cluster of dice. */
const isFloating = (grid: Grid, blob: number[]): boolean =>
  depthOfBlob(grid, blob) > UNMARKED_WRIST && blob.length < LARGEST_CLUSTER * grid.columns * grid.rows

const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values)

function armsAmong(grid: Grid, blobs: number[][]): Arm[] {
  return blobs
    .filter(({ length }) => length > SMALLEST_ARM * grid.columns * grid.rows)
    .filter((blob) => depthOfBlob(grid, blob) <= UNMARKED_WRIST)
    .sort((a, b) => b.length - a.length)
    .map((blob) => {
      const depth = depthOfBlob(grid, blob)
      const border = blob.filter((cell) => grid.depthOf(cell) === depth).map((cell) => grid.centreOf(cell))
      const [across, down] = [border.map(([x]) => x), border.map(([, y]) => y)]
      const entry = meanPoint(border)
      const tip = least(
        blob.map((cell) => grid.centreOf(cell)),
        (point) => -distance(point, entry)
      )
      return { entry, tip: tip ?? entry, breadth: Math.hypot(spreadOf(across), spreadOf(down)) }
    })
}
