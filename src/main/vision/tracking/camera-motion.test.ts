import { expect, test } from 'vitest'
import { seeded } from '../../../../testing/play'
import { range } from '../../../util/lists'
import { commonStep } from './camera-motion'

const times = (count: number, step: number[]) => range(count).map(() => step)

function lost(count: number) {
  const { below } = seeded(1)
  return range(count).map(() => [below(60) - 30, below(60) - 30])
}

test('the step of the table is found among landmarks that were lost', () =>
  expect(commonStep([...lost(10), ...times(12, [5, -3])])).toEqual([5, -3]))

test.each([
  ['dice are swept up while a kept one stays', [...times(15, [5, -3]), ...times(3, [0, 0])]],
  ['one die slides', times(4, [5, -3])],
  ['nothing agrees', lost(30)],
  ['the picture only trembles', times(30, [0.1, 0.1])]
])('the camera has not moved when %s', (_, steps) => expect(commonStep(steps)).toBeUndefined())
