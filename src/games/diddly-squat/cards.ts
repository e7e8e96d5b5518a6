import { CARD_NUMBERS } from '../../core/pieces'
import { refuse } from '../../util/refusal'

export function checkCard(card: number): void {
  if (!CARD_NUMBERS.includes(card))
    refuse('card', `There is no card ${card}. The cards are ${CARD_NUMBERS.join(', ')}.`)
}

export function checkTableCards(cards: readonly number[]): void {
  if (cards.length !== 2) refuse('card', `Two table-cards go face up, not ${cards.length}.`)
  cards.forEach(checkCard)
  if (cards[0] === cards[1]) refuse('card-twice', `The deck has only one yellow ${cards[0]}.`)
}

export function checkDie(die: number): void {
  if (![1, 2, 3, 4, 5, 6].includes(die)) refuse('die', `The die shows 1 to 6, not ${die}.`)
}
