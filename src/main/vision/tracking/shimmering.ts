import { gap } from '../../../protocol/geometry'
import { isASureDie, type Verdict } from '../verdict'
import type { FollowedPiece } from './followed-piece'
import type { Past } from './history'

/** A die that is on its way shows one face in one place for less than the first. No two throws come within the second. */
const APART_MS = { least: 150, most: 900 }
/** In widths. A table shakes by less. */
const SAME_SPOT = 0.2

/** On a shaking table, a finely marked die can look different in every glimpse, and so never seem to be at rest. */
export class Shimmering {
  private newcomers: FollowedPiece[] = []

  note(newcomer: FollowedPiece): void {
    const isRecent = ({ lastSeen }: FollowedPiece): boolean => newcomer.lastSeen - lastSeen <= APART_MS.most
    this.newcomers = [...this.newcomers.filter(isRecent), newcomer]
  }

  /** The past of a die that was read just so a moment ago, and was then given up for not being at rest. */
  pastOf(verdict: Verdict, time: number): Past | undefined {
    if (!isASureDie(verdict)) return undefined
    return this.newcomers.find(
      (earlier) =>
        earlier.status === 'arriving' &&
        isASureDie(earlier.verdict) &&
        earlier.verdict.ranked[0] === verdict.ranked[0] &&
        gap(earlier.box, verdict.candidate.box) < SAME_SPOT &&
        time - earlier.lastSeen >= APART_MS.least &&
        time - earlier.lastSeen <= APART_MS.most
    )?.past
  }
}
