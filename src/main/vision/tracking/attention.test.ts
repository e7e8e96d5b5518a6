import { expect, test } from 'vitest'
import { holds } from '../../../protocol/geometry'
import { range } from '../../../util/lists'
import { Attention } from './attention'
import { Grid } from './grid'

const SIZE = { width: 320, height: 180 }
const [UNDER_A_SHADOW, DOUBTFUL] = [
  [20, 20, 16, 16],
  [280, 140, 16, 16]
]

test('a place that never stops changing is read, though another keeps being looked at', () => {
  const grid = new Grid(SIZE, SIZE)
  const tones = { ...SIZE, data: new Uint8Array(SIZE.width * SIZE.height * 3).fill(100) }
  const speckled = { ...SIZE, data: tones.data.map((_, at) => (at % 2) * 200) }
  const attention = new Attention(grid, { betweenLooksMs: 95, hurriesForDice: true }, tones, 0)
  const [none, moving] = [grid.blank(), grid.blank()]
  for (const cell of grid.cellsIn(UNDER_A_SHADOW)) moving[cell] = 1
  const moment = (time: number) => ({ time, tones, moving, either: none })
  attention.looked(attention.request(0, [], 0), moment(1), [])
  const regions = range(3).map((look) => {
    const now = moment(201 + look * 200)
    attention.notice({ ...now, tones: speckled })
    const request = attention.request(now.time, [DOUBTFUL], 0)
    attention.looked(request, now, [])
    return holds(request.region, [28, 28])
  })
  expect(regions).toEqual([false, false, true])
})

test.each([
  [true, [true, false]],
  [false, [false, false]]
])('pieces that stop just after a look are read at once, but not twice running: %s', (hurriesForDice, expected) => {
  const grid = new Grid(SIZE, SIZE)
  const tones = { ...SIZE, data: new Uint8Array(SIZE.width * SIZE.height * 3).fill(100) }
  const attention = new Attention(grid, { betweenLooksMs: 95, hurriesForDice }, tones, 0)
  const moment = (time: number) => ({ time, tones, moving: grid.blank(), either: grid.blank() })
  attention.looked(attention.request(0, [], 0), moment(1), [])
  const wereRead = [51, 81].map((time) => {
    attention.readAgain(DOUBTFUL)
    attention.notice({ ...moment(time), tones: { ...SIZE, data: tones.data.map((_, at) => (at % 2) * 200) } })
    const request = attention.request(time, [], 0)
    if (request) attention.looked(request, moment(time), [])
    return request !== undefined
  })
  expect(wereRead).toEqual(expected)
})

test('once a die is found, each glimpse is read while the rest of its throw stops, and no longer', () => {
  const grid = new Grid(SIZE, SIZE)
  const tones = { ...SIZE, data: new Uint8Array(SIZE.width * SIZE.height * 3).fill(100) }
  const attention = new Attention(grid, { betweenLooksMs: 95, hurriesForDice: true }, tones, 0)
  const moment = (time: number) => ({ time, tones, moving: grid.blank(), either: grid.blank() })
  attention.looked(attention.request(0, [], 0), moment(1), [])
  attention.foundADie(1)
  const wereRead = [51, 101, 151, 201].map((time) => {
    attention.readAgain(DOUBTFUL)
    attention.notice({ ...moment(time), tones: { ...SIZE, data: tones.data.map((_, at) => (at % 2) * 200) } })
    const request = attention.request(time, [], 0)
    if (request) attention.looked(request, moment(time), [])
    return request !== undefined
  })
  expect(wereRead).toEqual([true, true, true, false])
})
