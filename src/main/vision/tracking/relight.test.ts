import { expect, test } from 'vitest'
import { range } from '../../../util/lists'
import { gainsOf, isBlackedOut, relightTable } from './relight'

const WOOD = [200, 160, 100]
const SKIN = [150, 90, 70]

/** The remembered table, after a glimpse of which the first third is a hand. */
function tableAfter(gains: number[]) {
  const lit = (colour: number[]) => colour.map((level, channel) => level * gains[channel])
  const pair = Uint8Array.from(range(3000).flatMap((pixel) => [...lit(pixel < 1000 ? SKIN : WOOD), ...WOOD]))
  relightTable(pair, gainsOf(pair))
  return { underHand: [...pair.subarray(3, 6)], inView: [...pair.subarray(-3)] }
}

test('when a lamp is switched, the table under a hand is relit as the rest is', () =>
  expect(tableAfter([0.6, 0.55, 0.45])).toEqual({ underHand: [120, 88, 45], inView: [120, 88, 45] }))

test.each([
  ['a hand alone', [1, 1, 1]],
  ['a black frame', [0, 0, 0]]
])('%s leaves the remembered table as it was', (_, gains) => expect(tableAfter(gains).underHand).toEqual(WOOD))

test('a black frame is told from a lamp that is switched off', () => {
  const glimpse = (gain: number) =>
    Uint8Array.from(range(300).flatMap(() => [...WOOD.map((one) => one * gain), ...WOOD]))
  expect([0, 0.45].map((gain) => isBlackedOut(gainsOf(glimpse(gain))))).toEqual([true, false])
})
