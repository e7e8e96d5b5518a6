import { expect, test } from 'vitest'
import { range } from '../../../util/lists'
import { CLIP } from '../networks'
import { clipOf } from './arrival-clip'
import { tonesOf } from './change'
import { Grid } from './grid'

const GLIMPSE = { width: 200, height: 100 }
const grid = new Grid(GLIMPSE, { width: 800, height: 400 })

/** Red is the column, green the row, and blue the time in twentieths of a second. */
function moment(time: number) {
  const pixels = range(GLIMPSE.width * GLIMPSE.height).flatMap((at) => [at % 200, Math.floor(at / 200), time / 50])
  return { time, tones: { ...GLIMPSE, data: Uint8Array.from(pixels) } }
}

const pixelOf = (clip: Uint8Array, frame: number, row: number, column: number) => {
  const at = ((frame * CLIP.side + row) * CLIP.side + column) * 3
  return [...clip.subarray(at, at + 3)]
}

// models/training/tests/test_training.py holds the trainer to the numbers of this test and the next.
test('a clip is nine dice wide, ends as the die rests, and repeats the border', () => {
  const history = range(40).map((at) => moment(at * 50))
  const clip = clipOf(grid, history, [368, 168, 64, 64], 1500)
  expect(range(CLIP.frames).map((frame) => pixelOf(clip, frame, 0, 0)[2])).toEqual([
    6, 10, 13, 16, 18, 20, 22, 24, 26, 28, 29, 30
  ])
  expect([pixelOf(clip, 11, 0, 0), pixelOf(clip, 11, 47, 47)]).toEqual([
    [29, 0, 30],
    [170, 99, 30]
  ])
})

test('its tones are logarithms', () => {
  const { data } = tonesOf({ time: 0, width: 1, height: 1, picture: GLIMPSE, data: Uint8Array.of(0, 30, 255, 255) })
  expect([...data]).toEqual([0, 69, 225])
})

test('a slow camera, or one that has just begun, gives the last frame that it had', () => {
  const clip = clipOf(grid, [1000, 1200, 1400].map(moment), [368, 168, 64, 64], 1400)
  expect(range(CLIP.frames).map((frame) => pixelOf(clip, frame, 0, 0)[2])).toEqual([
    20, 20, 20, 20, 20, 20, 20, 20, 24, 24, 24, 28
  ])
})
