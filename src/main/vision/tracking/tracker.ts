import { shareInside } from '../../../protocol/geometry'
import type { Box, Glimpse, Reading } from '../../../protocol/reading'
import type { Sighting } from '../../../protocol/tracks'
import { adviceFor } from '../advice'
import { kindsIn } from '../examine'
import { type Candidate, PLAINLY_SEEN } from '../finds'
import type { Networks, Opinion } from '../networks'
import type { Picture } from '../opencv'
import { mayBeTried, PipTrials } from '../pip-trials'
import { type Pyramid, withPyramid } from '../pyramid'
import { isPresent, type Verdict, weigh } from '../verdict'
import { Arrivals } from './arrivals'
import { Attention, type Request } from './attention'
import { CameraTilt } from './camera-tilt'
import { changedCells, tonesOf } from './change'
import { CoverFinder } from './cover'
import { FollowedPiece, type Setting } from './followed-piece'
import { markedIn } from './grid'
import { arrivedJustNow, HISTORY_MS, type Moment, pastOf, patchBefore } from './history'
import { patchOf } from './likeness'
import { opinionsOn } from './live-opinions'
import { type Find, type Matches, matchFinds, mayHaveTakenItsPlace } from './matching'
import { Repeats } from './repeats'
import { readingsOf, Reporter } from './reporter'
import { Search } from './search'

/** For this long, a piece that is found just as it lay never left: a hand that went unmarked was over it. */
const LOST_FROM_SIGHT_MS = 5000
/** Change that goes on this long with no piece found in it is a shadow or a screen, and the table has settled anyway. */
const LONGEST_TUMBLE_MS = 500
/** A look at cards takes in most of the picture, and they lie for longer than dice do. */
const BETWEEN_LOOKS_MS = { dice: 95, cards: 195 }
const VIEWS_A_LOOK = 3

/** Bare table and a knot in the wood have a likeliest mark too. Neither may carry on a piece's track, nor lend it one. */
const areBothPieces = (earlier: Verdict, later: Verdict): boolean => isPresent(earlier) && isPresent(later)

const readAsOnePiece = (earlier: Verdict, later: Verdict): boolean =>
  areBothPieces(earlier, later) && (later.candidate.kind === 'chip' || later.ranked[0] === earlier.ranked[0])

/** Follows every piece through one unbroken view of a table: lying, hidden and gone. */
export class Tracker {
  private history: Moment[]
  private now: Moment
  private pieces: FollowedPiece[] = []
  private readonly cover: CoverFinder
  private readonly attention: Attention
  private readonly search: Search
  private readonly arrivals: Arrivals
  private readonly tilt: CameraTilt
  private readonly trials: PipTrials<FollowedPiece>
  private readonly viewBegan: number
  private readonly repeats = new Repeats()
  private readonly reporter = new Reporter()
  private nextId = 0
  private lastLook: Pick<Reading, 'ms' | 'advice'> = { ms: 0, advice: [] }

  constructor(
    private readonly networks: Networks,
    private readonly setting: Setting,
    first: Glimpse
  ) {
    const [{ grid, pieces }, { time }, tones] = [setting, first, tonesOf(first)]
    const none = grid.blank()
    this.now = { time, tones, isNew: true, moving: none, hand: none, cup: none, either: none, arms: [] }
    this.history = [this.now]
    this.viewBegan = time
    this.cover = new CoverFinder(networks, grid, first)
    this.arrivals = new Arrivals(networks, grid)
    this.trials = new PipTrials(networks)
    this.tilt = new CameraTilt(networks, setting)
    this.attention = new Attention(
      grid,
      BETWEEN_LOOKS_MS[kindsIn(pieces).includes('card') ? 'cards' : 'dice'],
      tones,
      time
    )
    this.search = new Search(networks, kindsIn(pieces), grid.picture, setting.taught, this.tilt)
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

  /** Whether the newest glimpse has shown a piece to be at rest, which may be all that a score was waiting for. */
  get hasJustSettled(): boolean {
    return this.present.some(({ restedAt }) => restedAt === this.now.time)
  }

  /** The moment that the newest picture is of. */
  private get pictured(): Moment {
    return this.history.at(-1) ?? this.now
  }

  private get present(): FollowedPiece[] {
    return this.pieces.filter(({ goneAt }) => goneAt === undefined)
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
    this.now = { ...(checked ? await this.cover.find(glimpse, moving) : before), time, tones, moving, isNew }
    if (isNew) this.history = [...this.history.filter((moment) => moment.time > time - HISTORY_MS), this.now]
    this.pieces = this.pieces.filter(
      (piece) =>
        time - (piece.goneAt ?? time) <= (piece.status === 'arriving' ? 0 : LOST_FROM_SIGHT_MS) ||
        this.reporter.hasReported(piece)
    )
    if (!isNew) return !isTorn && this.repeats.isOverdue(time) ? this.requestAhead(time) : undefined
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
      this.search.margin
    )
  }

  /** Whatever lies still in a repeated frame may be in mid-air. It is read meanwhile, and rests only in a new frame. */
  private requestAhead(time: number): Request | undefined {
    this.attention.notice(this.now)
    this.attention.putOffReview(time)
    return this.attention.request(time, [], this.search.margin)
  }

  /** Reads the part of the newest glimpse's picture that was asked for. */
  look(request: Request, part: Picture): Promise<void> {
    return withPyramid(part, (pyramid) => this.lookAt(request, pyramid))
  }

