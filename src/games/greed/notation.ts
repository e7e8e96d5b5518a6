import type { Notation } from '../../core/game-module'
import { namesOf } from '../../core/names'
import type { Face } from '../../core/pieces'
import {
  parseNames,
  parsePlayer,
  parseSigned,
  parseWhole,
  printName,
  takePlayer,
  withoutComment,
  wordAlone
} from '../../core/record/values'
import { contains, itemAt } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { ALL_DICE, type DiceGame, facesOf } from './faces'
import type { RuleSet } from './rule-sets'
import type { DiceMove, DiceState } from './state'
import { asKeep, scoreRoll } from './score'

type Typed = Face | 'E'

function readFaces(game: DiceGame, text: string): Typed[] {
  const known = new Map<string, Typed>(facesOf(game).map((face) => [face.toLowerCase(), face]))
  if (game === 'greed') known.set('s', '$').set('e', 'E')
  const words = text.normalize('NFKC').split(/[\s,;\u200b\ufeff]+/)
  const typed = words.flatMap((word) => (known.has(word.toLowerCase()) ? [word] : [...word]))
  const faces = typed.map(
    (one) =>
      known.get(one.toLowerCase()) ??
      refuse('face', `${quoted(one)} is not a face of ${game}. The faces are ${facesOf(game).join(' ')}.`)
  )
  if (!faces.length) refuse('dice-count', 'No dice were given.')
  if (faces.length > ALL_DICE) refuse('dice-count', `That is ${faces.length} dice, and a roll has ${ALL_DICE} at most.`)
  return faces
}

function colourings(typed: readonly Typed[]): Face[][] {
  return typed.reduce<Face[][]>(
    (ways, one) => ways.flatMap((way) => (one === 'E' ? (['Eb', 'Eg'] as const) : [one]).map((face) => [...way, face])),
    [[]]
  )
}

function whicheverColour(ways: Face[][], value: (dice: Face[]) => number | undefined): Face[] {
  if (new Set(ways.map(value)).size > 1)
    refuse('bare-e', 'The colour of an E changes this score. Write Eg for a green E and Eb for a black one.')
  return itemAt(ways, 0)
}

export function parseRoll(rules: RuleSet, text: string): Face[] {
  return whicheverColour(colourings(readFaces(rules.game, text)), (dice) => scoreRoll(rules, dice).points)
}

/** A bare E among kept dice takes its colour from the roll. */
export function parseKeep(rules: RuleSet, text: string, roll: readonly Face[]): Face[] {
  const ways = colourings(readFaces(rules.game, text))
  const rolled = ways.filter((dice) => contains(roll, dice))
  const legal = rolled.filter((dice) => asKeep(rules, dice))
  return legal.length ? whicheverColour(legal, (dice) => asKeep(rules, dice)?.points) : (rolled[0] ?? itemAt(ways, 0))
}

function readJoin(rest: string): DiceMove {
  const [player = '', ...others] = parseNames(rest)
  return others.length ? refuse('extra', 'One player joins on each line.') : { type: 'join', player }
}

function readAdjust(rest: string, state: DiceState): DiceMove {
  // People leave out the space before the sign.
  const spaced = rest.replace(/(?<=[^\s\d+−-])([+−-]\d[\d,.]*\s*)$/, ' $1')
  const [player, change] = takePlayer(spaced, namesOf(state), true)
  return { type: 'adjust', player, points: parseSigned(change, 'An adjustment') }
}

const readTakeOver = (rest: string): DiceMove =>
  withoutComment(rest).toLowerCase() === 'over'
    ? { type: 'take' }
    : refuse('word', 'Write "take over" on a line alone.')

export const notation: Notation<DiceState, DiceMove> = {
  read: {
    roll: (rest, { rules }) => ({ type: 'roll', dice: parseRoll(rules, withoutComment(rest)) }),
    keep: (rest, { rules, roll }) => ({ type: 'keep', dice: parseKeep(rules, withoutComment(rest), roll) }),
    stick: wordAlone('stick'),
    bank: (rest) => ({ type: 'bank', points: parseWhole(rest, 'A bank') }),
    adjust: readAdjust,
    take: readTakeOver,
    forfeit: wordAlone('forfeit'),
    time: wordAlone('time'),
    join: readJoin,
    leave: (rest, state) => ({ type: 'leave', player: parsePlayer(rest, namesOf(state)) })
  },
  print(move) {
    if ('dice' in move) return [move.type, ...move.dice].join(' ')
    if (move.type === 'bank') return `bank ${move.points}`
    if (move.type === 'take') return 'take over'
    if (move.type === 'adjust') return `adjust ${printName(move.player)} ${move.points < 0 ? '' : '+'}${move.points}`
    return 'player' in move ? `${move.type} ${printName(move.player)}` : move.type
  }
}
