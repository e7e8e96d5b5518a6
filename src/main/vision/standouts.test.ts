import { expect, test } from 'vitest'
import { PIP_FACES } from '../../core/pieces'
import { range } from '../../util/lists'
import { toJpeg } from './codecs'
import { loadOpenCv } from './opencv'
import { Pyramid } from './pyramid'
import { createVision } from './service'
import { standouts } from './standouts'

const [WIDTH, HEIGHT] = [960, 540]
const CLOTH = [60, 120, 80]
/** Flat tiles, like no die in training. Each takes a place on the face, from -1 to 1 both ways. */
const PATTERNS: ((u: number, v: number) => boolean)[] = [
  () => false,
  (u) => u > 0,
  (u, v) => u * v > 0,
  (u) => Math.sin(u * 14) > 0,
  (u, v) => Math.sin(u * 9) * Math.sin(v * 9) > 0,
  (u, v) => Math.sin(Math.max(Math.abs(u), Math.abs(v)) * 16) > 0
]
type Tile = { face: number; at: [number, number]; turn: number; half?: [number, number] }

function tableWith(tiles: Tile[]) {
  const data = new Uint8Array(WIDTH * HEIGHT * 4).fill(255)
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) data.set(CLOTH, pixel * 4)
  for (const { face, at, turn, half = [34, 34] } of tiles)
    for (let y = -100; y < 100; y++)
      for (let x = -100; x < 100; x++) {
        const u = (x * Math.cos(turn) + y * Math.sin(turn)) / half[0]
        const v = (y * Math.cos(turn) - x * Math.sin(turn)) / half[1]
        if (Math.max(Math.abs(u), Math.abs(v)) <= 1)
          data.set(PATTERNS[face](u, v) ? [200, 60, 40] : [150, 40, 160], ((at[1] + y) * WIDTH + at[0] + x) * 4)
      }
  return { width: WIDTH, height: HEIGHT, data }
}

test('a die and a card are told by their outlines, and a pen is neither', async () => {
  await loadOpenCv()
  const picture = tableWith([
    { face: 1, at: [200, 200], turn: 0.3 },
    { face: 0, at: [500, 300], turn: 0.5, half: [75, 50] },
    { face: 0, at: [800, 200], turn: 1, half: [90, 12] }
  ])
  const found = standouts(new Pyramid(picture), ['die', 'card'])
  expect(found.map(({ kind }) => kind).sort()).toEqual(['card', 'die'])
  const { bearing, length } = found.find(({ axes }) => axes)!.axes!
  expect(Math.sin(bearing - 0.5)).toBeCloseTo(0, 1)
  expect(length / 150).toBeCloseTo(1, 1)
})

test('a design that the locator misses is read once it has been taught', async () => {
  const vision = createVision()
  const thrown = [3, 0, 5, 1, 4, 2].map((face, index): Tile => ({
    face,
    at: [130 + index * 140, 160 + (index % 3) * 110],
    turn: index * 0.9
  }))
  const photo = await toJpeg(tableWith(thrown))
  expect((await vision.readPhoto(photo, 'pips')).reading.dice.length).toBeLessThan(3)
  const examples = []
  for (const face of range(6)) {
    const patches = await vision.findPatches(
      await toJpeg(tableWith([{ face, at: [480, 270], turn: 0.4 }])),
      'die',
      null
    )
    expect(patches).toHaveLength(1)
    examples.push({ family: 'pips', label: PIP_FACES[face], guided: true, patch: patches[0] })
  }
  await vision.learn(examples)
  const { dice } = (await vision.readPhoto(photo, 'pips')).reading
  expect(dice.map(({ face }) => face)).toEqual(thrown.map(({ face }) => PIP_FACES[face]))
})
