import type { CardColour } from '../../../core/pieces'
import { gap } from '../../../protocol/geometry'
import type { CardReading } from '../../../protocol/reading'
import type { PieceId } from '../../../protocol/view'
import { least, without } from '../../../util/lists'
import { spentHandCards, spentTableCards, type SquatState } from '../rules'

/** A card in view that has been dealt with: played in this round or an earlier one. */
export interface Lying {
  card: CardReading
  piece?: PieceId
}

/** A card that has just been played. `fault` says why it cannot be what it looks like. */
export interface Newcomer {
  card: CardReading
  fault?: 'spent' | 'twice'
}

const IN_PLACE = 0.25

export function cardsOut(state: SquatState, colour: CardColour): number[] {
  return colour === 'yellow' ? [...spentTableCards(state), ...state.round.table] : spentHandCards(state)
}

/** An unmarked 6 or 9 is whichever of the two is left. */
function settleSixOrNine(card: CardReading, gone: readonly number[]): CardReading {
  const pair = card.likely.slice(0, 2)
  const left = without(pair, gone)
  if (card.doubt !== 'mark' || !pair.includes(6) || !pair.includes(9) || left.length !== 1) return card
  return { ...card, number: left[0]!, sure: true, doubt: undefined }
}

/** Splits the cards in view into those that were there already, wherever they lie now, and those that are new. */
export function sortCards(
  cards: readonly CardReading[],
  before: readonly Lying[],
  out: readonly number[]
): { lying: Lying[]; newcomers: Newcomer[] } {
  const unmatched = new Set(cards)
  const lying: Lying[] = []
  const match = (olds: readonly Lying[], fits: (old: CardReading, card: CardReading) => boolean): Lying[] =>
    olds.filter((old) => {
      const card = least(
        [...unmatched].filter((one) => fits(old.card, one)),
        (one) => gap(one.box, old.card.box)
      )
      if (card) lying.push({ ...old, card: { ...old.card, box: card.box } })
      return !card || !unmatched.delete(card)
    })
  const couldBe = (old: CardReading, card: CardReading): boolean =>
    card.number === old.number || (!card.sure && card.likely.slice(0, 2).includes(old.number))
  // A card that is partly covered reads as anything, but has not moved.
  const moved = match(
    before,
    (old, card) => gap(old.box, card.box) < IN_PLACE && (couldBe(old, card) || card.doubt === 'unclear')
  )
  match(moved, couldBe)
  const fresh = [...unmatched].sort((a, b) => b.confidence - a.confidence)
  const certain = fresh.filter(({ sure }) => sure).map(({ number }) => number)
  const newcomers = fresh
    .map((one) => settleSixOrNine(one, [...out, ...certain]))
    .map((card, index, all): Newcomer => {
      if (out.includes(card.number)) return { card, fault: 'spent' }
      return all.slice(0, index).some(({ number }) => number === card.number) ? { card, fault: 'twice' } : { card }
    })
  return { lying, newcomers }
}
