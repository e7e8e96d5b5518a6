import { expect, test } from 'vitest'
import { typed } from '../../testing/games'
import { concernsTheDie, mistakesIn, rollsIn, roundsIn } from './film-errors'

test.each([
  ['abc', 'abc', []],
  ['abc', 'ac', [{ index: 1, truth: 'b' }]],
  ['abc', 'axc', [{ index: 1, truth: 'b', recorded: 'x' }]],
  ['ab', 'axb', [{ recorded: 'x' }]]
])('%s recorded as %s', (truth, recorded, mistakes) =>
  expect(mistakesIn([...truth], [...recorded])).toMatchObject(mistakes)
)

test('a roll is the same in any order, and differs if the keep before it does', () => {
  const rolls = (record: string) => rollsIn(typed(`game farkle / players A, B / ${record}`).moves)
  const truth = rolls('roll 1 5 2 3 4 4 / keep 1 / roll 2 2 3 4 6')
  expect(rolls('roll 4 4 3 2 5 1 / keep 1 / roll 6 4 3 2 2')).toEqual(truth)
  expect(mistakesIn(truth, rolls('roll 1 5 2 3 4 4 / keep 5 / roll 2 2 3 4 6'))).toHaveLength(1)
})

test('a round is what it did to the chips', () => {
  const { setup, moves } = typed(
    'game diddly-squat / players A, B, C / chips 30 / table 3 30 / die 4 / raise 0 / show A 25 / show B 36 / show C 12'
  )
  expect(roundsIn(setup, moves)).toEqual(['-1,-1,2'])
})

test('a question about a die warns of a misread face only if that die is the one', () => {
  const misread = { index: 0, truth: 'keep 5, roll 2 3 3 5 6', recorded: 'keep 5, roll 1 3 3 5 6' }
  expect(['1', '3'].map((face) => concernsTheDie(misread, face))).toEqual([true, false])
  expect(concernsTheDie({ ...misread, recorded: 'keep 1, roll 2 3 3 5 6' }, '3')).toBe(true)
  expect(concernsTheDie({ index: 0, truth: 'roll 1 2' }, '3')).toBe(true)
})
