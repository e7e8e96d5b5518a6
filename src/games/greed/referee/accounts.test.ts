import { expect, test } from 'vitest'
import { sighting, table } from '../../../../testing/table'
import { accountsOf } from './accounts'
import { closeRivals } from './doubts'
import { throwOf } from './throws'

test('a grouping that is far behind on its dice is still a rival, if the rules bring it close', () => {
  const { state } = table('game farkle / players Ann, Ben / roll 1 2 2 3 4 6').session
  const { tracks } = sighting('1^1,7 6*3,3 5*6,3 1*9,3 6*12,3 2*15,3')
  const [, ...thrown] = tracks
  const scene = { tracks, leavesKeptDice: 1, countsAs: () => undefined, wrongSide: () => 0 }
  const settled = { state, score: 0, incumbency: 0, lastRoll: [] }
  const accounts = accountsOf(settled, [throwOf(thrown.slice(1), 11), throwOf(thrown, -2)], [], scene)
  expect(closeRivals(accounts).map(({ last }) => last.step.faces.join(' '))).toContain('6 5 1 6 2')
})
