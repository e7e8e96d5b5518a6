import { describe, expect, it } from 'vitest'
import { seeded } from '../../testing/play'
import { LONGEST_UNGLIMPSED_MS, Sentry } from './sentry'

const [WIDTH, HEIGHT] = [1280, 720]

function table(level, { die, noiseSeed } = {}) {
  const planes = new Uint8Array(WIDTH * HEIGHT * 1.5).fill(level)
  const { below } = seeded(noiseSeed)
  if (noiseSeed) for (let at = 0; at < planes.length; at++) planes[at] += below(13) - 6
  for (let row = 0; die && row < 21; row++) {
    const start = (die.y + row) * WIDTH + die.x
    planes.fill(level + 30, start, start + 21)
  }
  return { width: WIDTH, height: HEIGHT, planes }
}

function watching(frame) {
  const sentry = new Sentry()
  expect(sentry.passes(frame, 0)).toBe(true)
  return sentry
}

describe('the sentry', () => {
  it('holds back a still, noisy table, until a glimpse is due anyway', () => {
    const sentry = watching(table(90, { noiseSeed: 1 }))
    expect(sentry.passes(table(90, { noiseSeed: 2 }), 200)).toBe(false)
    expect(sentry.passes(table(90, { noiseSeed: 3 }), LONGEST_UNGLIMPSED_MS - 1)).toBe(false)
    expect(sentry.passes(table(90, { noiseSeed: 4 }), LONGEST_UNGLIMPSED_MS)).toBe(true)
  })

  it('passes a small, faint die wherever it lands', () => {
    for (let step = 0; step <= 40; step++) {
      const die = { x: Math.round((step * (WIDTH - 21)) / 40), y: (step * 137) % (HEIGHT - 20) }
      expect(watching(table(90)).passes(table(90, { die }), 200), JSON.stringify(die)).toBe(true)
    }
  })

  it('adds up slow change', () => {
    const sentry = watching(table(90))
    expect([94, 98, 102].map((level, at) => sentry.passes(table(level), 200 * (at + 1)))).toEqual([false, false, true])
  })

  it('passes a picture of another size', () => {
    expect(watching(table(90)).passes({ ...table(90), height: 360 }, 200)).toBe(true)
  })
})
