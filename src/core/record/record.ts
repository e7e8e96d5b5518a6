import { attempt, Refusal, refuse } from '../../util/refusal'
import { linesOf } from '../../util/text'
import { quoted } from '../../util/words'
import { ALL_GAMES, gameOf, hasMove, type Move, refuseForeignMove, type Setup, start, type State, step } from '../game'
import { MOST_EVENTS } from '../log'
import { atLine, EXAMPLE_GAME, HEADER_WORDS, type Line, parseHeader, printHeader } from './header'

const LONGEST_LINE = 2000

export interface TypedGame {
  setup: Setup
  moves: Move[]
  state: State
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
  const game = gameOf(state)
  if (hasMove(game, word)) return game.notation.read[word](rest, state)
  if (ALL_GAMES.some((other) => hasMove(other, word))) return refuseForeignMove(game, word)
  return refuse(
    'word',
    HEADER_WORDS.includes(word)
      ? `"${word}" must come before the first move.`
      : `${quoted(word)} does not start any line of a record.`
  )
}

/** Plays a typed record. A refusal names its line. */
export function parseRecord(text: string): TypedGame {
  const lines = meaningfulLines(text)
  const [first] = lines
  if (!first) refuse('empty', 'The record is empty.')
  if (lines.length > MOST_EVENTS) refuse('too-long', 'A record holds 20,000 lines at most.')
  const firstMove = lines.findIndex(({ word }) => !HEADER_WORDS.includes(word))
  if (firstMove === 0)
    refuse(
      'header',
      `line ${first.number}: A record starts with a line such as "game ${EXAMPLE_GAME}", not ${quoted(first.word)}.`
    )
  const header = lines.splice(0, firstMove < 0 ? lines.length : firstMove)
  const setup = parseHeader(header)
  const opening = attempt(() => start(setup))
  if (opening instanceof Refusal) {
    const blamed = header.find(({ word }) => word === opening.code) ?? header.at(-1) ?? first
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

export const printRecord = (setup: Setup, moves: readonly Move[]): string =>
  [...printHeader(setup), ...moves.map((move) => gameOf(setup).notation.print(move)), ''].join('\n')
