import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEMO, hasFfmpeg, scratch } from '../../testing/files'
import { playAsIfLive } from './live-timing'

test.skipIf(!hasFfmpeg)(
  'a seed fixes the uneven timing of a film, and its first throw is read under each',
  async () => {
    const film = join(scratch(), 'first-throw.mp4')
    execFileSync('ffmpeg', ['-v', 'error', '-t', '6', '-i', DEMO, '-preset', 'ultrafast', film])
    async function played(seed: number) {
      const sightings = []
      await playAsIfLive(film, 'greed', { photoWanted: () => undefined, see: (one) => sightings.push(one) }, seed)
      return {
        times: sightings.map(({ time }) => time),
        mostDice: Math.max(...sightings.map(({ dice }) => dice.length))
      }
    }
    const [first, again, other] = [await played(1), await played(1), await played(2)]
    expect(again).toEqual(first)
    expect(other.times).not.toEqual(first.times)
    expect(new Set(first.times.slice(1).map((time, at) => time - first.times[at])).size).toBeGreaterThan(5)
    expect([first.mostDice, other.mostDice]).toEqual([6, 6])
  }
)
