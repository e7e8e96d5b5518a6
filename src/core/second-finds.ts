// One piece can be found twice. A plain echo is dropped, and a find that may be a die's side is doubted.
import { centreOf, gap, shareInside } from '../protocol/geometry'
import type { Box } from '../protocol/reading'
import type { Track } from '../protocol/tracks'
import { chanceOfItsFace, type DieTrack, facesShown, PLAIN_FACE, tookThePlaceOf } from './tracks'

/** In widths. Dice cannot overlap, and the locator can imagine a faint one between two that touch. */
const SAME_SPOT = { die: 0.4, doubtfulDie: 0.55, faintDie: 0.75, card: 0.15, doubtfulCard: 0.3 }

/** A find with more presence than this is a die even if its face is doubtful, as when another die half hides it. */
const PLAINLY_A_PIECE = 0.98

/** The locator can take one end of a card, or the side of a die, for another. */
const PART_OF_A_PIECE = { mostArea: 0.75, leastInside: 0.8 }

export const isPartOf = (part: Box, whole: Box): boolean =>
  part[2] * part[3] < PART_OF_A_PIECE.mostArea * whole[2] * whole[3] &&
  shareInside(part, whole) > PART_OF_A_PIECE.leastInside

/** A die's side is read by the top above it. A die that another half hides lies higher in the picture than that one. */
const isLowerAndReadAlike = (part: Track, whole: Track): boolean =>
  readAlike(part, whole) && centreOf(part.reading.box)[1] > centreOf(whole.reading.box)[1]

const isFoundWithin = (part: Track, whole: Track): boolean =>
  whole.reading.sure &&
  isPartOf(part.reading.box, whole.reading.box) &&
  (whole.kind === 'card' || isLowerAndReadAlike(part, whole))

/** A card is often first found as it slides to rest, so of two finds the one that lasts is the card. */
const takesPrecedence = (one: Track, other: Track): boolean =>
  one.kind === 'card' && one.lastSeen !== other.lastSeen ? one.lastSeen > other.lastSeen : one.id < other.id

/** In widths. From a low view, a die that touches the one in front of it is no nearer. */
const CLOSE_BEHIND = 0.28

/** A die that another half hides is called unclear, and yet plainly shows a face of its own above that one's. */
const showsFromBehind = (track: Track, other: Track): boolean =>
  track.kind === 'die' &&
  track.reading.doubt === 'unclear' &&
  track.presence > PLAINLY_A_PIECE &&
  chanceOfItsFace(track) > PLAIN_FACE &&
  !readAlike(track, other) &&
  gap(track.reading.box, other.reading.box) > CLOSE_BEHIND &&
  centreOf(track.reading.box)[1] < centreOf(other.reading.box)[1]

/** Two finds of one die differ by less, or lie side by side. Two dice that show the same face can be this close. */
function lieOneBehindTheOther(one: Track, other: Track): boolean {
  const [[x, y], [otherX, otherY]] = [centreOf(one.reading.box), centreOf(other.reading.box)]
  return (
    one.kind === 'die' &&
    Math.min(one.presence, other.presence) > PLAINLY_A_PIECE &&
    gap(one.reading.box, other.reading.box) > CLOSE_BEHIND &&
    Math.abs(y - otherY) > 2 * Math.abs(x - otherX)
  )
}

/** Whether `track` is only a second find of `other`, which lies there at the same time. */
export function isEchoOf(track: Track, other: Track): boolean {
  if (track.kind === 'chip' || other.id === track.id || other.lastSeen <= track.since || track.lastSeen <= other.since)
    return false
  if (isFoundWithin(track, other)) return true
  // Or each would be dropped for the other.
  if (isFoundWithin(other, track)) return false
  const widths = gap(track.reading.box, other.reading.box)
  if (track.reading.sure && other.reading.sure && lieOneBehindTheOther(track, other)) return false
  if (track.reading.sure === other.reading.sure)
    return takesPrecedence(other, track) && widths < SAME_SPOT[track.kind] && readAlike(track, other)
  if (showsFromBehind(track, other)) return false
  const forADie = track.presence > PLAINLY_A_PIECE ? SAME_SPOT.doubtfulDie : SAME_SPOT.faintDie
  return other.reading.sure && widths < (track.kind === 'die' ? forADie : SAME_SPOT.doubtfulCard)
}

