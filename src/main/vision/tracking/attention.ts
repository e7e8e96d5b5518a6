import type { Box } from '../../../protocol/reading'
import { copyCells, hasChangedSharply, type Tones } from './change'
import { type Cells, type Grid, markedIn } from './grid'
import type { Moment } from './history'

/** A part of the picture to read. A review searches harder, and comes when things have gone quiet. */
export interface Request {
  region: Box
  review: boolean
}

/** A place that never stops changing, under a shaking table or a moving shadow, is read this often all the same. */
const RESTLESS_MS = 240
/** The same, while other places keep being read. */
const PASSED_OVER_MS = 390
const BETWEEN_SECOND_LOOKS_MS = 190
/** A die that was found tumbling has mostly stopped by now, though under a shaking camera its place never does. */
const TUMBLED_MS = 140
const REVIEW_AFTER_MS = 450
/** A place that has been read this often lately holds something that fidgets, such as fingers, and can wait its turn. */
const FIDGETY = { looks: 3.5, fadesInMs: 2500, betweenLooksMs: 590 }
/** Round the changed cells, in cells: enough for the locator to see the whole of a piece that only touches them. */
const LEAST_MARGIN = 4
const FEWEST_CELLS = 3
/** A throw has stopped when this many changed cells have come to rest, and this share of them all. */
const STOPPED = { cells: 6, share: 0.4 }
/** For this long after a die is found, every glimpse may be looked at. */
const REST_OF_THE_THROW_MS = 170

export interface Pace {
  betweenLooksMs: number
  /** A score waits for dice that have just stopped, so a look at them need not wait its turn. */
  hurriesForDice: boolean
}

/** Decides when and where to read, so that only what has changed is read. */
export class Attention {
  /** Each cell as it was when it was last read at rest. */
  private readonly lastRead: Tones
  private readonly unread: Cells
  private wasCovered: Cells
  /** How often each cell, or a neighbour, has lately been the reason for a look. */
  private readonly lateLooks: Float32Array
  private unreadSince?: number
  /** The unread cells that have come to rest. */
  private ready: number[] = []
  /** Those that the last request was for. */
  private asked: number[] = []
  private lastLook = -Infinity
  private lastLookWasEarly = false
  private lastFoundADie = -Infinity
  /** When every unread place was last asked for, at rest or not. */
  private lastSweep = -Infinity
  /** Where pieces were found tumbling in the open, and have not yet had their second look. */
  private tumbling: { box: Box; time: number }[] = []
  /** When the pieces last changed, if they have not been reviewed since. */
  private unreviewedSince?: number

  constructor(
    private readonly grid: Grid,
    private readonly pace: Pace,
    first: Tones,
    time: number
  ) {
    this.lastRead = { ...first, data: first.data.slice() }
    this.unread = grid.blank()
    this.wasCovered = grid.blank()
    this.lateLooks = new Float32Array(this.unread.length)
    this.unreviewedSince = time - REVIEW_AFTER_MS
  }

  get hasUnread(): boolean {
    return this.unreadSince !== undefined
  }

  get hasWork(): boolean {
    return this.hasUnread || this.unreviewedSince !== undefined
  }

  /** How long some change has waited to be read. */
  unreadMs(time: number): number | undefined {
    return this.unreadSince === undefined ? undefined : time - this.unreadSince
  }

  notice({ time, tones, either, moving }: Moment): void {
    const { grid } = this
    const [nearCover, nearMotion] = [grid.grown(either), grid.grown(moving)]
    for (let cell = 0; cell < moving.length; cell++) {
      const stirred = nearMotion[cell] || this.wasCovered[cell]
      if (nearCover[cell]) this.unread[cell] = 0
      else if (stirred || this.unread[cell])
        this.unread[cell] = Number(hasChangedSharply(grid, cell, this.lastRead, tones))
    }
    this.wasCovered = nearCover
    this.ready = markedIn(this.unread).filter((cell) => !nearMotion[cell])
    this.unreadSince = this.unread.includes(1) ? (this.unreadSince ?? time) : undefined
  }

  /** What was read there has moved on, perhaps too little to count as a change. */
  readAgain(box: Box): void {
    const [cells, black] = [
      this.grid.cellsIn(box),
      { ...this.lastRead, data: new Uint8Array(this.lastRead.data.length) }
    ]
    copyCells(this.grid, cells, black, this.lastRead)
    for (const cell of cells) this.unread[cell] = 1
  }

  /** Whether the middle of this box has changed since it was last read. */
  hasUnreadIn(box: Box): boolean {
    return this.grid.shareIn(this.unread, box, -0.2) > 0
  }

