import { expect, test } from 'vitest'
import { withWedgedDice } from './locate'

const placesTried = (...lefts: number[]) =>
  withWedgedDice(lefts.map((left) => ({ kind: 'die', box: [left, 0, 60, 60], score: 0.8 })))
    .map(({ box }) => box[0])
    .sort((a, b) => a - b)

test('the space between two dice is tried when it would hold a third', () =>
  expect(placesTried(0, 84)).toEqual([0, 42, 84]))

test.each([[[0, 44]], [[0, 150]], [[0, 42, 84]]])('dice at %j leave no such space', (lefts) =>
  expect(placesTried(...lefts)).toEqual(lefts)
)
