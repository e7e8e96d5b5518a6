import type { PieceSet } from '../../../core/pieces'
import { centreOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Track, Ways } from '../../../protocol/tracks'
import { itemAt, sum } from '../../../util/lists'
import { type Candidate, CLEARLY_FOUND } from '../finds'
import { asCocked } from '../leaning'
import type { Opinion } from '../networks'
import { withSecondOpinion } from '../second-opinion'
import type { Taught } from '../taught'
import { asCard, asChip, asDie, deservesMoreViews, isPresent, type Verdict, weigh } from '../verdict'
import { withBenefitOfTheDoubt } from './benefit-of-the-doubt'
import type { Move } from './common-move'
import type { Focus } from './focus'
import type { Grid } from './grid'
import { HIDING_SHARE, type Moment, type Past, UNWATCHED } from './history'
import { likeness, type Patch, patchOf, SAME_PIECE } from './likeness'
import { type Look, looksWithASay } from './looks'

/** What is needed to make sense of a look. */
export interface Setting {
  grid: Grid
  pieces: PieceSet
  taught: () => Taught
  focus: Focus
}

/** A piece is at rest once it has looked the same for this long: two glimpses, though a camera's come unevenly. */
const AT_REST_MS = 80
/** Fingers pause, but a thrown die that can be read for sure has no more to do, so one glimpse is enough. */
const LANDED_MS = 45
/** A little less is asked of a piece that was lost from sight, since the light may have changed meanwhile. */
const SAME_AFTER_A_WHILE = 0.78
/** Below this likeness a place shows something else altogether, such as bare table. */
const NOTHING_ALIKE = 0.5
/** By this much, a place is plainly more like one patch than another. */
const PLAINLY_LIKER = 0.04
/** One torn frame must not end a track, so a place must look bare for this long. */
const BARE_MS = 90
/** A camera's frames are torn, black or frozen for no longer than this. */
const BAD_FRAMES_MS = 1200
/** A piece that stays doubtful gets this many looks. After that, looking again seldom helps. */
const MOST_LOOKS = 6
/** In widths. A hand or a cup can reach this far beyond what is marked. */
const CROWDING_REACH = 0.5
/** Low enough that a sure look in the open leaves a crowded one no say. */
const CLARITY_WHEN_CROWDED = 0.84
/** A blurred look and a crowded one have about an equal say. */
const CLARITY_WHEN_BLURRED = 0.8
/** Focus can take seconds to come back, so a blurred look uses up only this much of one. */
const BLURRED_LOOK = 1 / 3
const TOUCHING_SHARE = 0.03
/** The chance that a die was only put down or uncovered, below which it was thrown. */
export const PLAINLY_THROWN = 0.05

interface FirstSight {
  candidate: Candidate
  opinions: Opinion[]
  patch: Patch
  /** Its place before it came, if that was seen. */
  barePatch: Patch | undefined
  past: Past
  now: Moment
}

/** One piece in one place, followed from glimpse to glimpse by how it looks. */
export class FollowedPiece {
  /** `arriving` until it has been seen at rest. */
  status: 'arriving' | Track['status'] = 'arriving'
  verdict: Verdict
  lastSeen: number
  goneAt?: number
  /** When it was last out of sight, if only the look of its place has said that it is back. */
  lastAbsence?: { from: number; until: number }
  past: Past
  /** It lies unlike the table's other dice. */
  private leans = false
  private hasLainFlat = false
  private looks: Look[] = []
  private secondOpinion?: Verdict
  private patch: Patch
  private readonly barePatch: Patch | undefined
  private bareSince?: number
  private misses = 0
  private touchedByHand = false
  private wasSoughtAgain = false

  constructor(
    readonly id: number,
    private readonly setting: Setting,
    { candidate, opinions, patch, barePatch, past, now }: FirstSight
  ) {
    this.past = past
    this.verdict = this.weigh(candidate, opinions)
    this.addLook(candidate, opinions, now)
    this.patch = patch
    this.barePatch = barePatch
    this.lastSeen = now.time
  }

