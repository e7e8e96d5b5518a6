/** A frame as video holds it. Its planes begin with one byte of brightness for each pixel. */
export interface PlanarFrame {
  width: number
  height: number
  planes: Uint8Array
}

/** The watcher takes a much longer gap between glimpses for a break in the view. */
export const LONGEST_UNGLIMPSED_MS = 1500
/** The smallest die that can be read fills one square. */
const SQUARES_A_SIDE = 80
const SAMPLES_A_SIDE = 4
/** In levels of 255. More than a dim room's noise leaves in a square, and less than a hand's shadow. */
const LEAST_CHANGE = 8

/** The mean brightness of each square. */
function shadesOf({ width, height, planes }: PlanarFrame): Float32Array {
  const step = Math.max(1, Math.floor(Math.max(width, height) / SQUARES_A_SIDE / SAMPLES_A_SIDE))
  const side = step * SAMPLES_A_SIDE
  const columns = Math.floor(width / side)
  const shades = new Float32Array(columns * Math.floor(height / side))
  for (let square = 0; square < shades.length; square++) {
    const corner = (Math.floor(square / columns) * width + (square % columns)) * side
    let total = 0
    for (let down = 0; down < side; down += step)
      for (let across = 0; across < side; across += step) total += planes[corner + down * width + across] ?? 0
    shades[square] = total / SAMPLES_A_SIDE ** 2
  }
  return shades
}

const areAlike = (before: Float32Array, now: Float32Array): boolean =>
  before.length === now.length && now.every((shade, square) => Math.abs(shade - (before[square] ?? 0)) <= LEAST_CHANGE)

/** Watches an idle table for the first sign of change, at a small part of the cost of a glimpse. */
export class Sentry {
  private lastPassed?: { time: number; shades: Float32Array }

  /** Whether this frame deserves a glimpse. It is set against the last that did, so slow change adds up. */
  passes(frame: PlanarFrame, time: number): boolean {
    const [{ lastPassed }, shades] = [this, shadesOf(frame)]
    if (lastPassed && time - lastPassed.time < LONGEST_UNGLIMPSED_MS && areAlike(lastPassed.shades, shades))
      return false
    this.lastPassed = { time, shades }
    return true
  }
}
