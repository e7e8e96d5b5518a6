import { expect, test } from 'vitest'
import { hasFaintDie } from './blind-spots'

const find = (x: number, side: number, presence: number) => ({
  candidate: { kind: 'die', box: [x, 0, side, side] },
  presence
})
const DICE = [find(0, 50, 1), find(100, 50, 1)]

test('a faint find casts doubt only if it is the size of the dice, and lies apart from them', () => {
  expect(hasFaintDie([...DICE, find(200, 55, 0.15)])).toBe(true)
  expect(hasFaintDie([...DICE, find(200, 25, 0.15)])).toBe(false)
  expect(hasFaintDie([...DICE, find(120, 55, 0.15)])).toBe(false)
  expect(hasFaintDie([...DICE, find(200, 55, 0.02)])).toBe(false)
  expect(hasFaintDie([find(200, 55, 0.15)])).toBe(false)
})
