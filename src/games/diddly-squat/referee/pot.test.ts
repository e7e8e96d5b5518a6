import { expect, test } from 'vitest'
import { BLANK_MEMORY } from './memory'
import { collectionsIn } from './pot'

const chipHiddenForFourSeconds = { presence: 1, since: 0, lastSeen: 5000, goneAt: 9000, reading: { count: 3 } }
const takersAmong = (...visits) =>
  collectionsIn({ ...BLANK_MEMORY, chips: [chipHiddenForFourSeconds], visits }, []).map(({ player }) => player)
const [early, late] = [
  { player: 'Ann', began: 5000, ended: 5100 },
  { player: 'Ben', began: 7000, ended: 8000 }
]

test('chips went to the hand that hid them, and not to one that came before their place showed bare', () =>
  expect(takersAmong(early, late)).toEqual(['Ann']))

test('chips that were hidden with no hand at the pot went to the hand that came later', () =>
  expect(takersAmong(late)).toEqual(['Ben']))
