import type { Rule } from '../../core/game-module'
import type { SquatSetup } from './rules'

const HOW_A_CARD_SCORES: Record<SquatSetup['mode'], string> = {
  call: 'Each player calls a result that can be made, and scores what they call.',
  strict: 'Each player builds one equation, and scores what it makes.',
  speak: 'The cards speak: each scores the best that it can make.'
}

export const ruleBook = ({ mode, fractions }: SquatSetup): Rule[] => [
  [
    'Share the chips equally, and deal two blue cards each. The first player listed deals.',
    'two to twelve can play, the die has six sides, and every chip is worth one.'
  ],
  ['The dealer turns up two yellow cards, and everyone puts one chip in the pot.'],
  ['The dealer rolls the die until it differs from both yellow cards.'],
  [
    'The dealer may raise by one or two chips. Each other player then follows or passes.',
    'the dealer cannot raise more than they hold, and whoever cannot pay passes.'
  ],
  [
    'Those still in show one blue card, and get as near to zero as they can from it, either yellow card and the die, using each once with + − × ÷.',
    `any order and grouping will do. ${fractions ? 'Fractions are allowed' : 'Divisions must be exact'}. −1 is as near as 1.`
  ],
  [HOW_A_CARD_SCORES[mode]],
  [
    'The nearest takes the pot. A tie splits it, and odd chips stay for the next round.',
    'if all pass, the dealer takes the pot without showing.'
  ],
  [
    'Both yellow cards and one blue card from each player leave the game. A player with no chips resigns. The deal moves on, and everyone draws a card.',
    'a player who did not show discards face down.'
  ],
  [
    'When there are too few blue cards to go round, the most chips wins.',
    'the game also ends when one player is left. A tie is a shared win, and chips left in the pot belong to nobody.'
  ]
]
