import { clamp, sizeOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Tones } from './change'
import type { Grid } from './grid'

const SAMPLES_A_SIDE = 10
/** In pixels of a glimpse: how far a shaking table can carry a piece that has not moved. */
const SHAKE = 3
/** Above this, a patch still shows the piece that it was taken from. */
export const SAME_PIECE = 0.87

/** How a piece looks in a glimpse, with brightness and contrast taken out so that light cannot change it. */
export type Patch = Float32Array

/** Fills `samples` from a place in a glimpse, less the mean of each colour. */
function sample(
  samples: Patch,
  grid: Grid,
  { data, width, height }: Tones,
  box: Box,
  across: number,
  down: number
): Patch {
  const scale = grid.glimpseScale
  const [stepX, stepY] = [(box[2] * scale) / SAMPLES_A_SIDE, (box[3] * scale) / SAMPLES_A_SIDE]
  for (let row = 0, to = 0; row < SAMPLES_A_SIDE; row++) {
    const v = clamp(box[1] * scale + down + stepY * (row + 0.5) - 0.5, 0, height - 1.001)
    const low = v - (v | 0)
    for (let column = 0; column < SAMPLES_A_SIDE; column++) {
      const u = clamp(box[0] * scale + across + stepX * (column + 0.5) - 0.5, 0, width - 1.001)
      const right = u - (u | 0)
      for (let channel = 0, at = ((v | 0) * width + (u | 0)) * 3; channel < 3; channel++, at++, to++) {
        const upper = (data[at] ?? 0) * (1 - right) + (data[at + 3] ?? 0) * right
        const lower = (data[at + width * 3] ?? 0) * (1 - right) + (data[at + width * 3 + 3] ?? 0) * right
        samples[to] = upper + (lower - upper) * low
      }
    }
  }
  for (let channel = 0; channel < 3; channel++) {
    let total = 0
    for (let at = channel; at < samples.length; at += 3) total += samples[at] ?? 0
    for (let at = channel; at < samples.length; at += 3) samples[at] = (samples[at] ?? 0) - total / SAMPLES_A_SIDE ** 2
  }
  return samples
}

const blankPatch = (): Patch => new Float32Array(3 * SAMPLES_A_SIDE ** 2)
const lengthOf = (patch: Patch): number => Math.sqrt(product(patch, patch)) || 1
/** Places are compared thousands of times a second, so one buffer serves for them all. */
const SCRATCH = blankPatch()

export function patchOf(grid: Grid, tones: Tones, box: Box): Patch {
  const samples = sample(blankPatch(), grid, tones, box, 0, 0)
  const length = lengthOf(samples)
  return samples.map((value) => value / length)
}

function product(a: Patch, b: Patch): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0)
  return total
}

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1]
] as const

/** From -1 to 1: how like the patch this place is, at the best of the small shifts that shaking could make. */
export function likeness(grid: Grid, tones: Tones, box: Box, patch: Patch): number {
  const at = (x: number, y: number): number =>
    product(patch, sample(SCRATCH, grid, tones, box, x, y)) / lengthOf(SCRATCH)
  const reach = Math.max(SHAKE, (sizeOf(box) * grid.glimpseScale) / 8)
  let best = { x: 0, y: 0, value: at(0, 0) }
  for (const step of [reach / 2, reach / 3, reach / 6]) {
    if (best.value > (1 + SAME_PIECE) / 2) break
    const centre = best
    for (const [across, down] of NEIGHBOURS) {
      const [x, y] = [centre.x + across * step, centre.y + down * step]
      const value = at(x, y)
      if (value > best.value) best = { x, y, value }
    }
  }
  return best.value
}
