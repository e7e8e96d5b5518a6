import { centreOf, sizeOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Arm, Arrival } from '../../../protocol/tracks'
import { itemAt, mean } from '../../../util/lists'
import type { Candidate } from '../finds'
import type { Tones } from './change'
import type { Cover } from './cover'
import type { Cells, Grid } from './grid'
import { likeness, type Patch, patchOf, SAME_PIECE } from './likeness'
import { movingArms, reachedFrom } from './reach'

/** A glimpse, and what was made of it. */
export interface Moment extends Cover {
  time: number
  tones: Tones
  /** The cells that differ from the glimpse before. */
  moving: Cells
  /** False if the camera has only sent the last frame again. */
  isNew: boolean
}

/** Long enough to hold a throw, and a hand that then hides it for a while. */
export const HISTORY_MS = 3000
/** With more of its box covered than this, a piece may be out of sight. */
export const HIDING_SHARE = 0.12

/** Fingers can hold a die nearly still for a moment, so likeness must last longer. */
const LAIN_MS = { unstirred: 200, alike: 600 }
const JUST_BEFORE_MS = 250
const SHORTLY_BEFORE_MS = 600
const GESTURE_MS = 1100
/** Whoever throws dice has also gathered and shaken them. Chips come from several players in less time. */
const WHOLE_THROW_MS = 2200
/** In widths of the piece. No finger reaches further beyond what is marked as hand. */
const OUT_OF_REACH = 2.5
/** A die that is put down changes its place once, and one that tumbles at least this often. */
const STEPS_OF_A_TUMBLE = 3

/** In a longer gap between frames, as when Wi-Fi drops, a hand can come, move a die and go. */
const LONGEST_WATCHED_GAP_MS = 700
/** Says little either way, and leaves it to the faces and the rules. */
export const UNWATCHED: Arrival = { handLingered: 0.5, clearOfHands: 0, underCup: 0, tumbling: 0, bareBefore: 0 }

type Placed = Pick<Candidate, 'kind' | 'box'>

export interface Past {
  earliest: number
  since: number
  /** Undefined if it has lain there for the whole of the history. */
  arrival?: Arrival
}

/** Looks back from the newest moment, for when and how a piece got where it lies. */
export function pastOf(grid: Grid, history: readonly Moment[], piece: Placed, patch: Patch): Past {
  const { box } = piece
  let [since, earliest] = [history.at(-1)?.time ?? 0, -Infinity]
  const shows = (moment: Moment | undefined): boolean =>
    moment !== undefined && likeness(grid, moment.tones, box, patch) > SAME_PIECE
  for (const [at, moment] of [...history.entries()].reverse()) {
    if (shows(moment)) since = moment.time
    // One frame without it, after one with it, was torn or shaken.
    else if (grid.shareIn(moment.either, box) < HIDING_SHARE && !shows(history[at - 1])) {
      earliest = moment.time
      break
    }
  }
  const before = history.filter(({ time }) => time < since)
  const [oldest] = before
  if (!oldest) return { earliest: since, since }
  const wasWatched = since - (before.at(-1)?.time ?? since) < LONGEST_WATCHED_GAP_MS
  const arrival = wasWatched ? arrivalAfter(grid, before, piece) : UNWATCHED
  return { earliest: Math.max(earliest, oldest.time), since, arrival }
}

/** How a place looked in the open, before whatever came to it at `since` was on its way. */
export function patchBefore(grid: Grid, history: readonly Moment[], box: Box, since: number): Patch | undefined {
  const moment = history
    .filter(({ time, either }) => time < since - SHORTLY_BEFORE_MS && !grid.shareIn(either, box))
    .at(-1)
  return moment && patchOf(grid, moment.tones, box)
}

/** Whether nothing has stirred in this box lately. Hunting focus stirs a piece for ever, so it may look the same instead. */
export function hasLainStill(grid: Grid, history: readonly Moment[], box: Box): boolean {
  const now = itemAt(history, history.length - 1)
  const within = (ms: number): Moment[] => history.filter(({ time }) => time > now.time - ms)
  if (within(LAIN_MS.unstirred).every(({ moving }) => grid.shareIn(moving, box, -0.2) === 0)) return true
  const patch = patchOf(grid, now.tones, box)
  return within(LAIN_MS.alike).every(({ tones }) => likeness(grid, tones, box, patch) > SAME_PIECE)
}

/** The past of a piece that took the place of one that looked just like it. */
export function arrivedJustNow(grid: Grid, history: readonly Moment[], piece: Placed): Past {
  const since = history.at(-1)?.time ?? 0
  return { earliest: since, since, arrival: arrivalAfter(grid, history, piece) }
}

function arrivalAfter(grid: Grid, before: readonly Moment[], { kind, box }: Placed): Arrival {
  const last = before.at(-1)?.time ?? 0
  const within = (ms: number): Moment[] => before.filter(({ time }) => time > last - ms)
  const [centre, size] = [centreOf(box), sizeOf(box)]
  const reach = OUT_OF_REACH * size
  const shares = (ms: number, layer: 'hand' | 'cup' | 'either'): number[] =>
    within(ms).map((moment) => grid.shareIn(moment[layer], box))
  const tumbles = within(SHORTLY_BEFORE_MS).filter(
    ({ moving, either }) => grid.shareIn(moving, box, 0.5) > 0.2 && grid.shareIn(either, box, 0.3) < HIDING_SHARE
  )
  const armsWithin = (ms: number): Arm[][] => within(ms).map((moment) => moment.arms)
  const arms = kind === 'die' ? movingArms(armsWithin(WHOLE_THROW_MS), grid.picture.width) : armsWithin(GESTURE_MS)
  return {
    handLingered: mean(shares(SHORTLY_BEFORE_MS, 'hand')),
    clearOfHands:
      Math.min(reach, ...within(JUST_BEFORE_MS).map(({ either }) => grid.distanceTo(either, centre, reach))) / reach,
    underCup: Math.max(...shares(GESTURE_MS, 'cup')),
    tumbling: Math.min(1, tumbles.length / STEPS_OF_A_TUMBLE),
    bareBefore: mean(shares(JUST_BEFORE_MS, 'either').map((share) => Number(share < HIDING_SHARE))),
    from: reachedFrom(arms, centre, grid.picture)
  }
}
