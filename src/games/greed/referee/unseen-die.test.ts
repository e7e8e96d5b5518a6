import { expect, test } from 'vitest'
import { sighting, table } from '../../../../testing/table'
import { facesShown } from '../../../core/tracks'
import { throwOf } from './throws'
import { withUnseenDie } from './unseen-die'

test.each([
  ['is uncovered just behind one of them', '1@8.2,3.5', 3000, '1'],
  ['lies well away from them', '1@8,7', 3000, '6'],
  ['flew there', '1*8.2,3.5', 3000, '6'],
  ['comes long afterwards', '1@8.2,3.5', 9000, '6']
])('the sixth die of a throw, when a later one %s', (_, later, ms, face) => {
  const { state } = table('game farkle / players Ann, Ben / rules minimal').session
  const five = sighting('2*2,4 2*5,5 3*8,4 3*11,5 4*14,4').tracks
  const late = { ...sighting(later).tracks[0], id: 9, since: five[0].since + ms }
  expect(withUnseenDie(state, facesShown(five), throwOf(five, 20), [...five, late]).at(-1)).toBe(face)
})

test('a die of the throw that is nudged is not taken for the sixth too', () => {
  const { state } = table('game farkle / players Ann, Ben / rules minimal').session
  const five = sighting('2*2,4 2*5,5 3*8,4 3*11,5 4*14,4').tracks
  Object.assign(five[2], { status: 'gone' })
  const nudged = { ...sighting('3@8.2,3.5').tracks[0], id: 9, since: five[0].since + 3000 }
  expect(withUnseenDie(state, facesShown(five), throwOf(five, 20), [...five, nudged]).at(-1)).toBe('6')
})
