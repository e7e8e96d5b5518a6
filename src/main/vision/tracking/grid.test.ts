import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distance } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { range } from '../../../util/lists'
import { Grid, markedIn } from './grid'

const grid = new Grid({ width: 36, height: 24 }, { width: 144, height: 96 })
const ALL = range(grid.columns * grid.rows)
const markings = fc
  .subarray(ALL, { maxLength: 12 })
  .map((cells) => Uint8Array.from(ALL, (cell) => +cells.includes(cell)))
const place = fc.integer({ min: -30, max: 170 })
const length = fc.integer({ min: 1, max: 80 })

test('a marking grows by its neighbours, and never round the border', () =>
  fc.assert(
    fc.property(markings, (marked) => {
      const isNear = (cell: number) =>
        markedIn(marked).some((one) => distance(grid.centreOf(one), grid.centreOf(cell)) < 1.5 * grid.cellSize)
      expect(markedIn(grid.grown(marked))).toEqual(ALL.filter(isNear))
    })
  ))

test('the share in a box is that of the cells which it touches', () =>
  fc.assert(
    fc.property(markings, fc.tuple(place, place, length, length), (marked, box: Box) => {
      const cells = grid.cellsIn(box, 0.3)
      expect(grid.shareIn(marked, box, 0.3)).toBe(cells.filter((cell) => marked[cell]).length / cells.length)
    })
  ))

test('the distance to a marking is that to its nearest cell, up to the limit', () =>
  fc.assert(
    fc.property(markings, fc.tuple(place, place), length, (marked, point, limit) => {
      const distances = markedIn(marked).map((cell) => distance(grid.centreOf(cell), point))
      expect(grid.distanceTo(marked, point, limit)).toBe(Math.min(limit, ...distances))
    })
  ))