/** Two finds of one die are not both sure for this long. */
const LONG_APART_MS = 1000

/** Takes two tracks that were kept apart. They stay two, though a passing arm or a blur can draw their boxes together. */
export function haveLongLainApart(one: Track | undefined, other: Track | undefined): boolean {
  if (one?.kind !== 'die' || !one.reading.sure || !other?.reading.sure) return false
  return Math.min(one.lastSeen, other.lastSeen) - Math.max(one.since, other.since) >= LONG_APART_MS
}

const readAlike = ({ reading: a }: Track, { reading: b }: Track): boolean =>
  'likely' in a && 'likely' in b && a.likely[0] === b.likely[0]

/** A die that an arm half hid can be misread, even as sure in a single look, and then be followed afresh. It must count once. */
export const withoutPartSightings = (dice: readonly DieTrack[]): DieTrack[] =>
  dice.filter(
    (die) =>
      (die.reading.sure && die.looks > 1) ||
      !dice.some((whole) => whole.reading.sure && whole.earliest < die.since && tookThePlaceOf(whole, die))
  )

/** In widths. From a low view the side of a die shows below its top, and can pass for a second die. */
const SIDE_FACE = { nearest: { ofPlain: 0.62, ofFaint: 0.85 }, presence: { ofPlain: 0.93, ofFaint: 0.55 } }

const isPlainlyAPiece = ({ presence }: DieTrack): boolean => presence > PLAINLY_A_PIECE

/** In widths. On rendered huddles, no die further than this from another was read by that one's top. */
const READ_BY_ANOTHERS_TOP = 0.5

/** A die and its side are uncovered within this of each other. */
const SEEN_WITH_ITS_TOP_MS = 1500

/** Of two dice that lie too close for both to be likely, this is the fainter, or else the newcomer, or else the lower. */
function givesWayTo(die: DieTrack, other: DieTrack): boolean {
  if (isPlainlyAPiece(die) !== isPlainlyAPiece(other)) return isPlainlyAPiece(other)
  if (Math.abs(die.since - other.since) > SEEN_WITH_ITS_TOP_MS) return die.since > other.since
  return centreOf(other.reading.box)[1] < centreOf(die.reading.box)[1]
}

const diceThatCrowd = (die: DieTrack, all: readonly DieTrack[]): DieTrack[] =>
  all.filter(
    (other) =>
      other.reading.sure &&
      other.since < die.lastSeen &&
      die.since < other.lastSeen &&
      gap(other.reading.box, die.reading.box) < SIDE_FACE.nearest[isPlainlyAPiece(die) ? 'ofPlain' : 'ofFaint'] &&
      givesWayTo(die, other)
  )

export const mayBeSideFace = (die: DieTrack, all: readonly DieTrack[]): boolean => diceThatCrowd(die, all).length > 0

/**
 * Doubts each die that may be the side of another. The count of dice then decides.
 * If it shows just what the other does, it may have been read by that one's top, and so its face is in doubt too.
 */
export const withSideFacesDoubted = (dice: readonly DieTrack[]): DieTrack[] =>
  dice.map((die) => {
    const crowding = diceThatCrowd(die, dice)
    if (!die.reading.sure || !crowding.length) return die
    const presence = isPlainlyAPiece(die) ? SIDE_FACE.presence.ofPlain : SIDE_FACE.presence.ofFaint
    const confusing = crowding.filter(
      ({ reading }) => !isPlainlyAPiece(die) || gap(reading.box, die.reading.box) < READ_BY_ANOTHERS_TOP
    )
    const doubt = facesShown(confusing).includes(die.reading.face) ? 'mark' : 'presence'
    return { ...die, presence, reading: { ...die.reading, sure: false, doubt } }
  })

/** In widths. */
const OVERLAPPING = 0.75

/** The loosest test, for a die that only need not be missed from a throw. */
export const mayBeASecondFindOf = (die: DieTrack, other: DieTrack): boolean =>
  die.presence < other.presence &&
  die.reading.face === other.reading.face &&
  gap(die.reading.box, other.reading.box) < OVERLAPPING
