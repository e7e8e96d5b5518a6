import { expect, test, vi } from 'vitest'
import { rememberingUpTo } from './remembered'

test('a question is worked out once, until too many others have been asked', () => {
  const remembered = rememberingUpTo(2)
  const double = vi.fn((number: number) => 2 * number)
  const asked = [1, 2, 1, 3, 4, 1].map((number) => remembered([number], () => double(number)))
  expect(asked).toEqual([2, 4, 2, 6, 8, 2])
  expect(double.mock.calls.flat()).toEqual([1, 2, 3, 4, 1])
})
