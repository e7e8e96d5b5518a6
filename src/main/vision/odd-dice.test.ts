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
