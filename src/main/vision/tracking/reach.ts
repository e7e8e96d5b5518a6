import { distance, type PictureSize, type Point } from '../../../protocol/geometry'
import type { Arm } from '../../../protocol/tracks'
import { itemAt, least, sum } from '../../../util/lists'

/** In widths of the picture. An arm whose tip stays this much further off than the nearest did was busy elsewhere. */
const AS_NEAR = 0.15
/** Where an arm crosses the border depends on what it reaches for. This much further back, it depends on its seat. */
const BEYOND_THE_BORDER = 0.2
/** An arm that seems to begin further in than this is only partly marked, and may point anywhere. */
const AT_THE_BORDER = 1 / 64
/** A mark that meets more of the border runs along it, or holds a cup that leaves the picture elsewhere. */
const BROADEST_CROSSING = 0.3

/** In widths of the picture. The tip of a resting arm's mark wavers by less from frame to frame. */
const WAVERING = 0.02

/** Each frame after the first, with only those arms that have moved. A resting hand has thrown nothing. */
export const movingArms = (frames: readonly (readonly Arm[])[], width: number): Arm[][] =>
  frames
    .slice(1)
    .map((arms, before) =>
      arms.filter(({ tip }) => itemAt(frames, before).every((arm) => distance(arm.tip, tip) > WAVERING * width))
    )

function preferring(arms: Arm[], isBetter: (arm: Arm) => boolean): Arm[] {
  return arms.some(isBetter) ? arms.filter(isBetter) : arms
}

/** A point outside the picture, towards the player whose arm was busy at a place. It takes the arms of several frames. */
export function reachedFrom(
  frames: readonly (readonly Arm[])[],
  place: Point,
  { width, height }: PictureSize
): Point | undefined {
  const shortfall = ({ tip }: Arm): number => distance(tip, place)
  const arms = frames.flatMap((inFrame) => least(inFrame, shortfall) ?? [])
  const nearest = Math.min(...arms.map(shortfall))
  const busy = arms.filter((arm) => shortfall(arm) < nearest + AS_NEAR * width)
  const whole = preferring(busy, ({ entry: [x, y] }) => Math.min(x, y, width - x, height - y) < AT_THE_BORDER * width)
  const long = preferring(whole, ({ entry, tip, breadth = 0 }) => breadth < distance(entry, tip))
  const narrow = preferring(long, ({ breadth = 0 }) => breadth < BROADEST_CROSSING * width)
  const points = narrow.map(({ entry, tip }): Point => {
    const lengths = (BEYOND_THE_BORDER * width) / Math.max(1, distance(entry, tip))
    return [entry[0] + (entry[0] - tip[0]) * lengths, entry[1] + (entry[1] - tip[1]) * lengths]
  })
  // A cup or a second hand can bend an arm's mark for a frame, so the most typical is believed.
  return least(points, (point) => sum(points.map((other) => distance(point, other))))
}