  get box(): Box {
    return this.verdict.candidate.box
  }

  get since(): number {
    return this.past.since
  }

  get wasSeenToCome(): boolean {
    return this.past.arrival !== undefined && this.past.arrival !== UNWATCHED
  }

  get wasThrown(): boolean {
    return (this.past.arrival?.ways?.placed ?? 1) < PLAINLY_THROWN
  }

  private boxAfter(move: Move): Box {
    const [[x, y], [, , width, height]] = [move(centreOf(this.box)), this.box]
    return [x - width / 2, y - height / 2, width, height]
  }

  isSeenAfter(move: Move, { tones }: Moment): boolean {
    return likeness(this.setting.grid, tones, this.boxAfter(move), this.patch) > SAME_AFTER_A_WHILE
  }

  /** One that was found after the camera moved, and before that was noticed, is in the right place already. */
  moveWithTheTable(move: Move, now: Moment): void {
    const isInPlace = likeness(this.setting.grid, now.tones, this.box, this.patch) > SAME_PIECE
    if (isInPlace && !this.isSeenAfter(move, now)) return
    this.verdict = { ...this.verdict, candidate: { ...this.verdict.candidate, box: this.boxAfter(move) } }
  }

  cameBy(ways: Ways): void {
    const { arrival } = this.past
    this.past = { ...this.past, arrival: arrival && { ...arrival, ways } }
    this.verdict = withBenefitOfTheDoubt(this.verdict, this)
    if (this.status === 'arriving' && this.goneAt === undefined) this.restIfDue(this.lastSeen)
  }

  get viewsTaken(): number {
    return sum(this.looks.map(({ opinions }) => opinions.length))
  }

  get deservesAnotherLook(): boolean {
    const usedUp = sum(this.looks.map(({ wasBlurred }) => (wasBlurred ? BLURRED_LOOK : 1))) + this.misses
    return usedUp < MOST_LOOKS && (this.awaitsFocus || this.wasLastReadOtherwise || deservesMoreViews(this.verdict))
  }

  /** The reader can take a die that another half hides for that one's side, and see it plainly in a slightly other box. */
  mayHaveBeenPassedOver({ kind, score }: Candidate): boolean {
    const isFoundClearly = kind === 'die' && score >= CLEARLY_FOUND
    return isFoundClearly && this.wasSeenToCome && !isPresent(this.verdict) && this.looks.length < MOST_LOOKS
  }

  /** A lone look at a die has no say against the others, so one more must tell whether it was right. */
  private get wasLastReadOtherwise(): boolean {
    const last = this.looks.at(-1)
    return this.verdict.candidate.kind === 'die' && last?.isSure === true && last.mark !== this.verdict.ranked[0]
  }

  /** Its last look was blurred, and no sharp one has settled it. */
  private get awaitsFocus(): boolean {
    if (!this.looks.at(-1)?.wasBlurred) return false
    return deservesMoreViews(this.verdict) || this.looks.every(({ wasBlurred }) => wasBlurred)
  }

  /** A look can be sure of the wrong face, if it is the first at a die that still rocks, or if a pip is hidden. */
  wantsConfirming(now: Moment): boolean {
    if (this.verdict.candidate.kind !== 'die') return false
    return this.looks.length === 1 || (this.looks.every(({ wasCrowded }) => wasCrowded) && !this.isCrowded(now))
  }

  private isCrowded({ either }: Moment): boolean {
    return this.verdict.candidate.kind === 'die' && this.setting.grid.shareIn(either, this.box, CROWDING_REACH) > 0
  }

  private isNearAHand({ hand }: Moment): boolean {
    return this.setting.grid.shareIn(hand, this.box, 0.1) > TOUCHING_SHARE
  }

  private weigh(candidate: Candidate, opinions: Opinion[]): Verdict {
    const { pieces, taught, grid } = this.setting
    return weigh(candidate, opinions, pieces, taught(), grid.picture)
  }

