import { attempt, Refusal, refuse } from '../../util/refusal'
import { ALL_GAMES, type Setup } from '../game'
import { checkNames } from '../names'
import { HOUSE, mainOptionsOf, OPTION_WORDS, optionLines, parseGame, withOption } from '../setup'
import { parseNames, printName, withoutComment } from './values'

export interface Line {
  number: number
  word: string
  rest: string
}

export const HEADER_WORDS = ['game', 'players', ...OPTION_WORDS]
export const EXAMPLE_GAME = ALL_GAMES[0].name

export function atLine<T>(number: number, action: () => T): T {
  const result = attempt(action)
  return result instanceof Refusal ? refuse(result.code, `line ${number}: ${result.message}`) : result
}

export function parseHeader(lines: Line[]): Setup {
  const all = (word: string): Line[] => lines.filter((line) => line.word === word)
  for (const word of HEADER_WORDS) {
    const again = word === HOUSE ? undefined : all(word)[1]
    if (again) refuse('twice', `line ${again.number}: "${word}" is given twice.`)
  }
  const needed = (word: string, example: string): Line =>
    all(word)[0] ??
    refuse(
      'header',
      `line ${(lines.at(-1)?.number ?? 0) + 1}: A line such as "${word} ${example}" must come before the moves.`
    )
  const gameLine = needed('game', EXAMPLE_GAME)
  const game = atLine(gameLine.number, () => parseGame(withoutComment(gameLine.rest)))
  const playersLine = needed('players', 'Ann, Ben')
  for (const option of mainOptionsOf(game.blankSetup))
    if (option.kind === 'number' && option.requiredSuchAs) needed(option.name, String(option.requiredSuchAs))

  const players = atLine(playersLine.number, () => parseNames(playersLine.rest))
  atLine(playersLine.number, () => checkNames(players))
  let setup = { ...game.blankSetup, players }
  for (const { number, word, rest } of OPTION_WORDS.flatMap(all)) {
    setup = atLine(number, () => withOption(setup, word, rest))
    atLine(number, () => game.checkOptions?.(setup))
  }
  return setup
}

export const printHeader = (setup: Setup): string[] => [
  `game ${setup.game}`,
  `players ${setup.players.map(printName).join(', ')}`,
  ...optionLines(setup)
]
