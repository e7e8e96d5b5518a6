import { expect, test } from 'vitest'
import { withOddDiceDoubted } from './odd-dice'
import { mayBeMissed } from './verdict'

const piece = (kind: string, width: number) => ({ candidate: { kind, box: [0, 0, width, width] }, presence: 1, low: 0 })

test.each([
  ['half as wide as the chips', [80, 84, 90], undefined],
  ['as wide as small chips', [40, 42], undefined],
  ['with no chips to compare', [], undefined],
  ['far wider than the chips', [28, 30, 33], 'presence']
])('the doubt about a die that is %s', (_, chips, doubt) => {
  const table = [piece('die', 42), ...chips.map((width) => piece('chip', width))]
  expect(withOddDiceDoubted(table, { width: 800, height: 450 })[0].doubt).toBe(doubt)
})

test.each([
  ['nearly all inside a sure die', 5, true],
  ['half behind it', 25, false]
])('whether a doubtful find that is %s is left out, and leaves the photo unsure', (_, left, isLeftOut) => {
  const find = { candidate: { kind: 'die', box: [left, 15, 30, 30] }, presence: 0.7, low: 0, doubt: 'presence' }
  const [die, other] = withOddDiceDoubted([piece('die', 42), find], { width: 800, height: 450 })
  expect([die.doubt, mayBeMissed(other)]).toEqual([undefined, isLeftOut])
})

const dieAt = (top: number, oddsOfALowView: number) => ({
  candidate: { kind: 'die', box: [600, top, 60, 60] },
  presence: 1,
  low: 1 / (1 + Math.exp(-oddsOfALowView))
})

test.each([
  ['steep', [-6.5, -6.5, -6.5], 'unclear'],
  ['nearly low already', [-2.8, -3.6, -6.4], undefined]
])('the doubt about a far die that looks seen from low down, when the view of the nearer is %s', (_, odds, doubt) => {
  const table = [dieAt(260, 3.8), ...odds.map((one, index) => dieAt(335 + 125 * index, one))]
  expect(withOddDiceDoubted(table, { width: 1280, height: 720 })[0].doubt).toBe(doubt)
})
