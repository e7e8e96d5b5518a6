import { centreOf, gap, holds } from '../../../protocol/geometry'
import { least } from '../../../util/lists'
import { type Candidate, type Kind, PLAINLY_SEEN } from '../finds'
import { PERHAPS_PRESENT, wasPlainlyLocated } from '../verdict'
import type { FollowedPiece } from './followed-piece'
import type { Grid } from './grid'
import { hasLainStill, type Moment } from './history'
import { likeness, patchOf, SAME_PIECE } from './likeness'
import { mayBeThrownBeside } from './same-spot'

/** In widths of the piece: a find this near a track is that piece. Chips overlap, and cards are large. */
const SAME_PLACE: Record<Kind, number> = { die: 0.35, card: 0.15, chip: 0.25 }
/** A track that ended this lately was only lost for a moment, to a blurred or torn frame. */
const MOMENTARY_LOSS_MS = 500
/** A find with more than this of it under a hand or a cup is carried, or is a knuckle. */
const CARRIED_SHARE = 0.45

/** The table as it is followed at the moment of a look. */
export interface Table {
  grid: Grid
  now: Moment
  history: readonly Moment[]
  pieces: readonly FollowedPiece[]
  /** The camera has since sent `now` again, so whatever moved in it may have stopped there. */
  isStalled: boolean
}

export interface Find {
  /** In the part of the picture that was read. */
  local: Candidate
  /** In the whole picture. */
  candidate: Candidate
  known: FollowedPiece | undefined
}

export interface Matches {
  all: Find[]
  /** Carried or still tumbling. */
  unreadable: Find[]
  /** Pieces whose box turns out to have taken in a neighbour. */
  merged: FollowedPiece[]
}

/** A dim find that was no piece, such as a die in a cup's shade, is never read again, so it cannot stand for a plain one. */
const isTooDimFor = ({ verdict }: FollowedPiece, score: number): boolean =>
  score > PLAINLY_SEEN && !wasPlainlyLocated(verdict) && verdict.presence < PERHAPS_PRESENT

function knownAt({ kind, box, score }: Candidate, { now, pieces }: Table): FollowedPiece | undefined {
  const mayStillBe = (piece: FollowedPiece): boolean =>
    piece.goneAt === undefined ||
    (piece.status === 'gone' && (now.time - piece.goneAt <= MOMENTARY_LOSS_MS || piece.looksAsBefore(now)))
  const near = pieces.filter(
    (piece) => piece.verdict.candidate.kind === kind && gap(piece.box, box) < SAME_PLACE[kind] && mayStillBe(piece)
  )
  const possible = near.filter((piece) => !isTooDimFor(piece, score))
  return least(possible, (piece) => gap(piece.box, box) + Number(piece.status === 'gone'))
}

/** From a low view two dice can both lie near one track. It is the nearer one's. */
const isOutdone = ({ candidate: { kind, box }, known }: Find, finds: readonly Find[]): boolean =>
  kind === 'die' &&
  known !== undefined &&
  finds.some((other) => other.known === known && gap(known.box, other.candidate.box) < gap(known.box, box))

/** A die beside resting fingers can be marked as a part of them. It is told by lying quite still, in plain view. */
function isCarried({ kind, box, score }: Candidate, { grid, now, history }: Table): boolean {
  if (grid.shareIn(now.either, box) <= CARRIED_SHARE) return false
  return kind !== 'die' || score < PLAINLY_SEEN || !hasLainStill(grid, history, box)
}

function isTumbling({ box }: Candidate, { grid, now, history }: Table): boolean {
  const before = history.at(-2)
  if (!before || grid.shareIn(now.moving, box) === 0) return false
  return likeness(grid, before.tones, box, patchOf(grid, now.tones, box)) <= SAME_PIECE
}

/** A die that lands where another lay before can be marked as a hand, since the table is remembered with the other. */
export const mayHaveTakenItsPlace = ({ candidate: { box, score }, known }: Find, now: Moment): boolean =>
  known !== undefined && score > PLAINLY_SEEN && mayBeThrownBeside(known, box, now)

/** The locator can put one box round a die and the one behind it. That shows when it finds the second alone. */
const wasTwoDice = ({ verdict, box, status, goneAt }: FollowedPiece, newcomers: readonly Candidate[]): boolean =>
  verdict.candidate.kind === 'die' &&
  status === 'lying' &&
  goneAt === undefined &&
  newcomers.some((one) => one.kind === 'die' && one.score > PLAINLY_SEEN && holds(box, centreOf(one.box)))

/** Matches what the locator found in the part of the picture at `left` and `top` to the pieces that are followed. */
export function matchFinds(found: readonly Candidate[], left: number, top: number, table: Table): Matches {
  const matched = found.map((local): Find => {
    const [x, y, width, height] = local.box
    const candidate: Candidate = { ...local, box: [x + left, y + top, width, height] }
    return { local, candidate, known: knownAt(candidate, table) }
  })
  const all = matched.map((find) => (isOutdone(find, matched) ? { ...find, known: undefined } : find))
  // A new piece leaves no trace if it moves on, but a die in mid-air must not end the track of one that lay beneath it.
  const isMoving = ({ candidate, known }: Find): boolean =>
    (!table.isStalled || Boolean(known)) && isTumbling(candidate, table)
  const unreadable = all.filter((find) => isCarried(find.candidate, table) || isMoving(find))
  const newcomers = all.filter((find) => !find.known && !unreadable.includes(find)).map(({ candidate }) => candidate)
  return { all, unreadable, merged: table.pieces.filter((piece) => wasTwoDice(piece, newcomers)) }
}
