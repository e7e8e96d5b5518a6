import type { DieTrack } from '../../../core/tracks'
import { bearingOf, turnBetween } from '../../../protocol/geometry'
import type { DiceMemory } from './memory'
import { RARITY } from './odds-of-play'

/** In radians. One player's arm comes in within this of where it did before, and another side of the table is further. */
export const SAME_SIDE = 0.9

export interface PictureSize {
  width: number
  height: number
}

/** Where round the picture the throwing arm came in. */
export function sideOf({ dice }: { dice: readonly DieTrack[] }, picture: PictureSize): number | undefined {
  const from = dice.find(({ arrival }) => arrival?.from)?.arrival?.from
  return from && bearingOf([0.5, 0.5], [from[0] / picture.width, from[1] / picture.height])
}

/** Nothing counts against a player whose side is not yet known. */
export function wrongSide(sides: DiceMemory['sides'], player: string, side: number | undefined): number {
  const own = sides.find(([name]) => name === player)?.[1]
  return own !== undefined && side !== undefined && turnBetween(own, side) > SAME_SIDE ? RARITY.wrongSide : 0
}
