import { expect, test } from 'vitest'
import { sighting } from '../../testing/table'
import { compare } from './compare'

const confusions = (photo, seen: string) =>
  compare({ file: '', view: 'top', ...photo }, sighting(seen)).map(({ truth, read }) => `${truth}>${read}`)

test('without boxes, faces are matched as sets', () => {
  expect(confusions({ dice: [{ face: '1' }, { face: '2' }] }, '2@1,1 3@4,1 6@8,1')).toEqual(['1>3', '2>2', 'nothing>6'])
})

test('with boxes, the right face in the wrong place is wrong', () => {
  expect(confusions({ dice: [{ face: '1', box: [50, 50, 45, 45] }] }, '1@9,1')).toEqual(['1>nothing', 'nothing>1'])
})

test('a card of another colour must not be read, and chips are counted', () => {
  expect(
    confusions({ cards: [{ number: 5, colour: 'red', box: [50, 50, 45, 45] }], chips: { total: 2 } }, 'y5@1,1 o@5,5')
  ).toEqual(['nothing>yellow 5', '2 chips>1 chips'])
})
