import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { nameKey, tidyName } from '../names'

const QUOTED_NAME = /^\s*(?:"((?:[^"]|"")*)"|“([^”]*)”)(?=[\s,;:]|$)/

export const withoutComment = (text: string): string => text.replace(/(^|\s)#.*$/, '').replace(/^[\s,;]+|[\s,;]+$/g, '')

export function parseWhole(text: string, what: string): number {
  const digits = withoutComment(text.normalize('NFKC')).replace(/(?<=\d)[,. '](?=\d{3}(\D|$))/g, '')
  return /^\d{1,9}$/.test(digits)
    ? Number(digits)
    : refuse('number', `${what} must be a whole number, not ${quoted(text.trim())}.`)
}

/** A whole number with a sign, or with none if it is positive. */
export function parseSigned(text: string, what: string): number {
  const [, sign = '', digits = ''] = /^\s*([+\-−–—]?)\s*(.*)$/s.exec(text.normalize('NFKC')) ?? []
  const size = parseWhole(digits, what)
  return sign && sign !== '+' && size ? -size : size
}

export function parseNumbers(text: string, what: string): number[] {
  return withoutComment(text)
    .split(/[\s,;]+/)
    .map((word) => parseWhole(word, what))
}

function takeQuoted(text: string): [name: string, rest: string] | undefined {
  const match = QUOTED_NAME.exec(text)
  if (!match) return undefined
  const [whole, straight, curly = ''] = match
  return [tidyName(straight?.replaceAll('""', '"') ?? curly), text.slice(whole.length)]
}

const withoutNameComment = (text: string): string => text.replace(/(^|\s)#(\s.*)?$/, '')

/** Names between commas, semicolons or tabs. One in double quotes may hold any of those. */
export function parseNames(text: string): string[] {
  const names: string[] = []
  for (let rest = text; withoutNameComment(rest).trim();) {
    const [plain = ''] = withoutNameComment(rest).split(/[,;\t，、]/)
    const [name, after] = takeQuoted(rest) ?? [tidyName(plain), rest.slice(plain.length)]
    if (name) names.push(name)
    rest = after.replace(/^ *[,;\t，、]/, '')
  }
  return names
}

/** Splits a player's name, in any letter case, from what follows it. */
export function takePlayer(
  text: string,
  players: readonly string[],
  moreFollows: boolean
): [player: string, rest: string] {
  const gaps = [...text.matchAll(/[\s,;:]+|$/g)].reverse()
  const inQuotes = takeQuoted(text)
  const splits = inQuotes ? [inQuotes] : gaps.map(({ index }) => [text.slice(0, index), text.slice(index)] as const)
  const known = splits.flatMap(([typed, rest]): [string, string][] => {
    const player = players.find((name) => nameKey(name) === nameKey(typed))
    return player === undefined ? [] : [[player, withoutComment(rest.replace(/^\s*:/, ''))]]
  })
  const found = known.find(([, rest]) => (rest !== '') === moreFollows)
  if (found) return found
  if (known[0] && moreFollows) refuse('incomplete', `Something must follow the name ${quoted(known[0][0])}.`)
  return refuse('no-player', `${quoted(text.trim())} names none of the players: ${players.join(', ')}.`)
}

/** The player that a line names, with nothing after the name. */
export const parsePlayer = (text: string, players: readonly string[]): string => takePlayer(text, players, false)[0]

/** Reads a move whose line is one word. */
export const wordAlone =
  <Type extends string>(type: Type) =>
  (rest: string): { type: Type } =>
    withoutComment(rest) ? refuse('extra', `Nothing follows "${type}", but here ${quoted(rest)} does.`) : { type }

export const printName = (name: string): string =>
  /^[\p{L}\p{M} .'-]+$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`
