import { z } from 'zod'
import { refuse } from '../util/refusal'
import { quoted } from '../util/words'

export const LONGEST_NAME = 60

/** These bound only the size. The rules say what is legal, in words that a player can use. */
export const PlayerName = z.string().max(500)
export const PlayerNames = z.array(PlayerName).max(100)

export const namesOf = ({ players }: { players: readonly { name: string }[] }): string[] =>
  players.map(({ name }) => name)

export const tidyName = (name: string): string =>
  name
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

/** Equal for two spellings of one name. */
export const nameKey = (name: string): string => tidyName(name).replace(/[‘’]/g, "'").toLowerCase()

export function checkNames(names: readonly string[]): void {
  const seen = new Set<string>()
  for (const name of names) {
    if (!tidyName(name)) refuse('name', 'Every player needs a name.')
    if (name !== tidyName(name)) refuse('name', `The name ${quoted(name)} has stray spaces or hidden characters.`)
    if (name.length > LONGEST_NAME) refuse('name', `The name ${quoted(name)} is over ${LONGEST_NAME} characters.`)
    if (seen.has(nameKey(name))) refuse('name', `Two players are called ${quoted(name)}. Give each a different name.`)
    seen.add(nameKey(name))
  }
}
