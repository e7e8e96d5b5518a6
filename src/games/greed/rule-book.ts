import type { Rule } from '../../core/game-module'
import { points } from '../../util/words'
import { stickWords } from './faces'
import { type DiceSetup, minimumFor } from './state'

function minimumRule({ rules }: DiceSetup): Rule {
  const [first, later] = [minimumFor(rules, false), minimumFor(rules, true)]
  if (first === later)
    return [first ? `Every banked turn must be worth ${points(first)}.` : 'Any turn that scores can be banked.']
  const afterwards = later ? `each must be worth ${points(later)}` : 'any turn can be banked'
  return [`Your first banked turn must be worth ${points(first)}. After that ${afterwards}.`]
}

export function ruleBook(setup: DiceSetup): Rule[] {
  const { rules, game } = setup
  const { verb, ing } = stickWords(game)
  const when = (applies: unknown, rule: Rule): Rule[] => (applies ? [rule] : [])
  return [
    [
      'Everyone throws six dice once to see who starts, unless you skip it.',
      'the most points starts, and those tied throw again.'
    ],
    [
      'On your turn, throw six dice. Their value is in the table.',
      'a roll is worth the best sum of those values. Dice from different throws never combine, and a spare die that adds nothing cannot be kept.'
    ],
    ...when(rules.doubling, ['Each die beyond three of a kind doubles its value.']),
    ...when(rules.nothingScores, [
      `Six dice of which none scores are worth ${points(rules.nothingScores ?? 0)}, and all count as scoring.`
    ]),
    [
      `Then either ${verb}, which adds the turn to your score, or keep at least one scoring die and throw the rest. Every die you keep must score, but you need not keep all that do.`,
      'a cocked or stray die is thrown again alone, as part of the same roll. A kept die that is knocked over keeps its old face.'
    ],
    [`When ${ing}, every scoring die of your last throw counts, whether or not you set it aside.`],
    ['A throw with no score is a bust. You lose the points of that turn, and the dice pass.'],
    ...when(rules.threeBusts, [
      `A third bust running costs ${points(rules.threeBusts ?? 0)}, and the count starts again. A score may go below zero.`
    ]),
    rules.mustRollOn
      ? [
          'When all six dice have scored, you must throw all six again.',
          `so nobody can ${verb} on a throw in which every die scores.`
        ]
      : [`When all six dice have scored, you may ${verb} or throw all six again.`],
    minimumRule(setup),
    ...when(rules.piggyback, [
      "If the last player banked with dice unscored, you may take over: throw just those dice, starting from that player's points. They keep them too.",
      'only a player who is on the board may take over.'
    ]),
    [
      `When someone banks a total of ${points(rules.target)} or more, each other player has one more turn. The highest total wins.`,
      'a tie is a shared win. The score of a player who leaves after their last turn stands.'
    ],
    [
      'You may type the points of a turn in place of its rolls, and adjust a score at any time.',
      'points added by an adjustment put a player on the board, and no adjustment starts the last round.'
    ]
  ]
}
