import { expect, test } from 'vitest'
import { CARD_NUMBERS } from '../../core/pieces'
import { checkCall } from './call'
import { solve } from './solve'

/** In plain floating point, and sharing nothing with the solver. */
function bruteForce(numbers: number[], fractions: boolean): number {
  if (numbers.length === 1) return Math.abs(numbers[0]!)
  let best = Infinity
  numbers.forEach((a, i) =>
    numbers.forEach((b, j) => {
      if (i === j) return
      const rest = numbers.filter((_, k) => k !== i && k !== j)
      for (const value of [a + b, a - b, a * b, a / b])
        if (fractions ? Number.isFinite(value) : Number.isInteger(value))
          best = Math.min(best, bruteForce([value, ...rest], fractions))
    })
  )
  return best
}

const triples = CARD_NUMBERS.flatMap((table) =>
  CARD_NUMBERS.flatMap((hand) => [1, 2, 3, 4, 5, 6].filter((die) => die !== table).map((die) => [table, hand, die]))
)

test.each([false, true])(
  'the solver agrees with brute force on every triple, and its equations hold (fractions: %s)',
  (fractions) => {
    let zeros = 0
    for (const [table, hand, die] of triples) {
      const puzzle = { table: [table], die, fractions }
      const { distance, equation } = solve(puzzle, [hand])
      expect(distance.valueOf()).toBeCloseTo(bruteForce([table, hand, die], fractions), 9)
      expect(checkCall(puzzle, hand, equation).distance).toBe(distance.toFraction())
      zeros += Number(distance.equals(0))
    }
    expect([triples.length, zeros]).toEqual([3312, 524])
  }
)

const puzzle = { table: [3, 30], die: 4, fractions: false }

test.each([
  ['4 × 3 − 12', '0'],
  ['4x3-12 = 0', '0'],
  ['12/4 - 3', '0'],
  ['(3*4)÷12', '1'],
  ['3 − 12 + 4 = -5', '5'],
  ['-1', '1'],
  [' 0 ', '0']
])('the call %j scores %s', (text, distance) => expect(checkCall(puzzle, 12, text).distance).toBe(distance))

test.each([
  ['4 × 3 − 25', /each once/],
  ['12 - 12 × 4', /each once/],
  ['30 - 3 - 12 - 4', /each once/],
  ['30 / 4 - 12', /not exact/],
  ['4 × 3 − 12 = 1', /makes 0, not "1"/],
  ['2', /cannot be made/],
  ['4 × (3 − 12', /not an equation/],
  ['alert(1)', /not an equation/],
  ['', /not an equation/],
  ['('.repeat(9999), /60 characters/]
])('the call %.20s is refused', (text, message) => expect(() => checkCall(puzzle, 12, text)).toThrow(message))

test('dividing by zero is named', () => expect(() => checkCall(puzzle, 4, '3/(4-4)')).toThrow(/divides by zero/))
