import { expect, test } from 'vitest'
import { hasFaintDie } from './blind-spots'

const find = (x: number, side: number, presence: number, score = 0.3) => ({
  candidate: { kind: 'die', box: [x, 0, side, side], score },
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

test('so does one that the reader refuses, if the locator plainly took it for a die', () => {
  expect(hasFaintDie([...DICE, find(200, 55, 0.02, 0.8)])).toBe(true)
  expect(hasFaintDie([...DICE, find(200, 25, 0.02, 0.8)])).toBe(false)
})
