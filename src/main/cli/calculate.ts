import { lineInWords } from '../../core/describe'
import { ALL_DICE } from '../../games/greed/faces'
import { parseRoll } from '../../games/greed/notation'
import { oddsFor } from '../../games/greed/odds'
import type { RuleSet } from '../../games/greed/rule-sets'
import { scoreRoll } from '../../games/greed/score'
import { parseNumbers, parseWhole } from '../../core/record/values'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { checkCard, checkDie, checkTableCards } from '../../games/diddly-squat/cards'
import { solve } from '../../games/diddly-squat/solve'
import { decodeText, linesOf } from '../../util/text'
import { diceCount, points } from '../../util/words'
import { complain, type Output, print, readInput } from './terminal'

const MOST_ROLL_BYTES = 20_000_000

function scoreOne(rules: RuleSet, typed: string, output: Output): void {
  const { lines, ...value } = scoreRoll(rules, parseRoll(rules, typed))
  print(
    output,
    value,
    value.bust ? 'Bust: nothing scores' : `${points(value.points)} (${lines.map(lineInWords).join('; ')})`
  )
}

export async function scoreCommand(rules: RuleSet, dice: string, output: Output): Promise<void> {
  if (dice !== '-') return scoreOne(rules, dice, output)
  linesOf(decodeText(await readInput('-', MOST_ROLL_BYTES))).forEach((line, index) => {
    const refusal = /^[\s,;]*(#|$)/.test(line) || attempt(() => scoreOne(rules, line, output))
    if (refusal instanceof Refusal) complain(refusal, `line ${index + 1}`)
  })
}

export function oddsCommand(rules: RuleSet, output: Output): void {
  const { bust, worth } = oddsFor(rules, 0)
  const [pointsPerTurn, pointsPerOpeningTurn] = [worth(ALL_DICE, 0), oddsFor(rules, rules.opening).worth(ALL_DICE, 0)]
  const lines = [
    `Mean points a turn, played for points: ${pointsPerTurn.toFixed(2)}`,
    ...(rules.opening ? [`The same, needing ${rules.opening}: ${pointsPerOpeningTurn.toFixed(2)}`] : []),
    ...bust.map((chance, index) => `Bust with ${diceCount(index + 1)}: ${(chance * 100).toFixed(1)}%`)
  ]
  print(output, { pointsPerTurn, bust, pointsPerOpeningTurn }, lines.join('\n'))
}

export function solveCommand(
  options: Output & { table: string[]; hand: string[]; die: string; fractions?: boolean }
): void {
  const [table, hands] = [options.table, options.hand].map((words) => parseNumbers(words.join(' '), 'A card')) as [
    number[],
    number[]
  ]
  const die = parseWhole(options.die, 'The die')
  if (table.length === 1) checkCard(table[0]!)
  else checkTableCards(table)
  hands.forEach(checkCard)
  checkDie(die)
  if (hands.length > 2 || hands[0] === hands[1]) refuse('card', 'A hand is one card, or two different ones.')
  if (table.includes(die)) refuse('die', `The die equals the table-card ${die}, so it must be rolled again.`)
  const { distance, hand, table: card, equation } = solve({ table, die, fractions: Boolean(options.fractions) }, hands)
  const exact = options.fractions && { fraction: distance.toFraction() }
  print(
    options,
    { distance: distance.valueOf(), hand, table: card, equation, ...exact },
    `${equation} is ${distance.toFraction()} from zero (hand-card ${hand}, table-card ${card})`
  )
}
