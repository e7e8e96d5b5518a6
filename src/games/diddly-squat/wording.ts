import { DIE_DOUBTS } from '../../core/die-doubts'
import { phrasesOf, type Wording } from '../../core/phrase'
import type { CardColour } from '../../core/pieces'
import { listed } from '../../util/words'
import type { SquatState } from './rules'

interface FaultyCard {
  colour: CardColour
  number: number
  fault: 'spent' | 'twice'
}

const whatIsWrong = ({ colour, number, fault }: FaultyCard): string =>
  `The ${colour} ${number} is ${fault === 'spent' ? 'already out of the game' : 'seen twice'}.`

const SENTENCES = {
  ...DIE_DOUBTS,
  'which-card': ({ colour }: { colour: CardColour }) => `Which ${colour} card is this?`,
  'which-unshown': ({ player }: { player: string }) => `The camera did not see ${player}’s card. Which was it?`,
  'was-it-rolled': () => 'Was the die rolled?',
  'how-much-raised': () => 'The chips in the pot are hard to count. What was the raise?',
  'which-roll': () => 'The die was rolled again. Which roll counts?',

  rolled: () => 'Yes, it was rolled',
  'put-down': () => 'It was only put down',
  'new-roll': ({ die }: { die: number }) => `The new ${die}`,
  'first-roll': ({ die }: { die: number }) => `The first ${die}`,
  'it-is': ({ number }: { number: number }) => `It is ${number}`,
  player: ({ player }: { player: string }) => player,

  'impossible-card': (card: FaultyCard) => `${whatIsWrong(card)} Play another card, or say which this is.`,
  'impossible-deal': (card: FaultyCard) => `${whatIsWrong(card)} Deal again, or enter the cards.`,
  'too-many-cards': ({ count }: { count: number }) => `${count} new yellow cards are face up, and a round has two.`,
  'card-unseen': ({ player }: { player: string }) =>
    `${player} seems to have stayed in, but no card was seen. Enter it, or undo the bet.`,
  'die-unseen': () => 'Play has gone on, and the camera did not see the die. What was rolled?',
  'die-restless': () => 'The picture is too unsteady to read the die. What was rolled?',
  'deal-unseen': () => 'Play has gone on, and the camera did not see the yellow cards. Enter this round by hand.',
  'wrong-taker': ({ player, winners }: { player: string; winners: string[] }) =>
    `The pot went to ${player}, but ${listed(winners)} won it.`,
  'whose-card': ({ number }: { number: number }) => `Whose is the blue ${number}?`
} satisfies Wording<SquatState>

export const wording: Wording<SquatState> = SENTENCES
export const phrase = phrasesOf<typeof SENTENCES>()
