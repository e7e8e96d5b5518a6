import { endOf, LIKELY_A_PIECE } from '../../../core/tracks'
import { CARD_NUMBERS, type CardColour } from '../../../core/pieces'
import type { Question } from '../../../protocol/events'
import { gap, shareInside } from '../../../protocol/geometry'
import { sum, without } from '../../../util/lists'
import { phrase } from '../wording'
import type { CardTrack, SquatMemory } from './memory'

/** A card as it was first laid, read in the light of the cards that are left. */
export interface LaidCard {
  track: CardTrack
  /** Where it lies now, if it has been nudged since. */
  latest: CardTrack
  time: number
  number: number
  sure: boolean
  /** Why it cannot be what it looks like. */
  fault?: 'spent' | 'twice'
}

const TOGETHER_MS = 100
/** Nobody holds a card quite still for this long. */
const LAIN_ALONE_MS = 1900
const GUESSES = 4
const SURE_CARD = 0.85
/** A card that is pushed aside turns up again within this. */
const MOVED_MS = 4000
/** In widths of a card: one that reads differently in the same place is the same card, partly covered. */
const SAME_PLACE = 0.3
/** As a share of a find's box. */
const WITHIN_A_CARD = 0.5
/** A place that lay bare for this long was cleared, and what comes there next is another card. */
const CLEARED_MS = 700

const chanceOf = ({ chances, reading }: CardTrack, number: number): number =>
  chances[`${reading.colour} ${number}`] ?? 0

/** The numbers that a card could still be, the likeliest first. */
export const stillPossible = (card: CardTrack, gone: readonly number[]): number[] =>
  without(CARD_NUMBERS, gone).sort((a, b) => chanceOf(card, b) - chanceOf(card, a))

/** Fingers that lie across a card can make a strip of it pass for a second one. */
const mayBeOneCard = ({ reading: one }: CardTrack, { reading: other }: CardTrack): boolean =>
  Math.max(shareInside(one.box, other.box), shareInside(other.box, one.box)) > WITHIN_A_CARD

function isSameCard(old: CardTrack, card: CardTrack): boolean {
  const inDoubt = !card.reading.sure || !old.reading.sure
  const couldBe =
    old.reading.number === card.reading.number ||
    (inDoubt && gap(old.reading.box, card.reading.box) < SAME_PLACE && card.earliest - endOf(old) < CLEARED_MS) ||
    (!card.reading.sure && card.reading.likely.slice(0, 2).includes(old.reading.number))
  return couldBe && old.since < card.since && old.lastSeen <= card.since && card.earliest - old.lastSeen < MOVED_MS
}

/** The cards of this colour that were newly laid after a time, in order. `spent` are out of the game. */
export function newlyLaid(
  { cards, laid }: SquatMemory,
  colour: CardColour,
  after: number,
  spent: readonly number[]
): LaidCard[] {
  const ofColour = cards.filter(
    ({ id, reading, presence }) => reading.colour === colour && laid[id] !== undefined && presence > LIKELY_A_PIECE
  )
  const result: LaidCard[] = []
  for (const track of ofColour) {
    const [time = 0, { number: seeming, sure }] = [laid[track.id], track.reading]
    if (time <= after) continue
    const before = result.find(({ latest }) => isSameCard(latest, track))
    if (before?.sure || (before && !sure && before.track.looks > track.looks)) {
      before.latest = track
      continue
    }
    if (!before && ofColour.some((old) => spent.includes(old.reading.number) && isSameCard(old, track))) continue
    // A doubtful first sight of a card gives way to a better one, and so does whatever passed for it and was not played.
    const outdone = before ?? result.find((one) => one.number === seeming && wasWithdrawn(one, track.since, result))
    if (outdone) result.splice(result.indexOf(outdone), 1)
    const taken = result.filter(({ fault }) => !fault).map(({ number }) => number)
    const [number = seeming, ...others] = stillPossible(track, [...spent, ...taken])
    const isOut = spent.includes(seeming) || taken.includes(seeming)
    const twin = result.find(
      (one) => one.number === seeming && one.track.lastSeen > track.since && !mayBeOneCard(one.track, track)
    )
    if (isOut && (!track.arrival || (taken.includes(seeming) && !twin))) continue
    // An unmarked 6 or 9 is whichever of the two is left.
    const settled =
      chanceOf(track, number) > 0.2 &&
      chanceOf(track, number) > SURE_CARD * sum([number, ...others].map((one) => chanceOf(track, one)))
    const isSure = (sure && !isOut) || (track.reading.doubt === 'mark' && settled)
    result.push(
      isOut && !settled
        ? { track, latest: track, time, number: seeming, sure, fault: twin ? 'twice' : 'spent' }
        : { track, latest: track, time, number, sure: isSure }
    )
  }
  return result
}

const hasLain = ({ since, lastSeen }: CardTrack): boolean => lastSeen - since >= LAIN_ALONE_MS

/** A card that is held flat, with the hand under it, looks laid. A played one is soon joined by another, or lies on. */
export function wasPlayed({ latest: track, time }: LaidCard, laid: readonly LaidCard[]): boolean {
  const joined = laid.some(
    (other) =>
      !mayBeOneCard(other.latest, track) &&
      other.time + TOGETHER_MS < track.lastSeen &&
      time < other.latest.lastSeen - TOGETHER_MS
  )
  // Fingers can rest on a played card until the others are gathered up, and it stays played when it is gathered too.
  const layWithAnother = laid.some(
    ({ latest: other }) =>
      !mayBeOneCard(other, track) && hasLain(other) && other.since < track.lastSeen && track.since < other.lastSeen
  )
  return joined || (hasLain(track) && (track.status !== 'gone' || layWithAnother))
}

/** Nobody holds a card in view while the pot is taken, so this one stays played when it is gathered. */
export const layAsThePotWent = ({ latest: track }: LaidCard, takenAt: number): boolean =>
  hasLain(track) && track.since < takenAt && takenAt < endOf(track)

const wasWithdrawn = (card: LaidCard, by: number, laid: readonly LaidCard[]): boolean =>
  endOf(card.latest) <= by && !wasPlayed(card, laid)

export const guessesFor = ({ track }: LaidCard, gone: readonly number[]): number[] =>
  stillPossible(track, gone).slice(0, GUESSES)

export function doubtsAbout(cards: readonly LaidCard[], gone: readonly number[]): Question[] {
  return cards.flatMap((card, piece) => {
    const { colour, box } = card.track.reading
    return card.sure
      ? []
      : [
          {
            phrase: phrase('which-card', { colour }),
            box,
            piece,
            values: guessesFor(card, gone).map(String),
            others: []
          }
        ]
  })
}
