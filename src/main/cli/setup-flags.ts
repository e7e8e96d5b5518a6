import type { Command } from 'commander'
import type { Game, Setup } from '../../core/game'
import type { Option } from '../../core/options'
import { HOUSE, mainOptionsOf, OPTION_WORDS, withOption } from '../../core/setup'
import { attempt, Refusal } from '../../util/refusal'
import { listed } from '../../util/words'

function hint(options: Option<Setup>[]): string {
  const values = options.flatMap((option) => {
    if (option.kind === 'choice') return option.choices.map(({ value }) => value)
    return option.kind === 'switch' && option.words ? [option.words.on, option.words.off] : []
  })
  return values.length ? `: ${listed([...new Set(values)], 'disjunction')}` : ''
}

/** Gives the command a flag for each word of these games' headers, or for `words` alone. */
export function addSetupFlags(command: Command, games: readonly Game[], words = OPTION_WORDS): Command {
  const options = games.flatMap(({ blankSetup }) => mainOptionsOf(blankSetup))
  for (const word of words) {
    const named = options.filter(({ name }) => name === word)
    if (named[0]) command.option(`--${word} <value>`, named[0].label.toLowerCase() + hint(named))
  }
  return command.option(
    `--${HOUSE} <rule>`,
    "a house rule as a record writes it, such as 'opening 300'; may be given again",
    (rule: string, earlier: string[] = []) => [...earlier, rule]
  )
}

/** The set-up that the flags describe. One that the game has no use for, or a missing one, is a wrong call. */
export function setupFromFlags(command: Command, game: Game, players: string[] = []): Setup {
  const wrongCall = (message: string): never => command.error(`error: ${message}`)
  const given = (word: string): string[] => {
    const flag = command.options.find(({ long }) => long === `--${word}`)
    return flag ? [(command.getOptionValue(flag.attributeName()) as string | string[] | undefined) ?? []].flat() : []
  }
  let setup = { ...game.blankSetup, players }
  for (const option of mainOptionsOf(setup))
    if (option.kind === 'number' && option.requiredSuchAs && !given(option.name).length)
      wrongCall(`${game.title} needs --${option.name}, such as --${option.name} ${option.requiredSuchAs}`)
  for (const word of OPTION_WORDS) {
    for (const text of given(word)) {
      const changed = attempt(() => withOption(setup, word, text))
      if (!(changed instanceof Refusal)) setup = changed
      else wrongCall(changed.code === 'wrong-game' ? `${game.title} takes no --${word}` : changed.message)
    }
  }
  return setup
}
