import { expect, test } from 'vitest'
import { sighting } from '../../../testing/table'
import { novelties } from './novelty'

test.each([
  ['the same table twice is one', ['1@1,1 2@5,1', '1@1,1 2@5,1'], ['12']],
  ['the same faces elsewhere are another', ['1@1,1 2@5,1', '1@3,4 2@8,5'], ['12', '12']],
  ['a hand that hides a die adds nothing', ['1@1,1 2@5,1', '1@1,1 hand', '1@1,1 2@5,1'], ['12']],
  [
    'a roll that a hand uncovers is given once, whole',
    ['1@1,1 hand', '1@1,1 2@5,1 hand', '1@1,1 2@5,1 3@9,1'],
    ['123']
  ],
  [
    'a roll scooped up before the hand leaves still counts',
    ['1@1,1 2@5,1 hand', '2@5,1 hand', '', '3@1,1 hand'],
    ['12', '3']
  ]
])('%s', async (_, views, wanted) => {
  const seen = []
  for await (const { dice } of novelties(views.map(sighting))) seen.push(dice.map(({ face }) => face).join(''))
  expect(seen).toEqual(wanted)
})
