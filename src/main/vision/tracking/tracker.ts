import { shareInside } from '../../../protocol/geometry'
import type { Box, Glimpse, Reading } from '../../../protocol/reading'
import type { Sighting } from '../../../protocol/tracks'
import { adviceFor } from '../advice'
import { kindsIn } from '../examine'
import type { Networks } from '../networks'
import type { Picture } from '../opencv'
import { type Pyramid, withPyramid } from '../pyramid'
import { isPresent, type Verdict } from '../verdict'
import { Attention, type Pace, type Request } from './attention'
import { CameraMotion } from './camera-motion'
import { CameraTilt } from './camera-tilt'
import { changedCells, tonesOf } from './change'
import { CoverFinder } from './cover'
import type { FollowedPiece, Setting } from './followed-piece'
import { markedIn } from './grid'
import { HISTORY_MS, type Moment } from './history'
import { LiveReader } from './live-reader'
import { Repeats } from './repeats'
import { readingsOf, Reporter } from './reporter'
import { RestlessDice } from './restless-dice'

/** For this long, a piece that is found just as it lay never left: a hand that went unmarked was over it. */
const LOST_FROM_SIGHT_MS = 5000
/** Change that goes on this long with no piece found in it is a shadow or a screen, and the table has settled anyway. */
const LONGEST_TUMBLE_MS = 500
/** A die that spins or rocks is found again within this. */
const RESTLESS_DIE_MS = 300
/** A look at cards takes in most of the picture, and they lie for longer than dice do. */
const PACE = {
  dice: { betweenLooksMs: 95, hurriesForDice: true },
  cards: { betweenLooksMs: 195, hurriesForDice: false }
}

/** Follows every piece through one unbroken view of a table: lying, hidden and gone. */
export class Tracker {
  private history: Moment[]
  private now: Moment
  private pieces: FollowedPiece[] = []
  private readonly cover: CoverFinder
  private readonly pace: Pace
  private readonly attention: Attention
  private readonly reader: LiveReader
  private readonly tilt: CameraTilt
  private readonly motion: CameraMotion
  private readonly viewBegan: number
  private readonly repeats = new Repeats()
  private readonly reporter = new Reporter()
  private readonly restless = new RestlessDice()
  private lastLook: Pick<Reading, 'ms' | 'advice'> = { ms: 0, advice: [] }

  constructor(
    networks: Networks,
    private readonly setting: Setting,
    first: Glimpse
  ) {
    const [{ grid, pieces }, { time }, tones] = [setting, first, tonesOf(first)]
    const none = grid.blank()
    this.now = { time, tones, isNew: true, moving: none, hand: none, cup: none, either: none, arms: [] }
    this.history = [this.now]
    this.viewBegan = time
    this.cover = new CoverFinder(networks, grid, first)
    this.tilt = new CameraTilt(networks, setting)
    this.motion = new CameraMotion(grid, this.now)
    this.pace = PACE[kindsIn(pieces).includes('card') ? 'cards' : 'dice']
    this.attention = new Attention(grid, this.pace, tones, time)
    this.reader = new LiveReader(networks, setting, this.attention, this.tilt)
  }

  get coveredShare(): number {
    return markedIn(this.now.either).length / this.now.either.length
  }

  get moving(): boolean {
    return this.now.moving.includes(1)
  }

  get busy(): boolean {
    return (
      this.moving ||
      !this.now.isNew ||
      this.attention.hasWork ||
      this.present.some(({ status }) => status === 'arriving')
    )
  }

  /** A die has been found that is not yet at rest, so the throw that it belongs to is not complete. */
  get awaitsADie(): boolean {
    const isArriving = this.present.some(({ status, verdict }) => status === 'arriving' && isPresent(verdict))
    return this.pace.hurriesForDice && (isArriving || this.restless.lastFoundAt >= this.pictured.time)
  }

  /** Dice are coming to rest, though the last of them may not have been found yet. */
  get isLanding(): boolean {
    return this.awaitsADie || (this.attention.expectsMoreDice(this.now.time) && this.attention.hasUnread)
  }

  /** The moment that the newest picture is of. */
  private get pictured(): Moment {
    return this.history.at(-1) ?? this.now
  }

  private get present(): FollowedPiece[] {
    return this.pieces.filter(({ goneAt }) => goneAt === undefined)
  }

  private get inView(): Verdict[] {
    return this.present.filter(({ status }) => status !== 'hidden').map(({ verdict }) => verdict)
  }

  private get inPlainView(): Verdict[] {
    return this.present
      .filter((piece) => piece.status === 'lying' && !piece.isCovered(this.now))
      .map(({ verdict }) => verdict)
  }

