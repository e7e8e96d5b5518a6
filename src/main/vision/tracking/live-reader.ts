import type { Box } from '../../../protocol/reading'
import { kindsIn } from '../examine'
import { PLAINLY_SEEN } from '../finds'
import type { Networks, Opinion } from '../networks'
import { mayBeTried, PipTrials } from '../pip-trials'
import type { Pyramid } from '../pyramid'
import { isPresent, type Verdict, weigh } from '../verdict'
import { Arrivals } from './arrivals'
import type { Attention, Request } from './attention'
import type { CameraTilt } from './camera-tilt'
import { FollowedPiece, type Setting } from './followed-piece'
import { arrivedJustNow, type Moment, pastOf, patchBefore } from './history'
import { patchOf } from './likeness'
import { opinionsOn } from './live-opinions'
import { type Find, type Matches, matchFinds, mayHaveTakenItsPlace, type Table } from './matching'
import { isThrownTwin, seemsBackButBeside, showsAnotherMark, wasFalseReturn } from './same-spot'
import { Search } from './search'
import { Shimmering } from './shimmering'

const VIEWS_A_LOOK = 3

/** Bare table and a knot in the wood have a likeliest mark too. Neither may carry on a piece's track, nor lend it one. */
const areBothPieces = (earlier: Verdict, later: Verdict): boolean => isPresent(earlier) && isPresent(later)

const readAsOnePiece = (earlier: Verdict, later: Verdict): boolean =>
  areBothPieces(earlier, later) && (later.candidate.kind === 'chip' || later.ranked[0] === earlier.ranked[0])

interface Outcome {
  /** Pieces that were not being followed. */
  newcomers: FollowedPiece[]
  /** Followed pieces that the locator found. */
  found: FollowedPiece[]
  /** The places of finds that were carried or still tumbling. */
  unreadable: Box[]
  /** Those that are plainly dice, in the open, and have not yet been at rest. */
  restlessDice: Box[]
}

/** Reads a part of the live picture, and makes of each find a new piece or one more look at a known one. */
export class LiveReader {
  private readonly search: Search
  private readonly arrivals: Arrivals
  private readonly trials: PipTrials<FollowedPiece>
  private readonly shimmering = new Shimmering()
  private nextId = 0

  constructor(
    private readonly networks: Networks,
    private readonly setting: Setting,
    private readonly attention: Attention,
    private readonly tilt: CameraTilt
  ) {
    const { grid, pieces, taught } = setting
    this.search = new Search(networks, kindsIn(pieces), grid.picture, taught, tilt)
    this.arrivals = new Arrivals(networks, grid)
    this.trials = new PipTrials(networks)
  }

  get margin(): number {
    return this.search.margin
  }

  async read(request: Request, pyramid: Pyramid, table: Table): Promise<Outcome> {
    const [{ grid, pieces, taught }, { now, history }, [left, top]] = [this.setting, table, request.region]
    const tableIsEmpty = !table.pieces.some(({ goneAt, verdict }) => goneAt === undefined && !verdict.doubt)
    const occasion = {
      tableIsEmpty,
      isUncovered: !grid.shareIn(now.either, request.region),
      expectsMoreDice: this.attention.expectsMoreDice(now.time),
      time: now.time
    }
    const matches = matchFinds(await this.search.find(pyramid, request, occasion), left, top, table)
    const chosen = matches.all.filter((find) => this.needsReading(find, matches, request, now))
    const opinions = await opinionsOn(this.networks, pyramid, chosen, this.tilt, {
      pieces,
      taught: taught(),
      picture: grid.picture,
      mostViews: VIEWS_A_LOOK
    })
    const newcomers: FollowedPiece[] = []
    for (const [index, find] of chosen.entries()) {
      const [{ candidate, known }, views] = [find, opinions[index] ?? []]
      if (known && matches.merged.includes(known)) {
        known.readAfresh(candidate, views, now)
        this.trials.forget(known)
        continue
      }
      const verdict = weigh(candidate, views, pieces, taught(), grid.picture)
      const newcomer = await this.take(find, views, verdict, await this.withoutFalseReturn(find, verdict, table))
      if (newcomer) newcomers.push(newcomer)
    }
    await this.highlightPips(pyramid, chosen, table)
    await this.arrivals.explain(newcomers, history)
    return {
      newcomers,
      found: matches.all.flatMap(({ known }) => known ?? []),
      unreadable: matches.unreadable.map(({ candidate }) => candidate.box),
      restlessDice: matches.unreadable
        .filter(({ known, candidate: { kind, score } }) => !known && kind === 'die' && score > PLAINLY_SEEN)
        .map(({ candidate }) => candidate.box)
        .filter((box) => !grid.shareIn(now.either, box))
    }
  }

