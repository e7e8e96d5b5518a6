import type { Point } from '../../protocol/geometry'
import type { Glimpse } from '../../protocol/reading'

/** In pixels of a glimpse. Anything larger is a bump, and counts as motion. */
const LARGEST_SHAKE = 1.5
const FAINTEST_EDGE = 5

/** How far the whole picture has moved, by least squares on its edges. Undefined if that is no small shift. */
export function shiftBetween(
  { data: a, width, height }: Glimpse,
  { data: b }: Glimpse,
  gain: number
): Point | undefined {
  const row = width * 4
  const both = (at: number): number => (a[at]! * gain + b[at]!) / 4
  let [xx, xy, yy, xt, yt] = [1, 0, 1, 0, 0]
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * row + 5; at < (y + 1) * row - 4; at += 4) {
      const across = both(at + 4) - both(at - 4)
      const down = both(at + row) - both(at - row)
      const change = a[at]! * gain - b[at]!
      const edge = Math.abs(across) + Math.abs(down)
      // More change than a shift could make is a hand or a die.
      if (edge < FAINTEST_EDGE || Math.abs(change) > 2 * edge) continue
      xx += across * across
      xy += across * down
      yy += down * down
      xt += across * change
      yt += down * change
    }
  }
  const determinant = xx * yy - xy * xy
  const shift: Point = [(xt * yy - yt * xy) / determinant, (yt * xx - xt * xy) / determinant]
  return Math.hypot(...shift) < LARGEST_SHAKE ? shift : undefined
}

/** The most by which a value at this place could change, if the picture moved by one pixel. */
export function contrastAt({ data, width }: Glimpse, at: number): number {
  const [here, row] = [data[at]!, width * 4]
  const step = (by: number): number => Math.abs((data[at + by] ?? here) - here)
  return Math.max(step(4), step(-4)) + Math.max(step(row), step(-row))
}
