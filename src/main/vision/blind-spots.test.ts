import { expect, test } from 'vitest'
import { hasFaintDie, hasUncountedChip, wereBarelyFound } from './blind-spots'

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

test('a chip that was plainly found and then refused casts doubt, unless it is a part of another piece', () => {
  const chip = (x: number, presence: number, score: number) => ({
    candidate: { kind: 'chip', box: [x, 0, 50, 50], score },
    presence
  })
  const beside = (other: object) => hasUncountedChip([chip(0, 1, 0.9), other])
  expect([chip(60, 0.1, 0.8), chip(15, 0.1, 0.8), chip(60, 0.1, 0.4), chip(60, 1, 0.8)].map(beside)).toEqual([
    true,
    false,
    false,
    false
  ])
})

test('a find that the reader refuses casts doubt if the locator plainly took it for a die', () => {
  expect(hasFaintDie([...DICE, find(200, 55, 0.02, 0.8)])).toBe(true)
  expect(hasFaintDie([...DICE, find(200, 25, 0.02, 0.8)])).toBe(false)
})

test('dice that were all only just found cast doubt, and one faint die beside a plain one does not', () => {
  expect(wereBarelyFound(DICE)).toBe(true)
  expect(wereBarelyFound([...DICE, find(200, 50, 1, 0.8)])).toBe(false)
  expect(wereBarelyFound([find(0, 50, 0.01)])).toBe(false)
})