  private needsReading(find: Find, { unreadable, merged }: Matches, { review }: Request, now: Moment): boolean {
    const { known } = find
    if (unreadable.includes(find)) return false
    if (!known) return true
    if (known.isCovered(now)) return mayHaveTakenItsPlace(find, now)
    // All cards look much alike in a glimpse, so one that is dealt on top of another is only told by reading it.
    const mayBeAnother = known.verdict.candidate.kind === 'card' && this.attention.hasUnreadIn(known.box)
    return (
      known.lastSeen < now.time ||
      seemsBackButBeside(known, find.candidate.box, now) ||
      known.deservesAnotherLook ||
      known.mayHaveBeenPassedOver(find.candidate) ||
      (review && known.wantsConfirming(now)) ||
      mayBeAnother ||
      merged.includes(known)
    )
  }

  private async highlightPips(pyramid: Pyramid, read: readonly Find[], { now, pieces }: Table): Promise<void> {
    const examination = { pieces: this.setting.pieces, taught: this.setting.taught() }
    const dice = read.flatMap(({ known, local }) =>
      known?.isReadyForATrial(now) && mayBeTried(known.verdict, examination)
        ? [[known, { ...known.verdict, candidate: local }] as const]
        : []
    )
    await this.trials.hold(pyramid, dice)
    for (const piece of pieces) if (piece.goneAt === undefined) piece.hear(this.trials.secondOpinionOn(piece))
  }

  /** Ends the known die if this find only looked like it, and gives the table as it has been since that one was seen. */
  private async withoutFalseReturn({ candidate, known }: Find, verdict: Verdict, table: Table): Promise<Table> {
    if (!known?.lastAbsence) return table
    const { from } = known.lastAbsence
    const history = table.history.filter(({ time }) => time > from)
    const chanceOfPlacing = (): Promise<number> => this.arrivals.chanceOfPlacing(candidate, history)
    if (!(await wasFalseReturn(known, verdict, table.now, chanceOfPlacing))) return table
    known.neverCameBack()
    return { ...table, history }
  }

  /** Gives the new piece, if the find is one. */
  private async take(
    { candidate, known }: Find,
    opinions: Opinion[],
    verdict: Verdict,
    { now, history }: Table
  ): Promise<FollowedPiece | undefined> {
    const { grid } = this.setting
    if (!verdict.doubt) this.search.learn(candidate)
    const isAnother = known && showsAnotherMark(known, verdict)
    if (known?.isCovered(now) && !isAnother) return undefined
    const chanceOfPlacing = (): Promise<number> => this.arrivals.chanceOfPlacing(candidate, history)
    const isTwinOf = (piece: FollowedPiece): Promise<boolean> =>
      isThrownTwin(piece, candidate.box, now, chanceOfPlacing)
    const replaced = isAnother && candidate.kind === 'card'
    const unchanged = known?.lastSeen === now.time && !replaced
    const mayBeKnown = known && readAsOnePiece(known.verdict, verdict)
    if (known && (unchanged || (mayBeKnown && !(await isTwinOf(known))))) {
      if (unchanged) known.addLook(candidate, opinions, now)
      else known.readAfterStirring(candidate, opinions, now)
      return undefined
    }
    // A doubtful look at a sure piece is more likely a finger or a shadow on it than another piece.
    if (known?.status === 'hidden' && verdict.doubt && !known.verdict.doubt) {
      const isAsItWas = candidate.score > PLAINLY_SEEN && known.looksAsBefore(now)
      if (isAsItWas && !(await isTwinOf(known))) known.seemsToBeBack(candidate, now)
      return undefined
    }
    const patch = patchOf(grid, now.tones, candidate.box)
    const past = replaced
      ? arrivedJustNow(grid, history, candidate)
      : (this.shimmering.pastOf(verdict, now.time) ?? pastOf(grid, history, candidate, patch))
    // A die that looked like this while the known one still lay there is that one, and one of the readings is wrong.
    if (known && candidate.kind === 'die' && areBothPieces(known.verdict, verdict) && past.since < known.lastSeen) {
      known.foundAgain(candidate, now)
      known.addLook(candidate, opinions, now)
      return undefined
    }
    if (known?.goneAt === undefined) known?.end(now.time)
    const barePatch = candidate.kind === 'die' ? patchBefore(grid, history, candidate.box, past.since) : undefined
    const piece = new FollowedPiece(this.nextId++, this.setting, { candidate, opinions, patch, barePatch, past, now })
    piece.follow(now)
    this.shimmering.note(piece)
    if (isPresent(verdict)) this.attention.piecesChanged(now.time)
    return piece
  }
}
