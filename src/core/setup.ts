import { refuse } from '../util/refusal'
import { quoted } from '../util/words'
import { ALL_GAMES, type Game, gameNamed, gameOf, type Setup } from './game'
import { type Option, typedValue, withTypedValue } from './options'
import { withoutComment } from './record/values'

export const HOUSE = 'house'

export const optionsOf = (setup: Setup): Option<Setup>[] => gameOf(setup).options(setup)

export const houseRulesOf = (setup: Setup): Option<Setup>[] => optionsOf(setup).filter(({ house }) => house)

export const mainOptionsOf = (setup: Setup): Option<Setup>[] => optionsOf(setup).filter(({ house }) => !house)

/** The words that set an option in any game, in the order that they apply. */
export const OPTION_WORDS: readonly string[] = [
  ...new Set(ALL_GAMES.flatMap(({ blankSetup }) => mainOptionsOf(blankSetup).map(({ name }) => name))),
  HOUSE
]

export function parseGame(text: string): Game {
  const key = (name: string): string =>
    name
      .toLowerCase()
      .replace('$', '')
      .replace(/[\s_–-]/g, '')
  return (
    ALL_GAMES.find(({ name }) => key(name) === key(text)) ??
    refuse('game', `${quoted(text)} is not a game. Use ${ALL_GAMES.map(({ name }) => name).join(', ')}.`)
  )
}

function withHouseRule(setup: Setup, text: string): Setup {
  const [, typedName, value = ''] = /^([^\s,]*)[\s,]*(.*)$/.exec(withoutComment(text).toLowerCase()) ?? []
  const rules = houseRulesOf(setup)
  const rule = rules.find(({ name }) => name.toLowerCase() === typedName)
  if (!rule)
    refuse('house', `${quoted(text)} is not a house rule. There are ${rules.map(({ name }) => name).join(', ')}.`)
  return withTypedValue(setup, rule, value)
}

/** Sets one option from a line of a header, or from a flag: `word` is "target" and `text` is "3000". */
export function withOption(setup: Setup, word: string, text: string): Setup {
  if (word === HOUSE) return withHouseRule(setup, text)
  const option = mainOptionsOf(setup).find(({ name }) => name === word)
  if (!option) refuse('wrong-game', `A "${word}" line does not belong in a game of ${setup.game}.`)
  return withTypedValue(setup, option, text)
}

/** The lines of a header that give these options. A switch or a house rule that is as it would be anyway needs none. */
export function optionLines(setup: Setup): string[] {
  const line = (option: Option<Setup>): string => `${option.name} ${typedValue(setup, option)}`.trim()
  const differs = (option: Option<Setup>, from: Setup): boolean => option.get(setup) !== option.get(from)
  const { blankSetup } = gameOf(setup)
  const main = mainOptionsOf(setup).filter((option) => option.kind !== 'switch' || differs(option, blankSetup))
  const standard = main.reduce((so, option) => withTypedValue(so, option, typedValue(setup, option)), blankSetup)
  const house = houseRulesOf(setup).filter((rule) => differs(rule, standard))
  return [...main.map(line), ...house.map((rule) => `${HOUSE} ${line(rule)}`)]
}

/** The reverse of `optionLines`. */
export const setupFromLines = (game: string, lines: readonly string[]): Setup =>
  lines.reduce((setup, line) => {
    const [word = '', ...rest] = line.split(' ')
    return withOption(setup, word, rest.join(' '))
  }, gameNamed(game).blankSetup)
