import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { withScratch } from './scratch'

const filledWith = (value: number, length: number) =>
  withScratch(length, async (bytes) => {
    bytes.fill(value)
    await setImmediate()
    return [bytes.length, bytes[0], bytes.at(-1)]
  })

test('jobs that overlap have bytes of their own, of any length', async () => {
  await filledWith(9, 10)
  expect(await Promise.all([filledWith(1, 10), filledWith(2, 10), filledWith(3, 5e6)])).toEqual([
    [10, 1, 1],
    [10, 2, 2],
    [5e6, 3, 3]
  ])
})
