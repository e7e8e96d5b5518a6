import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import labels from '../../../fixtures/photos/pieces.json'
import { fixture } from '../../../testing/files'
import { withoutDecipherer } from '../../../testing/networks'
import type { Reading } from '../../protocol/reading'
import { decodePhoto } from './decode'
import { locate } from './locate'
import { loadNetworks } from './networks'
import { cv, pictureOf, withMats } from './opencv'
import { Pyramid } from './pyramid'
import { read, verdictsOn } from './read'
import { createVision } from './service'
import { isSeenFromAbove, turnToUpright } from './tilt'

const bytesOf = (name: string) => readFileSync(fixture(`photos/${name}.jpg`))
const piecesIn = (name: string) =>
  /cards|table|stacks/.test(name) ? 'diddly-squat' : /greed|inks|typeface/.test(name) ? 'greed' : 'pips'
const readFixture = async (name: string, pieces = piecesIn(name)) => read(await decodePhoto(bytesOf(name)), pieces)
const marks = ({ dice, cards, chips }: Reading) => [
  ...dice.map(({ face }) => face),
  ...cards.map(({ colour, number }) => `${colour} ${number}`),
  ...chips.map(() => 'chip')
]

test.each(Object.keys(labels).filter((name) => /^(greed|pips|table|cards-(warm|cool|dim|white))/.test(name)))(
  '%s is read',
  async (name) => {
    expect(marks(await readFixture(name)).sort()).toEqual([...labels[name]].sort())
  }
)

test.each(['greed', 'pips-cluster', 'table'])('%s needs no question', async (name) =>
  expect((await readFixture(name)).sure).toBe(true)
)

test.each(['pips', 'greed', 'diddly-squat'])(
  'dotted cloth, playing cards and clutter hold no %s pieces',
  async (pieces) => {
    expect(marks(await readFixture('nothing', pieces))).toEqual([])
  }
)

test('a cocked die and a cut-off one are doubtful, and the sure one stands', async () => {
  const { dice, sure } = await readFixture('doubtful')
  expect(sure).toBe(false)
  expect(dice.filter((die) => die.sure).map(({ face }) => face)).toEqual(['4'])
  expect(dice.length).toBeGreaterThan(1)
})

test.each(['cornered-greed', 'cornered-pips'])('in %s, only the die on its corner is called cocked', async (name) => {
  const { dice, sure } = await readFixture(name)
  expect(dice.map(({ doubt }) => doubt)).toEqual([undefined, undefined, undefined, undefined, 'unclear'])
  expect(sure).toBe(false)
})

test('a huddle of marbled dice is read from a low webcam', async () =>
  expect(marks(await readFixture('marbled-low'))).toEqual(['6', '5', '3', '6', '5', '2']))

test('the far pips of see-through dice are not counted', async () => {
  const { dice } = await readFixture('see-through')
  expect(dice.map(({ face, sure }) => sure && face)).toEqual(['1', '5', '3', '2', '2', '6'])
})

test('dice that are all seen from low down are not cocked', async () =>
  expect((await readFixture('pips-tilted')).dice.filter(({ doubt }) => doubt === 'unclear')).toEqual([]))

test('other colours, other numbers and backs are no cards, and an unmarked 6 or 9 is asked', async () => {
  expect((await readFixture('cards-strangers')).cards).toMatchObject([
    { colour: 'yellow', sure: false, number: expect.toBeOneOf([6, 9]) }
  ])
})

test('stacks are counted from their edges', async () => {
  expect((await readFixture('stacks')).chips.map(({ count }) => String(count))).toEqual(labels.stacks)
})

test('from above, a flat chip is sure and a stack whose side shows is doubtful', async () => {
  const { chips } = await readFixture('stacks-from-above')
  expect(chips[0]).toMatchObject({ count: 1, sure: true })
  expect(chips.slice(2).map(({ sure }) => sure)).toEqual([false, false, false])
})

test('every card reads at every angle', async () => {
  const picture = await decodePhoto(bytesOf('table'))
  for (let degrees = 25; degrees < 360; degrees += 55) {
    const turned = withMats((mats) => {
      const [result, turn] = [mats.blank(), mats.own(cv.getRotationMatrix2D(new cv.Point(640, 360), degrees, 1))]
      turn.data64F[5] += 280
      cv.warpAffine(mats.of(picture), result, turn, new cv.Size(1280, 1280), cv.INTER_LINEAR, cv.BORDER_REPLICATE)
      return pictureOf(result)
    })
    expect(marks({ ...(await read(turned, 'diddly-squat')), dice: [], chips: [] }).sort(), `${degrees}°`).toEqual(
      labels.table.slice(0, 8).sort()
    )
  }
})

test('set-up is advised of darkness, glare and small dice', async () => {
  const picture = await decodePhoto(bytesOf('greed'))
  const lit = (gain: number) => ({ ...picture, data: Uint8ClampedArray.from(picture.data, (value) => value * gain) })
  expect((await read(picture, 'greed')).advice).toEqual([])
  expect((await read(lit(0.2), 'greed')).advice).toContain('dark')
  expect((await read(lit(15), 'greed')).advice).toContain('glare')
  expect(
    (
      await read(
        withMats((mats) => pictureOf(mats.resized(mats.of(picture), 384, 216))),
        'greed'
      )
    ).advice
  ).toContain('small')
})

test('a matrix is freed even when the work throws', () => {
  let kept
  const failing = () =>
    withMats((mats) => {
      kept = mats.blank()
      throw new Error('failed')
    })
  expect(failing).toThrow('failed')
  expect(kept.isDeleted()).toBe(true)
})

