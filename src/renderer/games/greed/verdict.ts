import type { Face } from '../../../core/pieces'
import { bustName, lineInWords } from '../../../games/greed/describe'
import { ALL_DICE } from '../../../games/greed/faces'
import type { DiceSetup } from '../../../games/greed/state'
import { markDice, scoreRoll } from '../../../games/greed/score'
import type { Mark } from '../../../protocol/view'
import { diceCount, points } from '../../../util/words'
import type { Verdict } from '../screens'

export function verdict(marks: Mark[], { game, rules }: DiceSetup): Verdict {
  const dice = marks.filter(({ kind }) => kind === 'die').map(({ value }) => value as Face)
  if (!dice.length) return { scoring: [], lines: [] }
  if (dice.length > ALL_DICE)
    return { heading: `${diceCount(dice.length)}: too many to score as one roll`, scoring: [], lines: [] }
  const roll = scoreRoll(rules, dice)
  return {
    value: { text: roll.bust ? bustName(game) : points(roll.points), bust: roll.bust },
    scoring: markDice(dice, roll.scoring),
    lines: roll.lines.map(lineInWords)
  }
}
