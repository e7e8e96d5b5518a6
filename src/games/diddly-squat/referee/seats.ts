import { namesOf } from '../../../core/names'
import type { Zones } from '../../../core/referee'
import { bearingOf, centreOf, distance, type Point, turnBetween } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { seatsFor } from '../../../protocol/settings'
import type { Arm } from '../../../protocol/tracks'
import { least } from '../../../util/lists'
import type { SquatState } from '../rules'

export interface Seat {
  player: string
  /** Where this player shows a card, in pixels. */
  at: Point
  shoulder: Point
}

/** A player's shoulder is this many times as far from the middle of the table as the card that they show. */
const SHOULDER_BEYOND = 2.4

export function seatsAt(state: SquatState, zones: Zones, { width, height }: { width: number; height: number }): Seat[] {
  const places = seatsFor(zones, namesOf(state))
  return state.players.flatMap(({ name, resigned }, index) => {
    const [x, y] = places[index] ?? [0.5, 0.5]
    const beyond = (share: number): number => 0.5 + (share - 0.5) * SHOULDER_BEYOND
    return resigned
      ? []
      : [{ player: name, at: [x * width, y * height], shoulder: [beyond(x) * width, beyond(y) * height] }]
  })
}

export const ownerOfCard = (seats: readonly Seat[], box: Box): string | undefined =>
  least(seats, ({ at }) => distance(at, centreOf(box)))?.player

/** An arm points back to its shoulder. */
export const ownerOfArm = (seats: readonly Seat[], { tip, entry }: Arm): string | undefined =>
  least(seats, ({ shoulder }) => turnBetween(bearingOf(tip, shoulder), bearingOf(tip, entry)))?.player