test.each([
  [1, 1],
  [3000, 2],
  [2, 3000]
])('a %i by %i picture holds nothing', async (width, height) => {
  expect((await read({ width, height, data: new Uint8Array(width * height * 4) }, 'diddly-squat')).dice).toEqual([])
})

describe.each(['inks', 'typeface', 'logo'])('a set with unusual %s', (design) => {
  test('is misread, rescued by showing each face once, and misread again when forgotten', async () => {
    const [vision, pieces] = [createVision(), piecesIn(design)]
    const readings = () =>
      Promise.all(
        [0, 1].map(async (index) => (await vision.readPhoto(bytesOf(`unusual-${design}-${index}`), pieces)).reading)
      )
    const truth = labels[`unusual-${design}-0`]
    const rightAndSure = async () =>
      (await readings()).map((reading) => reading.sure && marks(reading).join() === truth.join())
    expect(await rightAndSure()).toEqual([false, false])
    const shown = truth.map(async (label, index) => {
      const [patch] = await vision.findPatches(bytesOf(`teach-${design}-${index}`), 'die', null)
      return { family: pieces, label, guided: true, patch }
    })
    await vision.learn(await Promise.all(shown))
    expect(await rightAndSure()).toEqual([true, true])
    await vision.learn([])
    expect(await rightAndSure()).toEqual([false, false])
  })
})

test('one mistaken correction never makes a wrong face sure', async () => {
  const vision = createVision()
  const [patch] = await vision.findPatches(bytesOf('greed-warm'), 'die', null)
  await vision.learn([{ family: 'greed', label: 'D', guided: false, patch }])
  const { dice } = (await vision.readPhoto(bytesOf('greed-warm'), 'greed')).reading
  expect(dice[0]).toMatchObject({ face: 'D', sure: false })
  expect(dice.filter(({ face, sure }, index) => sure && face !== labels['greed-warm'][index])).toEqual([])
})

test('dice are turned upright by where they lie, only if the camera is overhead', async () => {
  expect(turnToUpright([90, 0, 20, 20], { width: 200, height: 200 })).toBe(0)
  expect(turnToUpright([90, 180, 20, 20], { width: 200, height: 200 })).toBe(180)
  const fromAbove = async (name: string) => {
    const [networks, picture] = [await loadNetworks(), await decodePhoto(bytesOf(name))]
    const pyramid = new Pyramid(picture)
    const examination = { pieces: 'pips', taught: {}, picture, mostViews: 1 }
    const verdicts = await verdictsOn(networks, pyramid, await locate(networks, pyramid, ['die'], true), examination)
    return isSeenFromAbove(networks, pyramid, verdicts, 'pips')
  }
  expect([await fromAbove('pips-cluster'), await fromAbove('pips-tilted')]).toEqual([true, false])
})

describe('it is not sure', () => {
  const altered = async (name: string, change) => {
    const picture = await decodePhoto(bytesOf(name))
    await loadNetworks()
    return read(
      withMats((mats) => pictureOf(change(mats, mats.of(picture)))),
      piecesIn(name)
    )
  }

  test('of the ink of an E in a photo with no colour', async () => {
    const grey = (mats, mat) => mats.converted(mats.converted(mat, cv.COLOR_RGBA2GRAY), cv.COLOR_GRAY2RGBA)
    const es = (await altered('greed-warm', grey)).dice.filter(({ face }) => face.startsWith('E'))
    expect(es.map(({ sure }) => sure)).toEqual(Array(6).fill(false))
  })

  test.each(['table', 'greed'])('of the %s photo mirrored, and says that it is', async (name) => {
    const flipped = (_, mat) => (cv.flip(mat, mat, 1), mat)
    expect(await altered(name, flipped)).toMatchObject({ sure: false, mirrored: true })
    expect((await readFixture(name)).mirrored).toBeUndefined()
  })

  test('of a tiny picture', async () =>
    expect(await altered('greed', (mats, mat) => mats.resized(mat, 120, 68))).toMatchObject({
      sure: false,
      advice: ['small']
    }))

  test('that a cluttered table holds nothing, though it is that a bare one does', async () => {
    expect((await readFixture('nothing', 'pips')).sure).toBe(false)
    expect((await read({ width: 640, height: 360, data: new Uint8Array(640 * 360 * 4).fill(90) }, 'pips')).sure).toBe(
      true
    )
  })
})

test('under an overhead camera, a die that looks cocked and illegible gains its face by a turn, and is still asked about', async () => {
  const [networks, picture] = [await loadNetworks(), await decodePhoto(bytesOf('pips-on-dark'))]
  const pyramid = new Pyramid(picture)
  const candidates = await locate(networks, pyramid, ['die'], true)
  const examination = { pieces: 'pips', taught: {}, picture, mostViews: 1 }
  const [plain] = await verdictsOn(networks, pyramid, candidates, examination)
  const illegible = { die: { none: 0, [plain.ranked[1]]: 0.6, [plain.ranked[0]]: 0.4 }, clarity: { unclear: 0.9 } }
  let calls = 0
  async function judge(crops) {
    const isFirstCall = !calls++
    return (await networks.judge(crops)).map((one, index) => (isFirstCall && !index ? { ...one, ...illegible } : one))
  }
  const [turned] = await verdictsOn({ ...withoutDecipherer(networks), judge }, pyramid, candidates, examination)
  expect([turned.ranked[0], turned.doubt]).toEqual([plain.ranked[0], 'unclear'])
})
