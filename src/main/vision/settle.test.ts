import { beforeAll, expect, test } from 'vitest'
import { seeded } from '../../../testing/play'
import { range } from '../../rules/lists'
import { loadOpenCv } from './opencv'
import { Settler } from './settle'

beforeAll(loadOpenCv)

type Patch = [x: number, y: number, width: number, height: number]
const die = (x: number): Patch => [x, 40, 7, 7]
const arm = (reach: number): Patch => [0, 10, reach, 16]

/** Frames 50 ms apart, of bright patches on a noisy table. */
function momentsIn(frames: { patches: Patch[]; light?: number }[]) {
  const [settler, random] = [new Settler(), seeded(7)]
  return frames.flatMap(({ patches, light = 1 }, index) => {
    const data = new Uint8Array(160 * 90 * 4).map((_, at) => {
      const [x, y] = [(at >> 2) % 160, Math.floor(at / 640)]
      return (patches.some(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height) ? 210 : 90) * light + random.below(9)
    })
    return settler.push({ time: index * 50, width: 160, height: 90, data }) ?? []
  })
}
const hold = (count: number, patches: Patch[], light = 1) => range(count).map(() => ({ patches, light }))
const tumble = range(6).map((step) => ({ patches: [die(20 + step * 12)] }))

test('a throw settles once, and noise and a change of light add nothing', () => {
  const moments = momentsIn([...hold(5, []), ...tumble, ...hold(20, [die(80)]), ...hold(20, [die(80)], 0.6)])
  expect(moments.map(({ time, hand, freeMotion }) => [time, hand, freeMotion.length])).toEqual([[150, false, 0], [650, false, 6]])
})

test('dice that lie still for only 0.3 s are caught', () => {
  const returning = range(8).map((step) => ({ patches: [die(80), arm(20 + step * 15)] }))
  expect(momentsIn([...hold(5, []), ...tumble, ...hold(5, [die(80)]), ...returning]).at(-1)).toMatchObject({ stillSince: 500, hand: false })
})

test('a resting arm is a hand, whose motion is no tumble, until it has lain there four seconds', () => {
  const moments = momentsIn([...hold(5, []), ...range(4).map((step) => ({ patches: [arm(30 + step * 10)] })), ...hold(100, [arm(60)])])
  expect(moments.map(({ hand, freeMotion }) => [hand, freeMotion.length])).toEqual([[false, 0], [true, 0], [false, 0]])
})

test('a hand that fidgets at the side does not stop the table being read', () => {
  const fidget = range(20).map((step) => ({ patches: [die(80), arm(40 + (step % 2) * 2)] }))
  expect(momentsIn([...hold(5, []), ...tumble, ...fidget]).at(-1)).toMatchObject({ hand: true, restless: expect.any(Uint8Array) })
})
