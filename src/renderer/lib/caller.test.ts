import { expect, test } from 'vitest'
import { brief, vital } from '../../core/calling'
import { stillOwed } from './caller'

test('when the table moves on, only scores that have not been heard are carried over', () => {
  const [bank, next, last] = [vital('Ann banks 450. Ann has 1,200.'), brief('Ben to throw.'), vital('Last round!')]
  expect(stillOwed([bank, next, last], 500)).toEqual([bank, last])
  expect(stillOwed([bank, next, last], 3000)).toEqual([last])
  expect(stillOwed([bank, bank, bank, last], 0)).toHaveLength(2)
})
