import { expect, test } from 'vitest'
import { FAINTEST } from './finds'
import { consensusOf, withPairsParted, withWedgedDice } from './locate'
import { Pyramid } from './pyramid'

/** A grey table with a faint grain, and one pip in the middle of a die at each of these places. */
function tableWith(lefts: number[]) {
  const [width, height] = [240, 60]
  const isPip = (x: number, y: number) => lefts.some((left) => Math.hypot(x - left - 30, y - 30) < 5)
  const levelAt = (pixel: number) => (isPip(pixel % width, Math.floor(pixel / width)) ? 20 : 180 + (pixel % 13))
  return new Pyramid({
    width,
    height,
    data: Uint8Array.from({ length: width * height * 4 }, (_, at) => levelAt(at >> 2))
  })
}

const placesTried = (found: number[], lying = [...found, (found[0] + found[1]) / 2]) =>
  withWedgedDice(
    tableWith(lying),
    found.map((left) => ({ kind: 'die', box: [left, 0, 60, 60], score: 0.8 }))
  )
    .map(({ box }) => box[0])
    .sort((a, b) => a - b)

test('the space between two dice is tried when it would hold a third', () =>
  expect(placesTried([0, 84])).toEqual([0, 42, 84]))

test('bare table between two dice is not tried', () => expect(placesTried([0, 84], [0, 84])).toEqual([0, 84]))

test.each([[[0, 44]], [[0, 150]], [[0, 42, 84]]])('dice at %j leave no such space', (lefts) =>
  expect(placesTried(lefts)).toEqual(lefts)
)

test.each([
  [22, 0.7, 2],
  [22, 0.4, 1],
  [12, 0.7, 1]
])('a find %d pixels behind a die, with a score of %d, makes %d dice', (behind, score, count) => {
  const found = [
    { kind: 'die', box: [0, 30, 60, 60], score: 0.8 },
    { kind: 'die', box: [0, 30 - behind, 60, 60], score }
  ]
  expect(withWedgedDice(tableWith([0]), found)).toHaveLength(count)
})

test('several passes give a die their mean box, led by the surer, and keep one that only one of them found', () => {
  const die = (left: number, score: number) => ({ kind: 'die', box: [left, 0, 60, 60], score })
  const [first, second] = consensusOf([[die(0, 0.75)], [die(8, 0.25), die(100, 0.2)], [], []])
  expect(first.box).toEqual([2, 0, 60, 60])
  expect(second).toEqual(die(100, FAINTEST))
})

test.each([
  [
    'side by side',
    [0, 0, 110, 60],
    [60, 62],
    [
      [0, 0, 55, 60],
      [55, 0, 55, 60]
    ]
  ],
  [
    'one above the other',
    [0, 0, 60, 110],
    [60, 62],
    [
      [0, 0, 60, 55],
      [0, 55, 60, 55]
    ]
  ],
  [
    'side by side, in a box that is too deep',
    [0, 0, 100, 72],
    [58, 60],
    [
      [0, 0, 50, 72],
      [50, 0, 50, 72]
    ]
  ],
  ['not a tall die in a low view', [0, 0, 60, 92], [60, 62], [[0, 0, 60, 92]]],
  ['not a die in a stretched picture', [0, 0, 110, 60], [108, 112], [[0, 0, 110, 60]]],
  ['not before their size is known', [0, 0, 110, 60], [], [[0, 0, 110, 60]]]
])('a box round two dice is parted: %s', (_, box, sizes, boxes) =>
  expect(withPairsParted([{ kind: 'die', box, score: 0.7 }], sizes).map((one) => one.box)).toEqual(boxes)
)

test('a half of such a box that was also found alone counts once', () => {
  const found = [
    [0, 0, 110, 60],
    [52, 2, 60, 60]
  ].map((box) => ({ kind: 'die', box, score: 0.7 }))
  expect(withPairsParted(found, [60, 62]).map(({ box }) => box[0])).toEqual([52, 0])
})
