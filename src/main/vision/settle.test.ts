import { beforeAll, expect, test } from 'vitest'
import { seeded } from '../../../testing/play'
import { clamp } from '../../protocol/geometry'
import { range } from '../../util/lists'
import { arrivals } from './arrival'
import { loadOpenCv } from './opencv'
import { Settler } from './settle'

beforeAll(loadOpenCv)

type Patch = [x: number, y: number, width: number, height: number]
const die = (x: number): Patch => [x, 40, 7, 7]
const arm = (reach: number): Patch => [0, 10, reach, 16]

/** Frames 50 ms apart, of bright patches on a noisy table. */
function momentsIn(frames: { patches: Patch[]; light?: number; shake?: number }[], pauses: number[] = []) {
  const [settler, random] = [new Settler(), seeded(7)]
  const overlap = (at: number, from: number, length: number) => clamp(Math.min(at + 1 - from, from + length - at), 0, 1)
  return frames.flatMap(({ patches, light = 1, shake = 0 }, index) => {
    const data = new Uint8Array(160 * 90 * 4).map((_, at) => {
      const [x, y] = [((at >> 2) % 160) + shake, Math.floor(at / 640)]
      const covers = patches.map(([left, top, width, height]) => overlap(x, left, width) * overlap(y, top, height))
      return (90 + 120 * Math.max(0, ...covers)) * light + random.below(9)
    })
    const moment = settler.push({ time: index * 50, width: 160, height: 90, data })
    if (settler.pausing) pauses.push(index * 50)
    return moment ?? []
  })
}
const hold = (count: number, patches: Patch[], light = 1) => range(count).map(() => ({ patches, light }))
const tumble = [20, 45, 62, 72, 77, 80].map((x) => ({ patches: [die(x)] }))

test('a throw settles once, and noise and a change of light add nothing', () => {
  const moments = momentsIn([...hold(5, []), ...tumble, ...hold(20, [die(80)]), ...hold(20, [die(80)], 0.6)])
  expect(moments.map(({ time, hand }) => [time, hand])).toEqual([
    [150, false],
    [650, false]
  ])
})

test('a rest is foretold once, by its first still frame', () => {
  const pauses = []
  momentsIn([...hold(5, []), ...tumble, ...hold(20, [die(80)])], pauses)
  expect(pauses).toEqual([50, 550])
})

test('dice that lie still for only 0.3 s are caught', () => {
  const returning = range(8).map((step) => ({ patches: [die(80), arm(20 + step * 15)] }))
  expect(momentsIn([...hold(5, []), ...tumble, ...hold(5, [die(80)]), ...returning]).at(-1)).toMatchObject({
    stillSince: 500,
    hand: false
  })
})

test('a resting arm is a hand, until it has lain there four seconds', () => {
  const moments = momentsIn([
    ...hold(5, []),
    ...range(4).map((step) => ({ patches: [arm(30 + step * 10)] })),
    ...hold(100, [arm(60)])
  ])
  expect(moments.map(({ hand }) => hand)).toEqual([false, true, false])
})

test('a hand that fidgets at the side does not stop the table being read', () => {
  const fidget = range(20).map((step) => ({ patches: [die(80), arm(40 + (step % 2) * 2)] }))
  expect(momentsIn([...hold(5, []), ...tumble, ...fidget]).at(-1)).toMatchObject({
    hand: true,
    restless: expect.any(Uint8Array)
  })
})

test('it tells a die that tumbled from one that a hand left, and from one that never moved', () => {
  const [lying, left] = [die(140), [50, 14, 7, 7] as Patch]
  const frames = [
    ...hold(5, [lying]),
    ...hold(2, [lying, arm(40)]),
    ...hold(2, [lying, arm(70)]),
    ...hold(1, [lying, left, arm(30)]),
    ...tumble.map(({ patches }) => ({ patches: [lying, left, ...patches] }))
  ]
  const { trail } = momentsIn([...frames, ...hold(5, [lying, left, die(80)])]).at(-1)!
  expect(arrivals(trail, [lying, left, die(80)])).toMatchObject([
    { tumbled: false },
    { tumbled: false },
    { tumbled: true, arrived: 750 }
  ])
})

test('a throw is read at once while the hand that made it still waves over the table', () => {
  const waving = (step: number): Patch => [0, 5, 30 + (step % 2) * 25, 20]
  const frames = [...tumble, ...hold(6, [die(80)])].map(({ patches }, step) => ({
    patches: [...patches, waving(step)]
  }))
  expect(momentsIn([...hold(5, []), ...frames]).map(({ time, hand }) => [time, hand])).toEqual([
    [150, false],
    [650, true]
  ])
})

test('a shaking camera is no motion, and does not hide a throw', () => {
  const frames = [...hold(10, []), ...tumble, ...hold(20, [die(80)])].map(({ patches }, step) => ({
    patches: [die(110), die(125), die(140), ...patches],
    shake: (step % 2) * 0.4
  }))
  expect(momentsIn(frames).map(({ time }) => time)).toEqual([150, 900])
})