  piecesChanged(time: number): void {
    this.unreviewedSince = time
  }

  /** A review is for a table that is known to be quiet. */
  putOffReview(time: number): void {
    if (this.unreviewedSince !== undefined) this.unreviewedSince = time
  }

  /** The rest of a throw stops just after the dice that this look has found. */
  foundADie(time: number): void {
    this.lastFoundADie = time
  }

  expectsMoreDice(time: number): boolean {
    return this.pace.hurriesForDice && time - this.lastFoundADie < REST_OF_THE_THROW_MS
  }

  private deservesAnEarlyLook(time: number): boolean {
    if (this.expectsMoreDice(time)) return true
    if (!this.pace.hurriesForDice || this.lastLookWasEarly) return false
    return this.ready.length >= Math.max(STOPPED.cells, STOPPED.share * markedIn(this.unread).length)
  }

  /** `doubtful` are the places of pieces that another look might settle. `margin` is in pixels of the picture. */
  request(time: number, doubtful: readonly Box[], margin: number): Request | undefined {
    const { grid, unreviewedSince = Infinity } = this
    const waited = time - this.lastLook
    if (waited < this.pace.betweenLooksMs && !this.deservesAnEarlyLook(time)) return undefined
    if (time - unreviewedSince >= REVIEW_AFTER_MS)
      return { region: [0, 0, grid.picture.width, grid.picture.height], review: true }
    const unreadMs = this.unreadMs(time) ?? 0
    const restless =
      Math.min(waited, unreadMs) >= RESTLESS_MS || Math.min(time - this.lastSweep, unreadMs) >= PASSED_OVER_MS
    if (restless) this.lastSweep = time
    const changed = (restless ? markedIn(this.unread) : this.ready).filter(
      (cell) => waited >= FIDGETY.betweenLooksMs || (this.lateLooks[cell] ?? 0) < FIDGETY.looks
    )
    // A piece's change spans several cells. Fewer are a shadow's edge, or noise.
    this.asked = restless || changed.length >= FEWEST_CELLS ? changed : []
    const stopped = this.tumbling.filter((one) => time - one.time >= TUMBLED_MS && this.hasUnreadIn(one.box))
    const cells = [
      ...this.asked,
      ...stopped.flatMap(({ box }) => grid.cellsIn(box)),
      ...(waited >= BETWEEN_SECOND_LOOKS_MS ? doubtful.flatMap((box) => grid.cellsIn(box)) : [])
    ]
    if (!cells.length) return undefined
    return { region: grid.boxRound(cells, Math.max(margin, LEAST_MARGIN * grid.cellSize)), review: false }
  }

  private countLook(cells: readonly number[], time: number): void {
    const [marked, fading] = [this.grid.blank(), Math.exp((this.lastLook - time) / FIDGETY.fadesInMs)]
    // Looks that crowd round a landing are no sign of fidgeting.
    const weight = Math.min(1, (time - this.lastLook) / this.pace.betweenLooksMs)
    for (const cell of cells) marked[cell] = 1
    const near = this.grid.grown(marked)
    for (let cell = 0; cell < near.length; cell++)
      this.lateLooks[cell] = (this.lateLooks[cell] ?? 0) * fading + weight * (near[cell] ?? 0)
  }

  /** `unfinished` are places within the region that could not be read yet. */
  looked({ region, review }: Request, now: Moment, unfinished: readonly Box[]): void {
    const { grid } = this
    const skipped = grid.grown(now.either.map((covered, cell) => covered | (now.moving[cell] ?? 0)))
    for (const cell of unfinished.flatMap((box) => grid.cellsIn(box))) skipped[cell] = 1
    const whole = region[2] === grid.picture.width && region[3] === grid.picture.height
    const asked = new Set(whole ? [] : this.asked)
    const done = grid
      .cellsIn(region)
      .filter((cell) => !skipped[cell] && (whole || asked.has(cell) || !this.unread[cell]))
    copyCells(grid, done, now.tones, this.lastRead)
    this.countLook([...asked], now.time)
    this.lastLookWasEarly = now.time - this.lastLook < this.pace.betweenLooksMs
    this.lastLook = now.time
    // A piece that a review is the first to find needs confirming too.
    if (review && this.unreviewedSince !== now.time) this.unreviewedSince = undefined
    for (const cell of done) this.unread[cell] = 0
    if (!this.unread.includes(1)) this.unreadSince = undefined
    this.tumbling = [
      ...this.tumbling.filter(({ time }) => now.time - time < TUMBLED_MS),
      ...unfinished.filter((box) => !grid.shareIn(now.either, box)).map((box) => ({ box, time: now.time }))
    ]
  }
}