  addLook(candidate: Candidate, opinions: Opinion[], now: Moment): void {
    const [alone, wasCrowded] = [this.weigh(candidate, opinions), this.isCrowded(now)]
    const { presence, confidence, unclear, ranked, doubt } = alone
    const mark = isPresent(alone) ? ranked[0] : undefined
    const isADie = candidate.kind === 'die' && mark !== undefined
    const wasBlurred = isADie && this.setting.focus.isBlurred(itemAt(opinions, 0).crop, this.looks.length)
    const hindrance = (wasCrowded ? CLARITY_WHEN_CROWDED : 1) * (wasBlurred ? CLARITY_WHEN_BLURRED : 1)
    const clarity = presence * confidence * (1 - unclear / 2) * hindrance
    this.looks.push({ time: now.time, candidate, opinions, mark, isSure: !doubt, clarity, wasCrowded, wasBlurred })
    this.weighLooks()
  }

  /** A first look is often of a die that still rocks, and a trial costs as much as two looks. */
  isReadyForATrial({ time }: Moment): boolean {
    const last = this.looks.at(-1)
    return (
      this.status === 'lying' &&
      this.looks.length % 2 === 0 &&
      last?.time === time &&
      !last.wasCrowded &&
      !last.wasBlurred
    )
  }

  /** A die that has settled flat stays so, however a finger on it or the loss of its neighbours makes it look. */
  compared(looksToLean: boolean): void {
    this.leans = looksToLean && !this.hasLainFlat
    this.hasLainFlat ||= !looksToLean && !this.verdict.doubt && this.looks.length > 1
  }

  hear(secondOpinion: Verdict | undefined): void {
    if (!secondOpinion || secondOpinion === this.secondOpinion) return
    this.secondOpinion = secondOpinion
    this.weighLooks()
  }

  private weighLooks(): void {
    const heard = looksWithASay(this.looks)
    const score = Math.max(...heard.map((look) => look.candidate.score))
    const views = heard.flatMap((look) => look.opinions)
    const verdict = withBenefitOfTheDoubt(this.weigh({ ...this.verdict.candidate, score }, views), this)
    this.verdict = withSecondOpinion(verdict, this.secondOpinion)
  }

  /** The locator has found it again, though a nudge, a neighbour or a shadow may have changed how it looks. */
  foundAgain(candidate: Candidate, now: Moment): void {
    this.verdict = { ...this.verdict, candidate: { ...candidate, score: this.verdict.candidate.score } }
    this.patch = patchOf(this.setting.grid, now.tones, candidate.box)
    this.goneAt = this.bareSince = undefined
    this.wasSoughtAgain = false
    this.touchedByHand = this.isNearAHand(now)
    this.lastSeen = now.time
    if (this.status !== 'arriving') this.status = 'lying'
  }

  /** A look that could not read it has found it, and its place looks as it did. */
  seemsToBeBack(candidate: Candidate, now: Moment): void {
    this.lastAbsence = { from: this.lastSeen, until: now.time }
    this.foundAgain(candidate, now)
  }

  /** It is read again after a stir. One that leant may have been caught as it rocked, and have dropped flat since. */
  readAfterStirring(candidate: Candidate, opinions: Opinion[], now: Moment): void {
    if (this.leans) return this.readAfresh(candidate, opinions, now)
    this.foundAgain(candidate, now)
    this.addLook(candidate, opinions, now)
  }

  /** No earlier look has a say, as when its box took in another piece too. */
  readAfresh(candidate: Candidate, opinions: Opinion[], now: Moment): void {
    this.looks = []
    this.secondOpinion = undefined
    this.foundAgain(candidate, now)
    this.addLook(candidate, opinions, now)
  }

  /** A look did not find it, though its place looks the same. That uses up one of its looks. */
  notFound(): void {
    this.misses++
  }

  looksAsBefore({ tones }: Moment): boolean {
    return likeness(this.setting.grid, tones, this.box, this.patch) > SAME_AFTER_A_WHILE
  }

