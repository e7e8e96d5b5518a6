import { checkRules, ruleSet, type RuleSet } from '../../games/greed/rule-sets'
import { type Game, GAMES, type Setup } from '../game'
import { checkNames } from '../names'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { parseNames, parseWhole, printName, withoutComment } from './values'

export interface Line {
  number: number
  word: string
  rest: string
}

export const HEADER_WORDS = ['game', 'players', 'rules', 'target', 'house', 'start', 'chips', 'mode']

export function parseGame(text: string): Game {
  const key = (name: string): string =>
    name
      .toLowerCase()
      .replace('$', '')
      .replace(/[\s_–-]/g, '')
  return (
    GAMES.find((game) => key(game) === key(text)) ??
    refuse('game', `${quoted(text)} is not a game. Use ${GAMES.join(', ')}.`)
  )
}

function oneOf<T extends string>(text: string, options: readonly T[]): T {
  const typed = withoutComment(text).toLowerCase()
  return (
    options.find((option) => option === typed) ??
    refuse('option', `Expected ${options.join(' or ')}, not ${quoted(typed)}.`)
  )
}

function withHouseRule(rules: RuleSet, text: string): RuleSet {
  const [, name = '', value = ''] = /^([^\s,]*)[\s,]*(.*)$/.exec(withoutComment(text).toLowerCase())!
  if (name === 'opening') return { ...rules, opening: parseWhole(value, 'The opening score') }
  if (name === 'every-turn' && !value) return { ...rules, openingEveryTurn: true }
  if (name === 'roll-on') return { ...rules, mustRollOn: oneOf(value, ['forced', 'optional']) === 'forced' }
  const changed = rules.combinations.find(({ id }) => id.toLowerCase() === name)
  if (!changed) {
    const names = ['opening', 'every-turn', 'roll-on', ...rules.combinations.map(({ id }) => id)]
    refuse('house', `${quoted(text)} is not a house rule. There are ${names.join(', ')}.`)
  }
  const points = parseWhole(value, `The value of ${changed.name}`)
  return { ...rules, combinations: rules.combinations.map((one) => (one === changed ? { ...one, points } : one)) }
}

export function blankSetup(game: Game): Setup {
  if (game === 'diddly-squat') return { game, players: [], chips: 0, mode: 'speak', fractions: false }
  return { game, players: [], rules: ruleSet(game), rollOff: false }
}

export function withHeaderLine(setup: Setup, { word, rest }: Line): Setup {
  if (word === 'players') {
    const players = parseNames(rest)
    checkNames(players)
    return { ...setup, players }
  }
  if (setup.game === 'diddly-squat') {
    if (word === 'chips') return { ...setup, chips: parseWhole(rest, 'The number of chips') }
    if (word === 'mode') return { ...setup, mode: oneOf(rest, ['call', 'speak']) }
    if (word === 'house') return { ...setup, fractions: oneOf(rest, ['fractions']) === 'fractions' }
  } else if (word === 'start') {
    return { ...setup, rollOff: oneOf(rest, ['roll-off', 'first']) === 'roll-off' }
  } else if (word === 'rules') {
    return { ...setup, rules: ruleSet(setup.game, withoutComment(rest)) }
  } else if (word === 'target' || word === 'house') {
    const rules =
      word === 'house' ? withHouseRule(setup.rules, rest) : { ...setup.rules, target: parseWhole(rest, 'The target') }
    checkRules(rules)
    return { ...setup, rules }
  }
  return refuse('wrong-game', `A "${word}" line does not belong in a game of ${setup.game}.`)
}

/** The house rules, as a record writes them. */
export function houseRules(setup: Setup): string[] {
  if (setup.game === 'diddly-squat') return setup.fractions ? ['fractions'] : []
  const { rules } = setup
  const stock = ruleSet(setup.game, rules.name)
  const changed = rules.combinations.filter(
    ({ id, points }) => points !== stock.combinations.find((one) => one.id === id)?.points
  )
  return [
    ...changed.map(({ id, points }) => `${id} ${points}`),
    ...(rules.opening === stock.opening ? [] : [`opening ${rules.opening}`]),
    ...(rules.openingEveryTurn ? ['every-turn'] : []),
    ...(rules.mustRollOn === stock.mustRollOn ? [] : [`roll-on ${rules.mustRollOn ? 'forced' : 'optional'}`])
  ]
}

export function printHeader(setup: Setup): string[] {
  const particulars =
    setup.game === 'diddly-squat'
      ? [`chips ${setup.chips}`, `mode ${setup.mode}`]
      : [`rules ${setup.rules.name}`, `target ${setup.rules.target}`, ...(setup.rollOff ? ['start roll-off'] : [])]
  const players = `players ${setup.players.map(printName).join(', ')}`
  return [`game ${setup.game}`, players, ...particulars, ...houseRules(setup).map((rule) => `house ${rule}`)]
}
