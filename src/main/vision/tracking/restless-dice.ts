import { gap } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { isASureDie, isPresent, type Verdict } from '../verdict'

/** In widths. A table shakes by less. */
const SAME_SPOT = 0.3
/** A place that fidgets is still looked at within this. */
const BETWEEN_FINDS_MS = 900
/** A die that spins on the spot has stopped by now, and a player has not yet waited two seconds. */
const TOO_LONG_MS = 1300

interface Spot {
  box: Box
  firstFound: number
  lastFound: number
}

/** Keeps count of dice that are plainly found and are not at rest: whether one is still to land, and whether one never does. */
export class RestlessDice {
  /** When one was last found, unless a new piece has since been found with none. */
  lastFoundAt = -Infinity
  private spots: Spot[] = []

  /** A look has found dice that are `moving`, and `newcomers` that it could read and that may yet move on. */
  found(moving: readonly Box[], newcomers: readonly Verdict[], time: number): void {
    if (moving.length) this.lastFoundAt = time
    else if (newcomers.some(isPresent)) this.lastFoundAt = -Infinity
    this.spots = this.spots.filter(({ lastFound }) => time - lastFound <= BETWEEN_FINDS_MS)
    for (const box of [...moving, ...newcomers.filter(isASureDie).map(({ candidate }) => candidate.box)]) {
      const spot = this.spots.find((one) => gap(one.box, box) < SAME_SPOT)
      if (spot) spot.lastFound = time
      else this.spots.push({ box, firstFound: time, lastFound: time })
    }
  }

  /** When the last die came that has been restless on one spot for too long. `atRest` are the places of pieces that have settled. */
  overdueSince(time: number, atRest: readonly Box[]): number | undefined {
    this.spots = this.spots.filter((spot) => atRest.every((box) => gap(spot.box, box) >= SAME_SPOT))
    const overdue = this.spots.filter(
      ({ firstFound, lastFound }) => lastFound - firstFound >= TOO_LONG_MS && time - lastFound <= BETWEEN_FINDS_MS
    )
    return overdue.length ? Math.max(...overdue.map(({ firstFound }) => firstFound)) : undefined
  }
}
