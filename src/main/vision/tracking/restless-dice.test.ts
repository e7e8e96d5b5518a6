import { expect, test } from 'vitest'
import { range } from '../../../util/lists'
import { RestlessDice } from './restless-dice'

const at = (x: number) => [x, 100, 40, 40]

/** A look every 300 ms from 1,000 finds a die at each of these places in turn. */
function afterFinds(places: number[], everyMs = 300) {
  const restless = new RestlessDice()
  for (const [look, x] of places.entries()) restless.found([at(x)], [], 1000 + look * everyMs)
  return { restless, now: 1000 + (places.length - 1) * everyMs }
}

const ON_THE_SPOT = [100, 103, 99, 102, 100, 101]

test('a die that is found on one spot for a second and a half is overdue, until it rests or goes', () => {
  const { restless, now } = afterFinds(ON_THE_SPOT)
  expect(restless.overdueSince(now, [at(300)])).toBe(1000)
  expect(restless.overdueSince(now + 1000, [])).toBeUndefined()
  expect(restless.overdueSince(now, [at(102)])).toBeUndefined()
})

test.each([
  ['spins for a second', ON_THE_SPOT.slice(0, 4), 300],
  ['rolls along', range(6).map((look) => 100 + 20 * look), 300],
  ['passes the same spot in every throw', ON_THE_SPOT, 3000]
])('a die that %s is not overdue', (_, places, everyMs) => {
  const { restless, now } = afterFinds(places, everyMs)
  expect(restless.overdueSince(now, [])).toBeUndefined()
})
