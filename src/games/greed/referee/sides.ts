import type { DieTrack } from '../../../core/tracks'
import { bearingOf, clamp, type PictureSize, turnBetween } from '../../../protocol/geometry'
import { least, mean, sum } from '../../../util/lists'
import { RARITY } from './odds-of-play'

/** In radians. One player's arm comes in within this of where it did before, and another side of the table is further. */
export const SAME_SIDE = 0.9
/** Most of a player's throws come from within this. */
const USUAL_TURN = 0.3
const BEARINGS_REMEMBERED = 5
/** Of two bearings that disagree, either may be the stray one. */
const FEWEST_TO_OUTVOTE = 3
/** Times the share of a throw's dice that disagree with the rest, this is the chance that its thrower sits anywhere. */
const NONE_RIGHT = 0.25

/** The bearings, from the middle of the picture, at which each player's arm lately came in. The latest is first. */
export type Sides = [player: string, bearings: number[]][]

/** A stray arm can be taken for the thrower's, so the bearing nearest to all the others is believed, and not their mean. */
const typicalOf = (bearings: readonly number[]): number | undefined =>
  least(bearings, (one) => sum(bearings.map((other) => turnBetween(one, other))))

const disagree = (one: number, other: number): boolean => turnBetween(one, other) > 2 * USUAL_TURN

function armsOf(dice: readonly DieTrack[], { width, height }: PictureSize): number[] {
  const entries = dice.flatMap(({ arrival }) => (arrival?.from ? [arrival.from] : []))
  return entries.map(([x, y]) => bearingOf([0.5, 0.5], [x / width, y / height]))
}

/** Where round the picture the throwing arm came in. */
export const sideOf = ({ dice }: { dice: readonly DieTrack[] }, picture: PictureSize): number | undefined =>
  typicalOf(armsOf(dice, picture))

/** The same, and a second side if any die disagrees. Either arm may have been a bystander's. */
export function sidesOf({ dice }: { dice: readonly DieTrack[] }, picture: PictureSize): number[] {
  const bearings = armsOf(dice, picture)
  const side = typicalOf(bearings)
  if (side === undefined) return []
  const others = bearings.filter((one) => disagree(one, side))
  const rival = typicalOf(others)
  return rival === undefined ? [side] : [rival, side]
}

export function cameFromOneSide(dice: readonly DieTrack[], others: readonly DieTrack[], picture: PictureSize): boolean {
  const [side, otherSide] = [sideOf({ dice }, picture), sideOf({ dice: others }, picture)]
  return side !== undefined && otherSide !== undefined && turnBetween(side, otherSide) < USUAL_TURN
}

const bearingsOf = (sides: Sides, player: string): number[] => sides.find(([name]) => name === player)?.[1] ?? []

export const isSeated = (sides: Sides, player: string): boolean => bearingsOf(sides, player).length > 0

export const withSide = (sides: Sides, player: string, side: number): Sides => [
  ...sides.filter(([name]) => name !== player),
  [player, [side, ...bearingsOf(sides, player)].slice(0, BEARINGS_REMEMBERED)]
]

export function wrongSide(sides: Sides, player: string, side: number | undefined): number {
  const bearings = bearingsOf(sides, player)
  const own = typicalOf(bearings)
  if (side === undefined) return 0
  if (own === undefined) return RARITY.unknownSide
  // A player who has thrown from near here before may do so again, though it is not the usual place.
  const nearest = Math.min(...bearings.map((one) => turnBetween(one, side)))
  const turn = bearings.length < FEWEST_TO_OUTVOTE ? nearest : Math.max(nearest, turnBetween(own, side) - USUAL_TURN)
  return RARITY.wrongSide * clamp((turn - USUAL_TURN) / (SAME_SIDE - USUAL_TURN), 0, 1)
}

/** Where the dice of a throw disagree about the arm, any of them may be right, and often none is. */
export function wrongThrower(
  sides: Sides,
  player: string,
  { dice }: { dice: readonly DieTrack[] },
  picture: PictureSize
): number {
  const bearings = armsOf(dice, picture)
  const side = typicalOf(bearings)
  if (side === undefined) return 0
  const dissent = mean(bearings.map((one) => Number(disagree(one, side))))
  if (!dissent) return wrongSide(sides, player, side)
  const fit = mean(bearings.map((one) => Math.exp(-wrongSide(sides, player, one))))
  return -Math.log(Math.max(fit, dissent * NONE_RIGHT))
}
