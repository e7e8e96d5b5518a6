import { expect, test } from 'vitest'
import { seeded } from '../../../../testing/play'
import { range } from '../../../util/lists'
import { Bands } from './bands'

const [WIDTH, HEIGHT, SCALE] = [160, 90, 2]
const picture = { width: WIDTH * SCALE, height: HEIGHT * SCALE }
const { below } = seeded(1)
const CLOTH = range(WIDTH * HEIGHT).map(() => 90 + below(60))
const cloth = (x: number, y: number) => CLOTH[Math.floor(y) * WIDTH + Math.floor(x)]
const band = (place: number, frame: number) => 1 + 0.2 * Math.tanh(3 * Math.sin(place / 3 + frame * 2.4))

/** `levelAt` takes places in a glimpse, whatever the scale. */
function drawn(levelAt, [left, top, width, height], scale = 1) {
  const data = new Uint8Array(width * height * 4)
  for (const at of range(width * height)) {
    const [x, y] = [left + (at % width) + 0.5, top + Math.floor(at / width) + 0.5]
    data.fill(levelAt(x / scale, y / scale), 4 * at, 4 * at + 4)
  }
  return { width, height, data }
}

function watched(levelAt) {
  const bands = new Bands(picture)
  const frames = range(40).map((frame) => {
    const glimpse = { time: 50 * frame, picture, ...drawn((x, y) => levelAt(x, y, frame), [0, 0, WIDTH, HEIGHT]) }
    return { before: glimpse.data, after: bands.levelGlimpse(glimpse).data }
  })
  return { bands, frames }
}

/** The furthest that a pixel is from the cloth, as a share. */
const errorOf = (data: Uint8Array, truth: Uint8Array) =>
  Math.max(...range(data.length / 4).map((at) => Math.abs(data[4 * at] / truth[4 * at] - 1)))

test.each([
  ['rows', (x, y, frame) => cloth(x, y) * band(y, frame)],
  ['columns', (x, y, frame) => cloth(x, y) * band(x, frame)]
])('hard bands along the %s are taken out of a glimpse, and of a part of its picture', (_, levelAt) => {
  const { bands, frames } = watched(levelAt)
  const clean = drawn(cloth, [0, 0, WIDTH, HEIGHT]).data
  expect(errorOf(frames.at(-1)!.before, clean)).toBeGreaterThan(0.19)
  expect(errorOf(frames.at(-1)!.after, clean)).toBeLessThan(0.07)
  const region = [70, 45, 60, 50]
  const part = drawn((x, y) => levelAt(x, y, frames.length - 1), region, SCALE)
  expect(errorOf(bands.levelPart(part, region).data, drawn(cloth, region, SCALE).data)).toBeLessThan(0.07)
})

test.each([
  ['a striped cloth', (x, y) => cloth(x, y) * band(y, 0)],
  ['hunting exposure', (x, y, frame) => cloth(x, y) * (frame % 2 ? 0.7 : 1.3)],
  ['a cloth that shakes', (x, y, frame) => cloth(x, (y + frame) % HEIGHT)],
  ['an arm across the table', (x, y, frame) => (Math.abs(y - 2 * frame) < 10 ? 220 : cloth(x, y))],
  ['a spoilt frame now and then', (x, y, frame) => cloth(x, y) * (frame % 6 === 5 ? band(y, frame) : 1)]
])('%s is left as it is', (_, levelAt) => {
  expect(watched(levelAt).frames.filter(({ before, after }) => after !== before)).toHaveLength(0)
})
