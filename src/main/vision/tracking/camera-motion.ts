import { distance, type Point } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { least, mean, median } from '../../../util/lists'
import { isPresent } from '../verdict'
import { hasChanged } from './change'
import type { FollowedPiece } from './followed-piece'
import { CELL, type Grid } from './grid'
import type { Moment } from './history'
import { type Landmark, landmarksIn, stepsOf } from './landmarks'

/** Pieces come and go, so the landmarks are chosen afresh this often. */
const LANDMARKS_LAST_MS = 1000
/** In pixels of a glimpse. Less than this is noise. */
const LEAST_STEP = 0.3
/** A knock turns the camera a little too, so landmarks agree within this share of their step. */
const SLACK = 0.3
/** Dice that are swept up also move as one, but the rest of the table stays. One die has too few landmarks to pass. */
const WHOLE_TABLE = { fewest: 6, share: 0.4, mostThatStay: 0.15 }
const CHANGED_SHARE_OF_A_PIECE = 0.15
const MOST_PIECES = 0.6
/** In widths. A hand this near may be pushing a piece. */
const WITHIN_REACH = 0.3

const NO_STEP: Point = [0, 0]
const lengthOf = (step: Point): number => distance(step, NO_STEP)

/** The step that the whole table took, if it did. */
export function commonStep(steps: readonly Point[]): Point | undefined {
  const groups = steps.map((one) =>
    steps.filter((other) => distance(one, other) < Math.max(LEAST_STEP, SLACK * lengthOf(one)))
  )
  const agreeing = least(groups, ({ length }) => -length) ?? []
  if (agreeing.length < Math.max(WHOLE_TABLE.fewest, WHOLE_TABLE.share * steps.length)) return undefined
  const common: Point = [median(agreeing.map(([across]) => across)), median(agreeing.map(([, down]) => down))]
  const stayed = steps.filter((step) => lengthOf(step) < Math.min(1, lengthOf(common)) / 2)
  const isWhole = stayed.length <= WHOLE_TABLE.mostThatStay * agreeing.length
  return isWhole && lengthOf(common) >= LEAST_STEP ? common : undefined
}

const holdsForMost = (pieces: readonly FollowedPiece[], test: (piece: FollowedPiece) => boolean): boolean =>
  pieces.filter(test).length > MOST_PIECES * pieces.length

/** Notices when the camera is knocked or drifts, so that the pieces which seem to move are not taken for new ones. */
export class CameraMotion {
  /** Those of the earlier moment. They take milliseconds to find, so they wait until they are needed. */
  private landmarks?: Landmark[]
  /** Since that moment, in pixels of a glimpse. */
  private shift = NO_STEP

  constructor(
    private readonly grid: Grid,
    private earlier: Moment
  ) {}

  private hasChangedAt(box: Box, { tones }: Moment): boolean {
    const changed = this.grid.cellsIn(box).map((cell) => Number(hasChanged(this.grid, cell, this.earlier.tones, tones)))
    return mean(changed) > CHANGED_SHARE_OF_A_PIECE
  }

  /** How far the table has moved in the picture since it was last asked, in pixels. The cover may be the last one known. */
  stepAt(now: Moment, pieces: readonly FollowedPiece[]): Point | undefined {
    const { grid, earlier, shift } = this
    const witnesses = pieces.filter(
      ({ verdict, restedAt, box }) =>
        isPresent(verdict) && restedAt !== undefined && !grid.shareIn(now.either, box, WITHIN_REACH)
    )
    if (!holdsForMost(witnesses, ({ box }) => shift !== NO_STEP || this.hasChangedAt(box, now))) return undefined
    this.landmarks ??= landmarksIn(earlier.tones, grid.grown(grid.grown(earlier.either)))
    const open = this.landmarks.filter(({ cell }) => !now.either[cell])
    const step = commonStep(stepsOf(open, earlier.tones, now.tones, shift))
    if (!step) return undefined
    const scale = grid.cellSize / CELL
    const inPicture: Point = [step[0] * scale, step[1] * scale]
    // A sleeve that went unmarked moves as one too.
    if (!holdsForMost(witnesses, (piece) => piece.isSeenAfter(inPicture, now))) return undefined
    this.shift = [shift[0] + step[0], shift[1] + step[1]]
    return inPicture
  }

  /** Takes the same moment, once its cover is known. */
  remember(now: Moment): void {
    if (now.time - this.earlier.time < LANDMARKS_LAST_MS) return
    this.earlier = now
    this.landmarks = undefined
    this.shift = NO_STEP
  }
}
