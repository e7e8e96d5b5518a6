import { expect, test } from 'vitest'
import { RARITY } from './odds-of-play'
import { type Sides, withSide, wrongSide } from './sides'

const seated = (...bearings: number[]) => bearings.reduce<Sides>((sides, side) => withSide(sides, 'Ann', side), [])

test('one stray arm does not move a player to another side', () => {
  const sides = seated(3, -3.1, 3.1, 0)
  expect([wrongSide(sides, 'Ann', -3), wrongSide(sides, 'Ann', 0)]).toEqual([0, RARITY.wrongSide])
})

test('a player who changes seats is followed, and one not yet seen may be anywhere', () => {
  expect(wrongSide(seated(3, 3, 3, 3, 3, 0, 0, 0), 'Ann', 0)).toBe(0)
  expect(wrongSide(seated(3), 'Ben', 0)).toBe(RARITY.unknownSide)
})

test('a side near one that the player has used is less odd than one as far from the usual, on the other hand', () => {
  const sides = seated(1.7, 1.7, 2.05)
  expect(wrongSide(sides, 'Ann', 2.5)).toBeLessThan(wrongSide(sides, 'Ann', 0.9) - 2)
})

test('a player who has been seen on two sides, once each, may throw from either but from no third', () => {
  expect([1.3, -0.8, 3].map((side) => wrongSide(seated(1.3, -0.8), 'Ann', side))).toEqual([0, 0, RARITY.wrongSide])
})
