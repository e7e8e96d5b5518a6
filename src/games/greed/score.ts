import type { Face } from '../../core/pieces'
import { contains, itemAt, least, subsets, without } from '../../util/lists'
import { type Remembered, rememberingUpTo } from '../../util/remembered'
import { ALL_DICE, facesOf } from './faces'
import { combinationName, type RuleSet } from './rule-sets'

export interface ScoreLine {
  name: string
  dice: Face[]
  points: number
}

/** Dice that all score, and the best way to count them. */
export interface Keep {
  dice: Face[]
  points: number
  lines: ScoreLine[]
}

export interface RollValue {
  points: number
  bust: boolean
  scoring: Face[]
  lines: ScoreLine[]
}

const keyOf = (dice: readonly Face[]): string => [...dice].sort().join(' ')

function waysToMake(shape: readonly number[], faces: readonly Face[]): Face[][] {
  const [count, ...rest] = shape
  if (count === undefined) return [[]]
  return faces.flatMap((face) =>
    waysToMake(rest, without(faces, [face])).map((others) => [...Array<Face>(count).fill(face), ...others])
  )
}

interface Counting {
  lines: ScoreLine[]
  best: Map<string, ScoreLine[] | undefined>
  /** A referee weighs the same few rolls thousands of times. */
  keeps: Remembered
}
const countings = new WeakMap<RuleSet, Counting>()
/** A tournament's games each have a copy of the same rules, and can share what has been worked out for them. */
const countingsByValue = rememberingUpTo(20)
const MOST_ROLLS_REMEMBERED = 2000

/** Four, five and six of a kind, each worth twice the one before. */
function doubled({ dice, points }: ScoreLine): ScoreLine[] {
  if (dice.length !== 3 || new Set(dice).size > 1) return []
  return ['four', 'five', 'six'].map((word, extra) => ({
    name: `${word} of a kind`,
    dice: Array<Face>(4 + extra).fill(itemAt(dice, 0)),
    points: points * 2 ** (extra + 1)
  }))
}

function newCounting({ combinations, game, doubling }: RuleSet): Counting {
  const lines = combinations
    .filter(({ points }) => points > 0)
    .flatMap((combination) => {
      const { shape, faces, points } = combination
      const ways = new Map(waysToMake(shape, faces ?? facesOf(game)).map((dice) => [keyOf(dice), dice]))
      return [...ways.values()].map((dice) => ({ name: combinationName(combination), dice, points }))
    })
    .flatMap((line) => (doubling ? [line, ...doubled(line)] : [line]))
    .sort((a, b) => b.dice.length - a.dice.length)
  return { lines, best: new Map([['', []]]), keeps: rememberingUpTo(MOST_ROLLS_REMEMBERED) }
}

function countingFor(rules: RuleSet): Counting {
  const known = countings.get(rules)
  if (known) return known
  const counting = countingsByValue([rules], () => newCounting(rules))
  countings.set(rules, counting)
  return counting
}

const total = (lines: readonly ScoreLine[]): number => lines.reduce((points, line) => points + line.points, 0)

function bestLines(counting: Counting, dice: readonly Face[]): ScoreLine[] | undefined {
  const key = keyOf(dice)
  if (!counting.best.has(key)) {
    const ways = counting.lines.flatMap((line) => {
      const rest = contains(dice, line.dice) && bestLines(counting, without(dice, line.dice))
      return rest ? [[line, ...rest]] : []
    })
    counting.best.set(
      key,
      least(ways, (lines) => -total(lines))
    )
  }
  return counting.best.get(key)
}

/** What these dice are worth together, or undefined when one of them scores nothing. */
export function asKeep(rules: RuleSet, dice: readonly Face[]): Keep | undefined {
  const [counting, { nothingScores: points = 0 }] = [countingFor(rules), rules]
  if (points && dice.length === ALL_DICE && !counting.lines.some((line) => contains(dice, line.dice)))
    return { dice: [...dice], points, lines: [{ name: 'six dice with no score', dice: [...dice], points }] }
  const lines = dice.length ? bestLines(counting, dice) : undefined
  return lines && { dice: [...dice], points: total(lines), lines }
}

function findKeeps(rules: RuleSet, roll: readonly Face[]): Keep[] {
  const choices = new Map(
    subsets(roll)
      .reverse()
      .map((dice) => [keyOf(dice), dice])
  )
  return [...choices.values()]
    .flatMap((dice) => asKeep(rules, dice) ?? [])
    .sort((a, b) => b.points - a.points || b.dice.length - a.dice.length)
}

/** Every different legal keep, the most valuable first. */
export function legalKeeps(rules: RuleSet, roll: readonly Face[]): readonly Keep[] {
  return countingFor(rules).keeps(roll, () => findKeeps(rules, roll))
}

export function scoreRoll(rules: RuleSet, roll: readonly Face[]): RollValue {
  const [best] = legalKeeps(rules, roll)
  return { points: best?.points ?? 0, bust: !best, scoring: best?.dice ?? [], lines: best?.lines ?? [] }
}

/** Which dice of the roll are among `chosen`, counting each chosen face once. */
export function markDice(roll: readonly Face[], chosen: readonly Face[]): boolean[] {
  const left = [...chosen]
  return roll.map((face) => left.includes(face) && left.splice(left.indexOf(face), 1).length > 0)
}
