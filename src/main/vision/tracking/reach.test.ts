import { expect, test } from 'vitest'
import type { Point } from '../../../protocol/geometry'
import { movingArms, reachedFrom } from './reach'

const PICTURE = { width: 1000, height: 600 }
const DIE: Point = [500, 300]
const arm = (entry: Point, tip: Point, breadth = 120) => ({ entry, tip, breadth })
const fromTheLeft = arm([0, 300], [400, 300])
const [withARaisedCup, stub] = [arm([200, 0], DIE, 400), arm([500, 0], [500, 200], 250)]

test('with no arm in view there is no side', () => expect(reachedFrom([[], []], DIE, PICTURE)).toBeUndefined())

test('the side lies back along the arm, beyond the border', () =>
  expect(reachedFrom([[arm([0, 200], [400, 500])]], DIE, PICTURE)).toEqual([-160, 80]))

test.each([
  ['one frame in which the arm is bent', [[fromTheLeft], [arm([400, 0], DIE)], [fromTheLeft]]],
  ['frames in which the wrist is unmarked', [[fromTheLeft], [arm([310, 90], DIE)], [arm([310, 90], DIE)]]],
  ['frames in which a cup leaves the picture elsewhere', [[fromTheLeft], [withARaisedCup], [withARaisedCup]]],
  ['frames of a mark that is broader than it is long', [[fromTheLeft], [stub], [stub]]],
  ['a hand that rests far off for longer', [[arm([900, 0], [900, 80])], [arm([900, 0], [900, 80])], [fromTheLeft]]]
])('%s cannot change the side', (_, frames) => expect(reachedFrom(frames, DIE, PICTURE)).toEqual([-200, 300]))

test('a hand that rests nearer to the dice is not taken for the one that threw them', () => {
  const resting = [0, 8, 0, 8, 0].map((waver) => arm([500, 600], [500 + waver, 400]))
  const frames = resting.map((one, at) => [one, ...(at < 3 ? [arm([0, 300], [100 + 100 * at, 300])] : [])])
  expect(reachedFrom(frames, DIE, PICTURE)[1]).toBeGreaterThan(PICTURE.height)
  expect(reachedFrom(movingArms(frames, PICTURE.width), DIE, PICTURE)).toEqual([-200, 300])
})

test('where every hand rests there is no side', () =>
  expect(reachedFrom(movingArms([[fromTheLeft], [fromTheLeft]], PICTURE.width), DIE, PICTURE)).toBeUndefined())
