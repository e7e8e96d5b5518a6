import { expect, test } from 'vitest'
import { range } from '../../../util/lists'
import { UnsettledDice } from './unsettled-dice'

const at = (x: number) => [x, 100, 40, 40]

/** A look every 300 ms from 1,000 finds a die at each of these places in turn. */
function afterFinds(places: number[], everyMs = 300) {
  const unsettled = new UnsettledDice()
  for (const [look, x] of places.entries()) unsettled.found([at(x)], 1000 + look * everyMs)
  return { unsettled, now: 1000 + (places.length - 1) * everyMs }
}

const ON_THE_SPOT = [100, 103, 99, 102, 100, 101]

test('a die that is found on one spot for a second and a half is unsettled, until it rests or goes', () => {
  const { unsettled, now } = afterFinds(ON_THE_SPOT)
  expect(unsettled.since(now, [at(300)])).toBe(1000)
  expect(unsettled.since(now + 1000, [])).toBeUndefined()
  expect(unsettled.since(now, [at(102)])).toBeUndefined()
})

test.each([
  ['spins for a second', ON_THE_SPOT.slice(0, 4), 300],
  ['rolls along', range(6).map((look) => 100 + 20 * look), 300],
  ['passes the same spot in every throw', ON_THE_SPOT, 3000]
])('a die that %s is not unsettled', (_, places, everyMs) => {
  const { unsettled, now } = afterFinds(places, everyMs)
  expect(unsettled.since(now, [])).toBeUndefined()
})
