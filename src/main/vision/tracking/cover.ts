import { distance, type Point } from '../../../protocol/geometry'
import type { Glimpse } from '../../../protocol/reading'
import type { Arm } from '../../../protocol/tracks'
import { least, sum } from '../../../util/lists'
import type { Networks } from '../networks'
import { CELL, type Cells, type Grid, markedIn } from './grid'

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

const chanceOf = (logit: number): number => 1 / (1 + Math.exp(-logit))

/** Finds hands and cups, by their looks and against a view of the table that it keeps up to date. */
export class CoverFinder {
  private readonly width: number
  private readonly height: number
  /** Six bytes a pixel, as the network takes them: the glimpse, then the table. */
  private readonly pair: Uint8Array
  private readonly lastDisturbed: Float64Array
  private readonly lastClear: Float64Array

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
    this.learnTable(() => true)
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

  private learnTable(isTable: (cell: number) => boolean): void {
    const { pair, grid } = this
    for (let row = 0, at = 0; row < this.height; row++) {
      const firstCell = Math.min(Math.floor(row / CELL_PIXELS), grid.rows - 1) * grid.columns
      for (let column = 0; column < this.width; column++, at += 6)
        if (isTable(firstCell + Math.min(Math.floor(column / CELL_PIXELS), grid.columns - 1)))
          for (let channel = at; channel < at + 3; channel++) pair[channel + 3] = pair[channel] ?? 0
    }
  }

  async find(glimpse: Glimpse, moving: Cells): Promise<Cover> {
    const { grid } = this
    const { time } = glimpse
    this.take(glimpse)
    const logits = await this.networks.cover(this.pair, this.width, this.height)
    const [hand, cup, either] = [grid.blank(), grid.blank(), grid.blank()]
    for (let cell = 0; cell < either.length; cell++) {
      const at = Math.floor(cell / grid.columns) * (this.width / CELL_PIXELS) + (cell % grid.columns)
      const asHand = logits[at] ?? 0
      const asCup = logits[at + logits.length / 2] ?? 0
      if (chanceOf(asHand) + chanceOf(asCup) < 0.5) continue
      either[cell] = (asHand > asCup ? hand : cup)[cell] = 1
    }
    const blobs = blobsIn(grid, either)
    // A hand has an arm, so one that floats in mid-table is a cluster of dice.
    const floating = blobs.filter(
      (blob) => !blob.some((cell) => grid.isOnBorder(cell)) && blob.filter((cell) => cup[cell]).length < blob.length / 2
    )
    for (const cell of floating.flat()) either[cell] = hand[cell] = cup[cell] = 0
    const near = grid.grown(either)
    const isTable = near.map((covered, cell) => {
      if (covered || moving[cell]) this.lastDisturbed[cell] = time
      if (!covered) this.lastClear[cell] = time
      return Number(
        time - (this.lastDisturbed[cell] ?? 0) > CLEAR_MS || time - (this.lastClear[cell] ?? 0) > BECOMES_TABLE_MS
      )
    })
    this.learnTable((cell) => isTable[cell] === 1)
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

function armsAmong(grid: Grid, blobs: number[][]): Arm[] {
  const onBorder = (cell: number): boolean => grid.isOnBorder(cell)
  return blobs
    .filter((blob) => blob.length > SMALLEST_ARM * grid.columns * grid.rows && blob.some(onBorder))
    .sort((a, b) => b.length - a.length)
    .map((blob) => {
      const border = blob.filter(onBorder).map((cell) => grid.centreOf(cell))
      const entry: Point = [sum(border.map(([x]) => x)) / border.length, sum(border.map(([, y]) => y)) / border.length]
      const tip = least(
        blob.map((cell) => grid.centreOf(cell)),
        (point) => -distance(point, entry)
      )
      return { entry, tip: tip ?? entry }
    })
}
