import { parseKeep, parseRoll } from '../../games/greed/notation'
import { type Move, type Setup, start, type State, step } from '../game'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { linesOf } from '../../util/text'
import { quoted } from '../../util/words'
import { blankSetup, HEADER_WORDS, type Line, parseGame, printHeader, withHeaderLine } from './header'
import { parseNames, parseNumbers, parseWhole, printName, takePlayer, withoutComment } from './values'

export const MOST_EVENTS = 20_000
const LONGEST_LINE = 2000

export interface TypedGame {
  setup: Setup
  moves: Move[]
  state: State
}

function atLine<T>(number: number, action: () => T): T {
  const result = attempt(action)
  return result instanceof Refusal ? refuse(result.code, `line ${number}: ${result.message}`) : result
}

function meaningfulLines(text: string): Line[] {
  return linesOf(text).flatMap((raw, index) => {
    const line = raw.replace(/[\u200b\ufeff]/g, '').trim()
    if (line.startsWith('#')) return []
    if (line.length > LONGEST_LINE) refuse('too-long', `line ${index + 1}: A line is 2,000 characters at most.`)
    const [, word, rest = ''] = /^([^\s,;:]+)[\s,;:]*(.*)$/s.exec(line.replace(/^[\s,;]+/, '')) ?? []
    return word ? [{ number: index + 1, word: word.toLowerCase(), rest }] : []
  })
}

function parseMove(state: State, { word, rest }: Line): Move {
  const players = state.players.map(({ name }) => name)
  switch (word) {
    case 'roll':
    case 'keep': {
      if (state.game === 'diddly-squat') return { type: word, dice: [] }
      const typed = withoutComment(rest)
      return {
        type: word,
        dice: word === 'roll' ? parseRoll(state.rules, typed) : parseKeep(state.rules, typed, state.roll)
      }
    }
    case 'stick':
    case 'forfeit':
    case 'time':
      return withoutComment(rest)
        ? refuse('extra', `Nothing follows "${word}", but here ${quoted(rest)} does.`)
        : { type: word }
    case 'join': {
      const [player = '', ...others] = parseNames(rest)
      return others.length ? refuse('extra', 'One player joins on each line.') : { type: word, player }
    }
    case 'leave':
    case 'follow':
    case 'pass':
      return { type: word, player: takePlayer(rest, players, false)[0] }
    case 'table':
      return { type: word, cards: parseNumbers(rest, 'A card') }
    case 'die':
      return { type: word, value: parseWhole(rest, 'The die') }
    case 'raise':
      return { type: word, chips: parseWhole(rest, 'A raise') }
    case 'show':
    case 'call': {
      const [player, text] = takePlayer(rest, players, true)
      return word === 'show' ? { type: word, player, card: parseWhole(text, 'A card') } : { type: word, player, text }
    }
  }
  return refuse(
    'word',
    HEADER_WORDS.includes(word)
      ? `"${word}" must come before the first move.`
      : `${quoted(word)} does not start any line of a record.`
  )
}

function parseHeader(lines: Line[]): Setup {
  const all = (word: string): Line[] => lines.filter((line) => line.word === word)
  for (const word of HEADER_WORDS) {
    const again = word === 'house' ? undefined : all(word)[1]
    if (again) refuse('twice', `line ${again.number}: "${word}" is given twice.`)
  }
  const needed = (word: string, example: string): Line =>
    all(word)[0] ??
    refuse(
      'header',
      `line ${(lines.at(-1)?.number ?? 0) + 1}: A line such as "${word} ${example}" must come before the moves.`
    )
  const gameLine = needed('game', 'greed')
  const game = atLine(gameLine.number, () => parseGame(withoutComment(gameLine.rest)))
  needed('players', 'Ann, Ben')
  if (game === 'diddly-squat') needed('chips', '30')
  // In this order a rule set is chosen before anything changes it.
  const ordered = HEADER_WORDS.slice(1).flatMap(all)
  return ordered.reduce((setup, line) => atLine(line.number, () => withHeaderLine(setup, line)), blankSetup(game))
}

/** Plays a typed record. A refusal names its line. */
export function parseRecord(text: string): TypedGame {
  const lines = meaningfulLines(text)
  if (!lines.length) refuse('empty', 'The record is empty.')
  if (lines.length > MOST_EVENTS) refuse('too-long', 'A record holds 20,000 lines at most.')
  const firstMove = lines.findIndex(({ word }) => !HEADER_WORDS.includes(word))
  if (firstMove === 0)
    refuse(
      'header',
      `line ${lines[0]!.number}: A record starts with a line such as "game greed", not ${quoted(lines[0]!.word)}.`
    )
  const header = lines.splice(0, firstMove < 0 ? lines.length : firstMove)
  const setup = parseHeader(header)
  const opening = attempt(() => start(setup))
  if (opening instanceof Refusal) {
    const blamed = header.find(({ word }) => word === opening.code) ?? header.at(-1)!
    refuse(opening.code, `line ${blamed.number}: ${opening.message}`)
  }
  let state = opening
  const moves = lines.map((line) =>
    atLine(line.number, () => {
      const move = parseMove(state, line)
      state = step(state, move)
      return move
    })
  )
  return { setup, moves, state }
}

export function printMove(move: Move): string {
  const player = 'player' in move ? [printName(move.player)] : []
  if ('dice' in move || 'cards' in move) return [move.type, ...('dice' in move ? move.dice : move.cards)].join(' ')
  const value = 'value' in move ? move.value : 'chips' in move ? move.chips : 'card' in move ? move.card : undefined
  return [
    move.type,
    ...player,
    ...('text' in move ? [move.text.replace(/\s+/g, ' ')] : []),
    ...(value === undefined ? [] : [value])
  ].join(' ')
}

export const printRecord = (setup: Setup, moves: readonly Move[]): string =>
  [...printHeader(setup), ...moves.map(printMove), ''].join('\n')
