import { expect, test } from 'vitest'
import { table } from '../../../../testing/table'
import { CLOSE_RIVAL, RARITY } from './odds-of-play'
import { type Sides, sidesOf, withSide, wrongSide, wrongThrower } from './sides'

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

test('a throw that a stray arm gave to the wrong player is asked about, and then put right, as its thrower plays on', () => {
  const { see, session } = table('game farkle / players Ann, Ben')
  see('2*1,3 2*4,4 3*7,3 3*10,4 4*13,3 6*16,4 from:left', '', '3*1,6 3*4,5 2*7,6 4*10,5 4*13,6 6*16,5 from:right', '')
  see('1*2,3 2*6,7 3*8,4 4*12,4 5*14,3 6*17,6 from:left', '')
  expect(see('1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 from:right').asks).toEqual([])
  expect(session.state.next).toBe('Ben')
  expect(see('1@1,5', '1@1,5 5*3,2 2*6,1 3*9,2 4*12,1 4*15,2 from:left').asks).toEqual([expect.stringMatching(/Whose/)])
  expect(see('1@1,5 5@3,2', '1@1,5 5@3,2 1*6,6 3*9,7 6*12,6 6*15,7 from:left').asks).toEqual([])
  expect(session.state.next).toBe('Ann')
})

test('an arm that seems to throw one die from another side does not seat its player there', () => {
  const { see, session } = table('game farkle / players Ann, Ben')
  const kept = '5@1,3 5@4,4 5@7,3 1@10,4 1@13,3'
  see('5*1,3 5*4,4 5*7,3 1*10,4 1*13,3 6*16,4 from:left', kept, `${kept} 5*16,6 from:right`, '')
  see('1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 from:right')
  expect(session.state).toMatchObject({ next: 'Ben' })
})

const PICTURE = { width: 100, height: 100 }
const [NEAR, RIGHT, FAR] = [
  [50, 120],
  [120, 50],
  [50, -20]
]
const thrownFrom = (...arms: number[][]) => ({ dice: arms.map((from) => ({ arrival: { from } })) })

test('both sides are learnt from a throw whose dice disagree about the arm, the likelier last', () => {
  expect(sidesOf(thrownFrom(NEAR, NEAR, RIGHT, RIGHT), PICTURE)).toEqual([0, Math.PI / 2])
  expect(sidesOf(thrownFrom(NEAR, RIGHT, RIGHT), PICTURE)).toEqual([Math.PI / 2, 0])
  expect(sidesOf(thrownFrom(RIGHT, RIGHT, RIGHT), PICTURE)).toEqual([0])
})

test('dice that disagree about the arm rule nobody out, least of all a player whom one of them points to', () => {
  const against = (...arms: number[][]) => wrongThrower(seated(Math.PI / 2), 'Ann', thrownFrom(...arms), PICTURE)
  expect(against(RIGHT, RIGHT, RIGHT)).toBeCloseTo(RARITY.wrongSide)
  expect(against(RIGHT, RIGHT, FAR)).toBeLessThan(RARITY.wrongSide - 2)
  expect(against(RIGHT, RIGHT, NEAR)).toBeLessThan(CLOSE_RIVAL)
  expect(against(NEAR, NEAR, NEAR)).toBeCloseTo(0)
})

test('six dice from the side of the last throw may be the same player’s, though a bystander seated her elsewhere', () => {
  const { see } = table('game farkle / players Ann, Ben')
  const kept = '5@1,3 5@4,4 5@7,3 1@10,4 1@13,3'
  see('5*1,3 5*4,4 5*7,3 1*10,4 1*13,3 6*16,4 from:left', kept, `${kept} 5*16,6 from:right`, '')
  expect(see('1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 from:right').asks).toEqual([expect.stringMatching(/Whose/)])
})
