import { expect, test } from 'vitest'
import { ScriptedTable } from '../../../testing/table'
import { Novelties } from './novelty'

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
])('%s', (_, views, wanted) => {
  const [script, novelties] = [new ScriptedTable(), new Novelties()]
  // A hand moves on quickly, so each of its views is only glimpsed.
  const sightings = views.flatMap((view) => script.show(view).slice(0, view.includes('hand') ? 1 : undefined))
  const seen = [...sightings.map((one, index) => novelties.take({ ...one, time: index * 300 })), novelties.rest()]
  expect(seen.flatMap((one) => one?.dice.map(({ face }) => face).join('') ?? [])).toEqual(wanted)
})