  /** Whether the place of a piece that has gone shows it again. It was lost to a bad frame, and did not leave. */
  hasReappeared(now: Moment): boolean {
    if (this.status !== 'gone' || this.wasSoughtAgain || this.verdict.doubt) return false
    if (now.time - this.lastSeen > BAD_FRAMES_MS) return false
    return likeness(this.setting.grid, now.tones, this.box, this.patch) > SAME_PIECE
  }

  /** A look has been asked for, and one is enough. */
  soughtAgain(): void {
    this.wasSoughtAgain = true
  }

  isCovered({ either }: Moment): boolean {
    return this.setting.grid.shareIn(either, this.box) >= HIDING_SHARE
  }

  /** A faint die adds little to the look of a patterned table, so its place can look much the same without it. */
  private likenessAt({ tones }: Moment): number {
    const like = (patch: Patch): number => likeness(this.setting.grid, tones, this.box, patch)
    const alike = like(this.patch)
    const mayHaveFaded = alike > SAME_PIECE && alike < 1 - PLAINLY_LIKER
    return mayHaveFaded && this.barePatch && like(this.barePatch) > alike + PLAINLY_LIKER ? 0 : alike
  }

  follow(now: Moment): void {
    const alike = this.likenessAt(now)
    if (alike > SAME_PIECE) this.stillThere(now)
    else if (this.status === 'arriving') this.end(now.time)
    else this.outOfSight(now, alike)
  }

  private stillThere(now: Moment): void {
    if (this.status === 'hidden') this.lastAbsence = { from: this.lastSeen, until: now.time }
    this.lastSeen = now.time
    this.bareSince = undefined
    // A hand that keeps still is in the end taken for table, so it has only let go once something has moved.
    this.touchedByHand =
      this.isNearAHand(now) || (this.touchedByHand && !this.setting.grid.shareIn(now.moving, this.box, 1))
    this.restIfDue(now.time)
  }

  private get hasPlainlyLanded(): boolean {
    return this.wasThrown && !this.verdict.doubt
  }

  /** The camera has sent its last frame again. Two of its frames are then further apart than their times say. */
  seenAgain(time: number): void {
    if (this.status === 'arriving' && this.hasPlainlyLanded && this.lastSeen > this.since) this.restIfDue(time)
  }

  private restIfDue(time: number): void {
    if (this.status === 'arriving' && time - this.since < (this.hasPlainlyLanded ? LANDED_MS : AT_REST_MS)) return
    this.status = 'lying'
  }

  private outOfSight(now: Moment, alike: number): void {
    this.status = 'hidden'
    this.bareSince = alike < NOTHING_ALIKE && !this.isCovered(now) ? (this.bareSince ?? now.time) : undefined
    if (this.bareSince !== undefined && now.time - this.bareSince >= BARE_MS) this.end(this.bareSince)
  }

  /** What seemed to be this piece, back from its last absence, is another. */
  neverCameBack(): void {
    if (!this.lastAbsence) return
    this.lastSeen = this.lastAbsence.from
    this.end(this.lastAbsence.until)
    this.lastAbsence = undefined
  }

  /** One that was never at rest leaves no trace. */
  end(time: number): void {
    if (this.status !== 'arriving') this.status = 'gone'
    this.goneAt = time
  }

  track(): Track | undefined {
    const { id, status, lastSeen, goneAt, touchedByHand, verdict } = this
    if (status === 'arriving') return undefined
    const { presence, chances } = verdict
    const stay = {
      ...this.past,
      id,
      status,
      lastSeen,
      goneAt,
      touchedByHand,
      presence,
      chances,
      looks: this.looks.length,
      ...(this.awaitsFocus && { awaitsFocus: true })
    }
    switch (verdict.candidate.kind) {
      case 'die':
        return { ...stay, kind: 'die', reading: asDie(this.leans ? asCocked(verdict) : verdict) }
      case 'card':
        return { ...stay, kind: 'card', reading: asCard(verdict) }
      case 'chip':
        return { ...stay, kind: 'chip', reading: asChip(verdict) }
    }
  }
}
