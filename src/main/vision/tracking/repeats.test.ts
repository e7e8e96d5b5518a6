import { expect, test } from 'vitest'
import { Repeats } from './repeats'

function repeatsIn(motion: number[]) {
  const repeats = new Repeats()
  return motion.map((cells, frame) => (repeats.isRepeat(frame * 50, cells) ? 'r' : '.')).join('')
}

test.each([
  ['dice that slow down and stop', [400, 200, 60, 2, 0, 0], '......'],
  ['two missing frames', [400, 0, 2, 500, 60, 20], '.rr...'],
  ['two missing frames of a slow camera', [400, 0, 300, 0, 200, 0, 0, 0, 190], '.r.r.rrr.'],
  ['five frames a second, to the last small motion', [500, 2, 6, 0, 200, 1, 0, 0, 50, 0, 0, 0, 0], '.rrr.rrr.rrr.'],
  ['a sudden stop, which in the end is a still table', [400, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], '.rrrrrrrr..']
])('%s', (_, motion, expected) => expect(repeatsIn(motion)).toBe(expected))

test('a torn frame is passed over, a lasting change is not, and neither hides the motion that follows', () => {
  const repeats = new Repeats()
  expect([40, 1500, 45, 1500, 1500].map((cells) => repeats.isTorn(cells))).toEqual([false, true, false, true, false])
  expect([repeats.isRepeat(0, 1500), repeats.isRepeat(50, 70)]).toEqual([false, false])
})

test('a sudden stop is soon believed of a camera that has long been steady, until it stalls', () => {
  const [steady, stop] = [Array(90).fill(400), [0, 0, 0, 0]]
  expect(repeatsIn([...steady, ...stop]).slice(-4)).toBe('r...')
  expect(repeatsIn([...steady, ...stop, 400, 400, ...stop]).slice(-4)).toBe('rrrr')
})

test('frames that never came do not shake that trust', () => {
  const repeats = new Repeats()
  for (let frame = 0; frame < 90; frame++) repeats.isRepeat(frame * 50, 400)
  repeats.isRepeat(4700, 400)
  expect([4750, 4800].map((time) => repeats.isRepeat(time, 0))).toEqual([true, false])
})

test('a picture is read ahead once it outlasts the shortest stall, though it is not yet taken for a still table', () => {
  const repeats = new Repeats()
  const motion = [400, 0, 400, 0, 0, 0, 400]
  motion.forEach((cells, frame) => repeats.isRepeat(frame * 50, cells))
  const waiting = [350, 400, 450].map((time) => [repeats.isRepeat(time, 0), repeats.isOverdue(time)])
  expect(waiting).toEqual([
    [true, false],
    [true, true],
    [true, true]
  ])
})

test('a glimpse that comes late does not lengthen the stall before it', () => {
  const stillAfter = (lateMs: number) => {
    const repeats = new Repeats()
    let time = 0
    for (const gapMs of [50, 50, 50, 50 + lateMs]) {
      repeats.isRepeat(time, 400)
      repeats.isRepeat(time + 50, 0)
      time += 50 + gapMs
    }
    repeats.isRepeat(time, 400)
    return [50, 100, 150, 200, 250, 300, 350].find((ms) => !repeats.isRepeat(time + ms, 0))
  }
  expect([stillAfter(0), stillAfter(90)]).toEqual([250, 250])
})

test('a sudden stop is believed of a slow but steady camera once it outlasts any frame that was seen', () => {
  const steady = Array(90).fill([400, 0]).flat()
  expect(repeatsIn([...steady, 400, 0, 0, 0]).slice(-3)).toBe('r..')
})

/** A camera of 15 frames a second, glimpsed 30 times a second. It gives the time of its last frame. */
function steadyAt15(repeats: Repeats) {
  for (let frame = 0; frame < 90; frame++) {
    repeats.isRepeat(frame * 67, 400)
    repeats.isRepeat(frame * 67 + 33 + (frame % 8), 0)
  }
  repeats.isRepeat(90 * 67, 400)
  return 90 * 67
}

test.each([400, 20])('after %i cells moved, a steady camera is believed as soon as its next frame is due', (cells) => {
  const repeats = new Repeats()
  const time = steadyAt15(repeats) + 67
  repeats.isRepeat(time, cells)
  expect([33, 67].map((ms) => repeats.isRepeat(time + ms, 0))).toEqual([true, false])
})

test('a glimpse that comes late does not shake the trust in a camera', () => {
  const repeats = new Repeats()
  const time = steadyAt15(repeats)
  repeats.isRepeat(time + 33, 0)
  repeats.isRepeat(time + 200, 400)
  expect(repeats.isRepeat(time + 300, 0)).toBe(false)
})