  private needsReading(find: Find, { unreadable, merged }: Matches, { review }: Request): boolean {
    const [{ known }, now] = [find, this.pictured]
    if (unreadable.includes(find)) return false
    if (!known) return true
    if (known.isCovered(now)) return mayHaveTakenItsPlace(find, now)
    // All cards look much alike in a glimpse, so one that is dealt on top of another is only told by reading it.
    const mayBeAnother = known.verdict.candidate.kind === 'card' && this.attention.hasUnreadIn(known.box)
    return (
      known.lastSeen < now.time ||
      known.deservesAnotherLook ||
      (review && known.wantsConfirming(now)) ||
      mayBeAnother ||
      merged.includes(known)
    )
  }

  private async lookAt(request: Request, pyramid: Pyramid): Promise<void> {
    const [{ grid, pieces, taught }, now, began] = [this.setting, this.pictured, performance.now()]
    const [left, top] = request.region
    const isEmpty = !this.present.some(({ verdict }) => !verdict.doubt)
    const found = await this.search.find(pyramid, request, isEmpty, now.time)
    const matches = matchFinds(found, left, top, {
      grid,
      now,
      history: this.history,
      pieces: this.pieces,
      isStalled: !this.now.isNew
    })
    const { all, unreadable, merged } = matches
    const chosen = all.filter((find) => this.needsReading(find, matches, request))
    const opinions = await opinionsOn(this.networks, pyramid, chosen, this.tilt, {
      pieces,
      taught: taught(),
      picture: grid.picture,
      mostViews: VIEWS_A_LOOK
    })
    const firstNewId = this.nextId
    for (const [index, { candidate, known }] of chosen.entries()) {
      if (known && merged.includes(known)) {
        known.readAfresh(candidate, opinions[index] ?? [], now)
        this.trials.forget(known)
      } else await this.take(candidate, opinions[index] ?? [], known)
    }
    await this.highlightPips(pyramid, chosen)
    await this.arrivals.explain(
      this.pieces.filter(({ id }) => id >= firstNewId),
      this.history
    )
    this.endMissing(
      request.region,
      all.flatMap(({ known }) => known ?? [])
    )
    this.attention.looked(
      request,
      this.now,
      unreadable.map(({ candidate }) => candidate.box)
    )
    if (request.review) await this.tilt.learn(pyramid, this.inPlainView)
    const advice = request.review
      ? adviceFor(pyramid, this.present.map(({ verdict }) => verdict).filter(isPresent))
      : this.lastLook.advice
    this.lastLook = { advice, ms: Math.round(performance.now() - began) }
  }

  private async highlightPips(pyramid: Pyramid, read: readonly Find[]): Promise<void> {
    const examination = { pieces: this.setting.pieces, taught: this.setting.taught() }
    const dice = read.flatMap(({ known, local }) =>
      known?.isReadyForATrial && known.status === 'lying' && mayBeTried(known.verdict, examination)
        ? [[known, { ...known.verdict, candidate: local }] as const]
        : []
    )
    await this.trials.hold(pyramid, dice)
    for (const piece of this.present) piece.hear(this.trials.secondOpinionOn(piece))
  }

  private async take(candidate: Candidate, opinions: Opinion[], known: FollowedPiece | undefined): Promise<void> {
    const { pieces, taught, grid } = this.setting
    const now = this.pictured
    const verdict = weigh(candidate, opinions, pieces, taught(), grid.picture)
    if (!verdict.doubt) this.search.learn(candidate)
    const isAnother = known && !verdict.doubt && !known.verdict.doubt && verdict.ranked[0] !== known.verdict.ranked[0]
    if (known?.isCovered(now) && !isAnother) return
    const replaced = isAnother && candidate.kind === 'card'
    const unchanged = known?.lastSeen === now.time && !replaced
    const mayBeKnown = known && readAsOnePiece(known.verdict, verdict)
    if (known && (unchanged || (mayBeKnown && !(await this.arrivals.isThrownTwin(known, candidate, this.history))))) {
      if (!unchanged) known.foundAgain(candidate, now)
      return known.addLook(candidate, opinions, now)
    }
    // A doubtful look at a sure piece is more likely a finger or a shadow on it than another piece.
    if (known?.status === 'hidden' && verdict.doubt && !known.verdict.doubt) {
      const isAsItWas = candidate.score > PLAINLY_SEEN && known.looksAsBefore(now)
      if (isAsItWas && !(await this.arrivals.isThrownTwin(known, candidate, this.history)))
        known.foundAgain(candidate, now)
      return
    }
    const patch = patchOf(grid, now.tones, candidate.box)
    const past = replaced ? arrivedJustNow(grid, this.history, candidate) : pastOf(grid, this.history, candidate, patch)
    // A die that looked like this while the known one still lay there is that one, and one of the readings is wrong.
    if (known && candidate.kind === 'die' && areBothPieces(known.verdict, verdict) && past.since < known.lastSeen) {
      known.foundAgain(candidate, now)
      return known.addLook(candidate, opinions, now)
    }
    if (known?.goneAt === undefined) known?.end(now.time)
    const barePatch = candidate.kind === 'die' ? patchBefore(grid, this.history, candidate.box, past.since) : undefined
    const piece = new FollowedPiece(this.nextId++, this.setting, { candidate, opinions, patch, barePatch, past, now })
    piece.follow(now)
    this.pieces.push(piece)
    if (isPresent(verdict)) this.attention.piecesChanged(now.time)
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
    const stirring = unreadMs !== undefined && Math.min(unreadMs, time - lastArrival) < LONGEST_TUMBLE_MS
    return {
      ...this.setting.grid.picture,
      ...this.lastLook,
      ...readingsOf(tracks),
      sure: real.every(({ status, verdict }) => status !== 'lying' || !verdict.doubt),
      time,
      viewBegan: this.viewBegan,
      hand: arms.length > 0,
      settled: this.now.isNew && !stirring && !real.some(({ status }) => status === 'arriving'),
      arms,
      tracks
    }
  }
}
