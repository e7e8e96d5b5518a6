import { centreOf, distance, holds, type Point, sizeOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { mean } from '../../../util/lists'
import type { Picture } from '../opencv'
import { isPresent } from '../verdict'
import { hasChanged } from './change'
import { commonMove, hasStayed, type Move, type Step } from './common-move'
import type { FollowedPiece } from './followed-piece'
import type { Cells, Grid } from './grid'
import type { Moment } from './history'
import { detailOf, type Landmark, landmarksIn, stepsOf } from './landmarks'

/** Pieces come and go, so the landmarks are chosen afresh, but not in the blur of a knock if that can be helped. */
const LANDMARKS_LAST_MS = { usually: 1000, atMost: 2000 }
/** A knock can blur the pieces out of sight for this long. */
const BLUR_MS = 600
const CHANGED_SHARE_OF_A_PIECE = 0.15
const MOST = 0.6
const ENOUGH_WITNESSES = 3
/** The share of landmarks that may seem to stay when the camera moves. */
const STAYING = 0.1
/** In widths. A hand this near may be pushing a piece. */
const WITHIN_REACH = 0.3
/** In widths. A wrong move of more than this would lose a piece. */
const LEAP = 0.2

const holdsForMost = <T>(things: readonly T[], test: (thing: T) => boolean): boolean =>
  things.filter(test).length > MOST * things.length

const scaledBy = ([x, y]: Point, scale: number): Point => [x * scale, y * scale]

interface Survey {
  detail: Picture
  landmarks: Landmark[]
}

function surveyOf(grid: Grid, { tones, either }: Moment): Survey {
  const detail = detailOf(tones)
  return { detail, landmarks: landmarksIn(detail, grid.grown(grid.grown(either))) }
}

/** Notices when the camera is knocked or drifts, so that the pieces which seem to move are not taken for new ones. */
export class CameraMotion {
  /** The last frame had moved far. It takes the next one to confirm that, even if it shows no change. */
  hasLeapt = false
  /** Of the earlier moment. It takes milliseconds, so it waits until it is needed. */
  private survey?: Survey
  private hasMoved = false
  /** The pieces have changed, and it is not known how. */
  private isLost = false
  /** The pieces have come since the earlier moment. */
  private isOutdated = false
  /** Where a hand or a cup has been since then. A piece that is lost there may have been pushed. */
  private handled: Cells

  constructor(
    private readonly grid: Grid,
    private earlier: Moment
  ) {
    this.handled = earlier.either
  }

  /** The pieces that nobody touches, which only the camera can seem to move. */
  private witnessesAmong(pieces: readonly FollowedPiece[], { time, either }: Moment): FollowedPiece[] {
    const untouched = pieces.filter(
      ({ verdict, status, box }) =>
        isPresent(verdict) &&
        status !== 'arriving' &&
        !this.grid.shareIn(status === 'lying' ? either : this.handled, box, WITHIN_REACH)
    )
    const present = untouched.filter(({ goneAt }) => goneAt === undefined)
    return present.length ? present : untouched.filter(({ lastSeen }) => time - lastSeen < BLUR_MS)
  }

  private hasChangedAt(box: Box, { tones }: Moment): boolean {
    const changed = this.grid.cellsIn(box).map((cell) => Number(hasChanged(this.grid, cell, this.earlier.tones, tones)))
    return mean(changed) > CHANGED_SHARE_OF_A_PIECE
  }

  private stepsTo({ tones, either }: Moment): Step[] {
    const { detail, landmarks } = (this.survey ??= surveyOf(this.grid, this.earlier))
    const open = landmarks.filter(({ cell }) => !either[cell])
    return open.length ? stepsOf(open, detail, detailOf(tones)) : []
  }

  /** How the picture has moved since it was last asked, in its own pixels. The cover may be the last one known. */
  moveAt(now: Moment, pieces: readonly FollowedPiece[]): Move | undefined {
    const scale = 1 / this.grid.glimpseScale
    const witnesses = this.witnessesAmong(pieces, now)
    const hadLeapt = this.hasLeapt
    this.isLost = this.hasLeapt = false
    this.isOutdated = holdsForMost(witnesses, ({ since }) => since > this.earlier.time)
    if (this.isOutdated) return undefined
    if (!holdsForMost(witnesses, ({ box }) => this.hasMoved || this.hasChangedAt(box, now))) return undefined
    const steps = this.stepsTo(now)
    const onPieces = steps.filter(({ from }) => witnesses.some(({ box }) => holds(box, scaledBy(from, scale))))
    if (holdsForMost(onPieces, hasStayed)) return undefined
    // Two dice can be knocked along together, but then the table round them stays.
    const isOutvoted = witnesses.length < ENOUGH_WITNESSES && steps.filter(hasStayed).length > STAYING * steps.length
    const inGlimpse = isOutvoted ? undefined : commonMove(steps)
    const move = inGlimpse && ((place: Point): Point => scaledBy(inGlimpse(scaledBy(place, 1 / scale)), scale))
    // A sleeve that went unmarked moves as one too.
    this.isLost = !move || !holdsForMost(witnesses, (piece) => piece.isSeenAfter(move, now))
    if (!inGlimpse || !move || this.isLost) return undefined
    this.hasLeapt = witnesses.some(({ box }) => distance(centreOf(box), move(centreOf(box))) > LEAP * sizeOf(box))
    // A torn frame can be shifted too, but the next one is not.
    if (this.hasLeapt && !hadLeapt) return undefined
    for (const landmark of this.survey?.landmarks ?? []) landmark.expected = inGlimpse(landmark.expected)
    this.hasMoved = true
    return move
  }

  /** Takes the same moment, once its cover is known. */
  remember(now: Moment): void {
    this.handled = this.handled.map((cell, at) => cell | (now.either[at] ?? 0))
    const lastingMs = LANDMARKS_LAST_MS[this.isLost || this.hasLeapt ? 'atMost' : 'usually']
    if (!this.isOutdated && now.time - this.earlier.time < lastingMs) return
    this.earlier = now
    this.handled = now.either
    this.survey = undefined
    this.hasMoved = false
  }
}