  /** Takes the next glimpse, and says what part of its picture is worth reading. */
  async glimpse(glimpse: Glimpse): Promise<Request | undefined> {
    const [{ time }, tones, before] = [glimpse, tonesOf(glimpse), this.pictured]
    const changed = changedCells(this.setting.grid, before.tones, tones)
    const cells = markedIn(changed).length
    const isTorn = this.repeats.isTorn(cells)
    const isNew = !isTorn && !this.repeats.isRepeat(time, cells)
    const moving = isNew ? changed : this.setting.grid.blank()
    // While nothing stirs, the cover is only checked now and then, which lets a resting arm become table.
    const checked = moving.includes(1) || (isNew && Math.floor(time / 1000) !== Math.floor(before.time / 1000))
    if (checked || (this.motion.hasLeapt && !isTorn)) this.moveWithTheCamera({ ...before, time, tones })
    this.now = { ...(checked ? await this.cover.find(glimpse, moving) : before), time, tones, moving, isNew }
    if (checked) this.motion.remember(this.now)
    if (isNew) this.history = [...this.history.filter((moment) => moment.time > time - HISTORY_MS), this.now]
    this.pieces = this.pieces.filter(
      (piece) =>
        time - (piece.goneAt ?? time) <= (piece.status === 'arriving' ? 0 : LOST_FROM_SIGHT_MS) ||
        this.reporter.hasReported(piece)
    )
    if (isTorn) return undefined
    if (!isNew) return this.takeRepeat(time)
    for (const piece of this.present) {
      piece.follow(this.now)
      if (piece.status === 'arriving' && piece.goneAt !== undefined && isPresent(piece.verdict))
        this.attention.readAgain(piece.box)
    }
    for (const piece of this.pieces.filter((one) => one.hasReappeared(this.now))) {
      this.attention.readAgain(piece.box)
      piece.soughtAgain()
    }
    if (checked || this.attention.hasWork) this.attention.notice(this.now)
    const doubtful = this.present.filter(
      (piece) => piece.status === 'lying' && piece.deservesAnotherLook && !piece.isCovered(this.now)
    )
    return this.attention.request(
      time,
      doubtful.map(({ box }) => box),
      this.reader.margin
    )
  }

  private moveWithTheCamera(now: Moment): void {
    const move = this.motion.moveAt(now, this.pieces)
    if (!move) return
    this.cover.moveWithTheTable(move)
    for (const piece of this.pieces) piece.moveWithTheTable(move, now)
  }

  /** Whatever lies still in a repeated frame may be in mid-air. It is read meanwhile, but two frames must show it to rest. */
  private takeRepeat(time: number): Request | undefined {
    for (const piece of this.present) piece.seenAgain(time)
    if (!this.repeats.isOverdue(time)) return undefined
    this.attention.notice(this.now)
    this.attention.putOffReview(time)
    return this.attention.request(time, [], this.reader.margin)
  }

  /** Reads the part of the newest glimpse's picture that was asked for. */
  look(request: Request, part: Picture): Promise<void> {
    return withPyramid(part, (pyramid) => this.lookAt(request, pyramid))
  }

  private async lookAt(request: Request, pyramid: Pyramid): Promise<void> {
    const began = performance.now()
    const { newcomers, found, unreadable, restlessDice } = await this.reader.read(request, pyramid, {
      grid: this.setting.grid,
      now: this.pictured,
      history: this.history,
      pieces: this.pieces,
      isStalled: !this.now.isNew
    })
    this.pieces.push(...newcomers)
    const verdicts = newcomers.map(({ verdict }) => verdict)
    this.restless.found(restlessDice, verdicts, this.now.time)
    if (restlessDice.length || verdicts.some(isPresent)) this.attention.foundADie(this.now.time)
    this.endMissing(request.region, found)
    this.attention.looked(request, this.now, unreadable)
    if (request.review) await this.tilt.learn(pyramid, this.inPlainView)
    const { inView } = this
    for (const piece of [...newcomers, ...found]) piece.compared(this.tilt.leans(piece.verdict, inView))
    const advice = request.review
      ? adviceFor(pyramid, this.present.map(({ verdict }) => verdict).filter(isPresent))
      : this.lastLook.advice
    this.lastLook = { advice, ms: Math.round(performance.now() - began) }
  }

  /** A piece has gone when its place looks different, nothing hides it, and the locator does not find it. */
  private endMissing(region: Box, found: FollowedPiece[]): void {
    for (const piece of this.present) {
      const searched = shareInside(piece.box, region) > 0.99 && !piece.isCovered(this.now)
      if (searched && piece.status === 'hidden' && !found.includes(piece)) piece.end(this.now.time)
      else if (searched && piece.status === 'lying' && !found.includes(piece)) piece.notFound()
    }
  }

  sighting(): Sighting {
    const { time, arms } = this.now
    const { real, tracks } = this.reporter.report(this.pieces, time)
    const lastArrival = Math.max(...real.map(({ since }) => since))
    const unreadMs = this.attention.unreadMs(time)
    const stirring =
      time - this.restless.lastFoundAt < RESTLESS_DIE_MS ||
      (unreadMs !== undefined && Math.min(unreadMs, time - lastArrival) < LONGEST_TUMBLE_MS)
    const atRest = this.present.filter(({ status }) => status !== 'arriving').map(({ box }) => box)
    const restlessSince = this.restless.overdueSince(time, atRest)
    return {
      ...this.setting.grid.picture,
      ...this.lastLook,
      ...readingsOf(tracks),
      sure: tracks.every(({ status, reading }) => status !== 'lying' || reading.sure),
      time,
      viewBegan: this.viewBegan,
      hand: arms.length > 0,
      settled: this.now.isNew && !stirring && !real.some(({ status }) => status === 'arriving'),
      ...(restlessSince !== undefined && { restlessSince }),
      arms,
      tracks
    }
  }
}
