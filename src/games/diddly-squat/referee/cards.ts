import { CARD_NUMBERS, type CardColour } from '../../../core/pieces'
import type { Question } from '../../../protocol/events'
import { gap } from '../../../protocol/geometry'
import { sum, without } from '../../../util/lists'
import { phrase } from '../wording'
import type { CardTrack, SquatMemory } from './memory'

/** A card as it was first laid, read in the light of the cards that are left. */
export interface LaidCard {
  track: CardTrack
  time: number
  number: number
  sure: boolean
  /** Why it cannot be what it looks like. */
  fault?: 'spent' | 'twice'
}

const GUESSES = 4
const SURE_CARD = 0.85
/** A card that is pushed aside turns up again within this. */
const MOVED_MS = 4000
/** In widths of a card: one that reads differently in the same place is the same card, partly covered. */
const SAME_PLACE = 0.3

const chanceOf = ({ chances, reading }: CardTrack, number: number): number =>
  chances[`${reading.colour} ${number}`] ?? 0

/** The numbers that a card could still be, the likeliest first. */
export const stillPossible = (card: CardTrack, gone: readonly number[]): number[] =>
  without(CARD_NUMBERS, gone).sort((a, b) => chanceOf(card, b) - chanceOf(card, a))

function wasThereBefore(card: CardTrack, cards: readonly CardTrack[]): boolean {
  const couldBe = (old: CardTrack): boolean =>
    old.reading.number === card.reading.number ||
    (!card.reading.sure &&
      (card.reading.likely.slice(0, 2).includes(old.reading.number) ||
        gap(old.reading.box, card.reading.box) < SAME_PLACE))
  return cards.some(
    (old) =>
      old.since < card.since && old.lastSeen <= card.since && card.earliest - old.lastSeen < MOVED_MS && couldBe(old)
  )
}

/** The cards of this colour that were newly laid after a time, in order. `spent` are out of the game. */
export function newlyLaid(
  { cards, laid }: SquatMemory,
  colour: CardColour,
  after: number,
  spent: readonly number[]
): LaidCard[] {
  const ofColour = cards.filter(
    ({ id, reading, presence }) => reading.colour === colour && laid[id] !== undefined && presence > 0.5
  )
  const result: LaidCard[] = []
  for (const track of ofColour) {
    const [time = 0, { number: seeming, sure }] = [laid[track.id], track.reading]
    const taken = result.filter(({ fault }) => !fault).map(({ number }) => number)
    const [number = seeming, ...others] = stillPossible(track, [...spent, ...taken])
    const isOut = spent.includes(seeming) || taken.includes(seeming)
    const twin = result.find((one) => one.number === seeming && one.track.lastSeen > track.since)
    if (
      time <= after ||
      wasThereBefore(
        track,
        ofColour.filter((old) => (laid[old.id] ?? 0) > after || spent.includes(old.reading.number))
      )
    )
      continue
    if (isOut && (!track.arrival || (taken.includes(seeming) && !twin))) continue
    // An unmarked 6 or 9 is whichever of the two is left.
    const settled =
      chanceOf(track, number) > 0.2 &&
      chanceOf(track, number) > SURE_CARD * sum([number, ...others].map((one) => chanceOf(track, one)))
    const isSure = (sure && !isOut) || (track.reading.doubt === 'mark' && settled)
    result.push(
      isOut && !settled
        ? { track, time, number: seeming, sure, fault: twin ? 'twice' : 'spent' }
        : { track, time, number, sure: isSure }
    )
  }
  return result
}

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
