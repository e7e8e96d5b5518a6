import { expect, test } from 'vitest'
import { sighting } from '../../../../testing/table'
import { wasPlayed } from './cards'

test('a card that is held flat is not played when a strip of it passes for a second card', () => {
  const played = (cards: string) => {
    const laid = sighting(cards).tracks.map((track) => ({
      latest: { ...track, lastSeen: track.since + 1200 },
      time: track.since
    }))
    return laid.map((card) => wasPlayed(card, laid))
  }
  expect(played('b16@10,1 b1@10.3,1')).toEqual([false, false])
  expect(played('b16@10,1 b1@12,1')).toEqual([true, true])
})
