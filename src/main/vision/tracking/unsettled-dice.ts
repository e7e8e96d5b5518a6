import { gap } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'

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

/** Notices dice that are plainly found in one place again and again, and yet never come to rest, whatever the cause. */
export class UnsettledDice {
  private spots: Spot[] = []

  found(boxes: readonly Box[], time: number): void {
    this.spots = this.spots.filter(({ lastFound }) => time - lastFound <= BETWEEN_FINDS_MS)
    for (const box of boxes) {
      const spot = this.spots.find((one) => gap(one.box, box) < SAME_SPOT)
      if (spot) spot.lastFound = time
      else this.spots.push({ box, firstFound: time, lastFound: time })
    }
  }

  /** When the last such die came, if any has gone on for too long. `atRest` are the places of pieces that have settled. */
  since(time: number, atRest: readonly Box[]): number | undefined {
    this.spots = this.spots.filter((spot) => atRest.every((box) => gap(spot.box, box) >= SAME_SPOT))
    const overdue = this.spots.filter(
      ({ firstFound, lastFound }) => lastFound - firstFound >= TOO_LONG_MS && time - lastFound <= BETWEEN_FINDS_MS
    )
    return overdue.length ? Math.max(...overdue.map(({ firstFound }) => firstFound)) : undefined
  }
}
