import { expect, test } from 'vitest'
import type { Point } from '../../../protocol/geometry'
import { reachedFrom } from './reach'

const PICTURE = { width: 1000, height: 600 }
const DIE: Point = [500, 300]
const arm = (entry: Point, tip: Point) => ({ entry, tip })
const fromTheLeft = arm([0, 300], [400, 300])

test('with no arm in view there is no side', () => expect(reachedFrom([[], []], DIE, PICTURE)).toBeUndefined())

test('the side lies back along the arm, beyond the border', () =>
  expect(reachedFrom([[arm([0, 200], [400, 500])]], DIE, PICTURE)).toEqual([-160, 80]))

test.each([
  ['one frame in which the arm is bent', [[fromTheLeft], [arm([400, 0], DIE)], [fromTheLeft]]],
  ['frames in which the wrist is unmarked', [[fromTheLeft], [arm([310, 90], DIE)], [arm([310, 90], DIE)]]],
  ['a hand that rests far off for longer', [[arm([900, 0], [900, 80])], [arm([900, 0], [900, 80])], [fromTheLeft]]]
])('%s cannot change the side', (_, frames) => expect(reachedFrom(frames, DIE, PICTURE)).toEqual([-200, 300]))
