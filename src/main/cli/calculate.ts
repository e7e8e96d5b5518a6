import type { Command } from 'commander'
import { type Game, gameNamed } from '../../core/game'
import { parseNumbers, parseWhole } from '../../core/record/values'
import { parseGame } from '../../core/setup'
import { checkCard, checkDie, checkTableCards } from '../../games/diddly-squat/cards'
import { solve } from '../../games/diddly-squat/solve'
import { lineInWords } from '../../games/greed/describe'
import { ALL_DICE, DICE_GAMES } from '../../games/greed/faces'
import { parseRoll } from '../../games/greed/notation'
import { longRun, oddsFor } from '../../games/greed/odds'
import { checkRules, type RuleSet } from '../../games/greed/rule-sets'
import { type DiceSetup, minimumFor } from '../../games/greed/state'
import { scoreRoll } from '../../games/greed/score'
import { itemAt } from '../../util/lists'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { decodeText, linesOf } from '../../util/text'
import { diceCount, points } from '../../util/words'
import { addSetupFlags, setupFromFlags } from './setup-flags'
import { argument, complain, type Output, print, readInput } from './terminal'

const MOST_ROLL_BYTES = 20_000_000

function scoreOne(rules: RuleSet, typed: string, output: Output): void {
  const { lines, ...value } = scoreRoll(rules, parseRoll(rules, typed))
  print(
    output,
    value,
    value.bust ? 'Bust: nothing scores' : `${points(value.points)} (${lines.map(lineInWords).join('; ')})`
  )
}

async function scoreCommand(rules: RuleSet, dice: string, output: Output): Promise<void> {
  if (dice !== '-') return scoreOne(rules, dice, output)
  linesOf(decodeText(await readInput('-', MOST_ROLL_BYTES))).forEach((line, index) => {
    const refusal = /^[\s,;]*(#|$)/.test(line) || attempt(() => scoreOne(rules, line, output))
    if (refusal instanceof Refusal) complain(refusal, `line ${index + 1}`)
  })
}

function oddsCommand(rules: RuleSet, output: Output): void {
  const [first, later] = [minimumFor(rules, false), minimumFor(rules, true)]
  const { bust, worth } = oddsFor(rules, later)
  const [pointsPerTurn, pointsPerOpeningTurn] = [worth(ALL_DICE, 0), oddsFor(rules, first).worth(ALL_DICE, 0)]
  const pointsPerTurnInLongRun = longRun(rules).pointsPerTurn
  const lines = [
    `Mean points a turn, played for points: ${pointsPerTurn.toFixed(2)}`,
    ...(first > later ? [`The same, needing ${first}: ${pointsPerOpeningTurn.toFixed(2)}`] : []),
    ...(rules.threeBusts
      ? [`In the long run, with the cost of three busts: ${pointsPerTurnInLongRun.toFixed(2)}`]
      : []),
    ...bust.map((chance, index) => `Bust with ${diceCount(index + 1)}: ${(chance * 100).toFixed(1)}%`)
  ]
  print(output, { pointsPerTurn, bust, pointsPerOpeningTurn, pointsPerTurnInLongRun }, lines.join('\n'))
}

function solveCommand(options: Output & { table: string[]; hand: string[]; die: string; fractions?: boolean }): void {
  const cardsIn = (words: string[]): number[] => parseNumbers(words.join(' '), 'A card')
  const [table, hands] = [cardsIn(options.table), cardsIn(options.hand)]
  const die = parseWhole(options.die, 'The die')
  if (table.length === 1) checkCard(itemAt(table, 0))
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

const DICE_MODULES = DICE_GAMES.map(gameNamed)

const diceGame = argument((text): Game => {
  const game = parseGame(text)
  return DICE_MODULES.includes(game) ? game : refuse('game', 'This command is for greed or farkle.')
})

function rulesFromFlags(command: Command, game: Game): RuleSet {
  const { rules } = setupFromFlags(command, game) as DiceSetup
  const refusal = attempt(() => checkRules(rules))
  return refusal instanceof Refusal ? command.error(`error: ${refusal.message}`) : rules
}

/** The commands that work something out for one particular game. */
export function addCalculators(command: (name: string, description: string) => Command): void {
  const diceCommand = (name: string, description: string): Command =>
    addSetupFlags(command(name, description), DICE_MODULES, ['rules']).argument('<game>', 'greed or farkle', diceGame)

  diceCommand('score', 'score a roll')
    .argument('<dice...>', "such as '$ G R D D Eg' or 115234; - scores each line of standard input")
    .action((game: Game, dice: string[], output: Output, called: Command) =>
      scoreCommand(rulesFromFlags(called, game), dice.join(' '), output)
    )

  diceCommand('odds', 'the chance of a bust, and the mean points a turn').action(
    (game: Game, output: Output, called: Command) => oddsCommand(rulesFromFlags(called, game), output)
  )

  command('solve', 'the best equation for a hand of Diddly-Squat')
    .requiredOption('--table <cards...>', 'the yellow cards, such as 3,30')
    .requiredOption('--hand <cards...>', 'one or two blue cards')
    .requiredOption('--die <number>', 'what the die shows')
    .option('--fractions', 'allow divisions that are not exact')
    .action(solveCommand)
}
