import type { Rule } from '../../core/game-module'
import type { DiceGame } from './faces'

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

export const RULE_BOOK: Record<DiceGame, Rule[]> = {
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
  ]
}
