import { expect, test } from 'vitest'
import { Pace } from './pace'

test('a long look does not slow the frames, and a queue halves their rate for a while', () => {
  const pace = new Pace()
  for (const time of [0, 50, 100]) pace.sent(time)
  expect(pace.everyMs(100)).toBe(50)
  pace.sent(150)
  for (let count = 0; count < 4; count++) pace.answered()
  expect([pace.everyMs(1000), pace.everyMs(2000)]).toEqual([100, 50])
})

test('an idle table needs few frames', () => {
  expect(Object.assign(new Pace(), { idle: true }).everyMs(0)).toBe(200)
})
