import { expect, test } from 'vitest'
import { withoutEchoes } from './examine'

const chip = (top: number, height: number, count: string, doubt?: string) => ({
  candidate: { kind: 'chip', box: [0, top, 90, height] },
  presence: 1,
  ranked: [count],
  doubt
})

test('two flat chips that overlap are not also a stack, though a stack’s top may be found as one', () => {
  const [upper, lower, stack] = [chip(0, 85, '1'), chip(70, 85, '1'), chip(5, 130, '5', 'mark')]
  expect(withoutEchoes([upper, lower, stack])).toEqual([upper, lower])
  expect(withoutEchoes([upper, stack])).toContain(stack)
})

test('a card’s corner is no second card, though a small card of another number that lies there is', () => {
  const card = (box, score, mark) => ({ candidate: { kind: 'card', box, score }, presence: 1, ranked: [mark] })
  const [whole, cornerBox] = [card([100, 100, 200, 300], 0.9, 'blue 7'), [70, 80, 130, 130]]
  expect(withoutEchoes([whole, card(cornerBox, 0.2, 'blue 7')])).toEqual([whole])
  expect(withoutEchoes([whole, card(cornerBox, 0.2, 'blue 8')])).toHaveLength(2)
})
