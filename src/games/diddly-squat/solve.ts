import type Fraction from 'fraction.js'
import { itemAt } from '../../util/lists'
import { rememberingUpTo } from '../../util/remembered'
import { evaluate, type Expression, OPERATORS, written } from './arithmetic'

export interface Solution {
  distance: Fraction
  hand: number
  table: number
  equation: string
}

export interface Puzzle {
  table: readonly number[]
  die: number
  fractions: boolean
}

function expressions(a: number, b: number, c: number): Expression[] {
  const orders = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a]
  ] as const
  const pairs = OPERATORS.flatMap((inner) => OPERATORS.map((outer) => [inner, outer] as const))
  return orders.flatMap(([x, y, z]) =>
    pairs.flatMap(([inner, operator]) => {
      const pair = { left: x, operator: inner, right: y }
      return [
        { left: pair, operator, right: z },
        { left: z, operator, right: pair }
      ]
    })
  )
}

/** One equation for each distance from zero that these hand-cards can make, the nearest first. */
export function solutions({ table, die, fractions }: Puzzle, hands: readonly number[]): Solution[] {
  const found = new Map<string, Solution & { awkwardness: number }>()
  for (const hand of hands) {
    for (const card of table) {
      for (const expression of expressions(die, card, hand)) {
        const value = evaluate(expression, fractions)
        if (!value) continue
        const equation = written(expression)
        const awkwardness = Number(value.lt(0)) * 2 + Number(equation.includes('('))
        const key = value.abs().toFraction()
        if (awkwardness < (found.get(key)?.awkwardness ?? Infinity))
          found.set(key, { distance: value.abs(), hand, table: card, equation, awkwardness })
      }
    }
  }
  return [...found.values()].sort((a, b) => a.distance.compare(b.distance))
}

/** Every ruling and undo plays the later showdowns again. This is the hands of many games. */
const remembered = rememberingUpTo(1000)

export const solve = (puzzle: Puzzle, hands: readonly number[]): Solution => ({
  ...remembered([puzzle, hands], () => itemAt(solutions(puzzle, hands), 0))
})
