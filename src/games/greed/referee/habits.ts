import type { Face } from '../../../core/pieces'
import { areScattered, cameFromACup, companionsOf, lookPlaced, looksThrown } from '../../../core/landing'
import { SMALLEST_HEAP } from '../../../core/thrown'
import { type DieTrack, facesShown, LIKELY_A_PIECE } from '../../../core/tracks'
import { gap, type PictureSize, turnBetween } from '../../../protocol/geometry'
import { contains, mean } from '../../../util/lists'
import { SAME_SIDE, sideOf } from './sides'

/** How a throw looked. */
export interface Manner {
  /** No die flew clear of the hand, and they came from under a cup or lie in a heap. */
  slammed: boolean
  fromACup: boolean
  /** From 0 to 1: for how long a hand lay over the dice. */
  underHand: number
  scattered: boolean
}

/** What is known of how this table plays. */
export interface Habits {
  manners: readonly Manner[]
  picture: PictureSize
}

const THROWS_REMEMBERED = 8
const FEWEST_FOR_A_HABIT = 3
const KEEPS_REMEMBERED = 2
/** One or two dice are often just dropped, however the table throws, and their arm is mistaken five times as often. */
export const FEWEST_TELLING_DICE = 3
/** Under a cup that is seen as one, dice are less under a hand than this. Two slams differ by less, too. */
const BY_HAND = 0.3
/** As a share of the throws remembered. */
const SELDOM = 0.3
/** Nobody sees what six dice score in less. */
const READ_IN_MS = 900
/** In widths of a die. */
const IN_A_HEAP = 1.7

export const areTogether = (die: DieTrack, other: DieTrack): boolean =>
  gap(die.reading.box, other.reading.box) < IN_A_HEAP

export const flewClear = ({ arrival }: DieTrack): boolean =>
  arrival !== undefined && arrival.clearOfHands * arrival.tumbling > 0.3

const liesInAHeap = (dice: readonly DieTrack[]): boolean =>
  !areScattered(dice) &&
  mean(dice.map((die) => Number(dice.some((other) => other !== die && areTogether(die, other))))) > 0.6

function mannerOf(dice: readonly DieTrack[]): Manner {
  const underCup = mean(dice.map(cameFromACup))
  return {
    slammed: !dice.some(flewClear) && (underCup > 0.5 || liesInAHeap(dice)),
    fromACup: underCup > 0.5,
    underHand: mean(dice.map(({ arrival }) => arrival?.handLingered ?? 0)),
    scattered: areScattered(dice)
  }
}

const isSeldom = (manners: readonly Manner[], holds: (manner: Manner) => boolean): boolean =>
  manners.filter(holds).length < SELDOM * manners.length

/** Dice that are poured out behind a cup can look slammed, but a table that slams never scatters them. */
export const scattersItsThrows = ({ manners }: Habits): boolean =>
  manners.filter(({ scattered }) => scattered).length > Math.max(1, SELDOM * manners.length)

/** Each of `keeps` says whether the dice of one keep were left where they fell. */
export const withKeep = (keeps: readonly boolean[], leftLying: boolean): boolean[] => [
  ...keeps.slice(1 - KEEPS_REMEMBERED),
  leftLying
]

/** From 0 to 1: how surely this table leaves its kept dice where they fell. */
export const leavesKeptDice = (keeps: readonly boolean[]): number =>
  keeps.every(Boolean) ? keeps.length / KEEPS_REMEMBERED : 0

export const withThrow = (manners: readonly Manner[], { dice }: { dice: readonly DieTrack[] }): Manner[] =>
  dice.length < FEWEST_TELLING_DICE ? [...manners] : [...manners.slice(1 - THROWS_REMEMBERED), mannerOf(dice)]

/** A hand of the table's own colour goes unmarked, so a heap that it leaves seems to have flown there. */
export function mayBeLeftByAnUnmarkedHand(dice: readonly DieTrack[], habits: Habits): boolean {
  if (!scattersItsThrows(habits) || !liesInAHeap(dice)) return false
  return mannerOf(dice).underHand < BY_HAND ? mean(dice.map(looksThrown)) < 0 : lookPlaced(dice)
}

/** At a table that has never slammed, the arrival network can take a hand that lets go of a heap for a cup. */
export const mayBeLeftByACuppedHand = (dice: readonly DieTrack[], { manners }: Habits): boolean =>
  manners.length >= FEWEST_FOR_A_HABIT &&
  !manners.some(({ slammed }) => slammed) &&
  liesInAHeap(dice) &&
  mean(dice.map(({ arrival }) => (arrival?.ways?.slammed ?? 0) - (arrival?.underCup ?? 0))) > 0.5

/** Whether a whole set was put down in a heap among these dice. One that was only pushed together keeps `faces`. */
export const includeAScoopedHeap = (dice: readonly DieTrack[], faces: readonly Face[]): boolean =>
  dice
    .map((die) => [die, ...companionsOf(die, dice)].filter(({ reading }) => reading.sure))
    .some(
      (set) => set.length >= SMALLEST_HEAP && lookPlaced(set) && liesInAHeap(set) && !contains(faces, facesShown(set))
    )

/** Whether the arm that left these dice came from another side than the one that moved dice before them. */
function isByAnother(dice: readonly DieTrack[], all: readonly DieTrack[], picture: PictureSize): boolean {
  const hiddenFrom = Math.min(...dice.map(({ earliest }) => earliest))
  const before = all.filter(({ since, presence }) => since < hiddenFrom && presence > LIKELY_A_PIECE)
  const [side, earlier] = [
    sideOf({ dice }, picture),
    sideOf({ dice: before.filter(({ arrival }) => arrival?.from).slice(-1) }, picture)
  ]
  return side !== undefined && earlier !== undefined && turnBetween(side, earlier) > SAME_SIDE
}

/** Every throw at this table has come from under a cup, and this heap did not. */
const isUnlikeItsCupSlams = (dice: readonly DieTrack[], manners: readonly Manner[]): boolean =>
  manners.length >= FEWEST_FOR_A_HABIT &&
  manners.every(({ slammed, fromACup }) => slammed && fromACup) &&
  liesInAHeap(dice) &&
  !mannerOf(dice).fromACup

/**
 * A whole set that comes out from under a hand, all at rest, has been handed over, or slammed under a cup that was
 * taken for a hand. Whoever threw last hands over, and a slam looks like this table's other throws, unless the
 * arrival network is in two minds about it and it lies long enough to be read.
 */
export function looksHandedOver(
  dice: readonly DieTrack[],
  all: readonly DieTrack[],
  { manners, picture }: Habits
): boolean {
  if (mean(dice.map(looksThrown)) > 0) return false
  if (isUnlikeItsCupSlams(dice, manners)) return true
  const wereSnatched = dice.every(({ status, since, lastSeen }) => status !== 'lying' && lastSeen - since < READ_IN_MS)
  if (dice.some(({ arrival }) => arrival?.ways) && !lookPlaced(dice) && !wereSnatched) return false
  const { slammed, underHand } = mannerOf(dice)
  if (!slammed || underHand < BY_HAND || !manners.length || !liesInAHeap(dice)) return false
  if (isSeldom(manners, (one) => one.slammed)) return true
  const isUnlikeItsSlams = isSeldom(manners, (one) => one.slammed && one.underHand > underHand - BY_HAND)
  return isUnlikeItsSlams && !isByAnother(dice, all, picture)
}
