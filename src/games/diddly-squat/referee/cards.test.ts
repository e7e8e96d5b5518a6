import { expect, test } from 'vitest'
import { sighting } from '../../../../testing/table'
import { newlyLaid, wasPlayed } from './cards'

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

test.each([
  ['for a moment, and so was only held', 900, [20_000]],
  ['for long, and so was played then', 3000, [1000]]
])('a card is laid, long after one that reads alike was in view %s', (_, inViewMs, times) => {
  const [first, second] = sighting('b1@2,2 b1@17,2').tracks
  const cards = [
    { ...first, earliest: 900, since: 1000, lastSeen: 1000 + inViewMs, status: 'gone', goneAt: 1100 + inViewMs },
    { ...second, earliest: 19_900, since: 20_000, lastSeen: 23_000 },
    { ...sighting('b7@10,8').tracks[0], id: 9, earliest: 1900, since: 2000, lastSeen: 23_000 }
  ].sort((a, b) => a.since - b.since)
  const laid = Object.fromEntries(cards.map(({ id, since }) => [id, since]))
  const ones = newlyLaid({ cards, laid }, 'blue', 0, []).filter(({ number }) => number === 1)
  expect(ones.map(({ time }) => time)).toEqual(times)
})
