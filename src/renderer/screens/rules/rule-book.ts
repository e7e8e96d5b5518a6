import type { Game } from '../../../core/game'

type Rule = [rule: string, ruling?: string]

const DICE_TURN: Rule[] = [
  [
    'Everyone throws six dice once to see who starts, unless you skip it.',
    'the most points starts, and those tied throw again.'
  ],
  [
    'On your turn, throw six dice. Their value is in the table.',
    'a roll is worth the best sum of those values. Dice from different throws never combine, and a spare die that adds nothing cannot be kept.'
  ],
  [
    'Then either stick and bank the turn, or keep at least one scoring die and throw the rest. Every die you keep must score, but you need not keep all that do.',
    'a cocked or stray die is thrown again alone, as part of the same roll. A kept die that is knocked over keeps its old face.'
  ],
  ['Sticking counts every scoring die of your last throw, whether or not you set it aside.'],
  ['A throw with no score is a bust. You lose the points of that turn, and the dice pass.']
]

const DICE_ENDING: Rule = [
  'When someone sticks at or above the target, each other player has one more turn. The highest total wins.',
  'a tie is a shared win.'
]

export const RULE_BOOK: Record<Game, Rule[]> = {
  greed: [
    ...DICE_TURN,
    [
      'When all six dice have scored, you must throw all six again.',
      'so nobody can stick on a throw in which every die scores.'
    ],
    ['Your first banked turn must be worth 500. After that any turn can be banked.'],
    DICE_ENDING
  ],
  farkle: [
    ...DICE_TURN,
    ['When all six dice have scored, you may stick or throw all six again.'],
    ['Under PlayMonster scoring your first banked turn must be worth 500.'],
    DICE_ENDING
  ],
  'diddly-squat': [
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
      'any order and grouping will do. Divisions must be exact, unless you allow fractions. −1 is as near as 1.'
    ],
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
}
