import { sizeOf } from '../../protocol/geometry'
import { ADVICE, type DieReading, type Reading } from '../../protocol/reading'
import { median, sum } from '../../util/lists'
import type { Opinion } from './networks'
import type { Pyramid } from './pyramid'

const DARK_LEVEL = 70
const GLARE_SHARE = 0.04
const SMALL_DIE = 30

/** What would make this view of the table easier to read. */
export function adviceFor(
  pyramid: Pyramid,
  dice: readonly DieReading[],
  opinions: readonly Opinion[]
): Reading['advice'] {
  const { data } = pyramid.level(256 / Math.max(pyramid.width, pyramid.height)).mat
  let [lit, burnt] = [0, 0]
  for (let at = 0; at < data.length; at += 4) {
    if (Math.max(data[at]!, data[at + 1]!, data[at + 2]!) > DARK_LEVEL) lit++
    if (Math.min(data[at]!, data[at + 1]!, data[at + 2]!) > 250) burnt++
  }
  const applies = {
    // A dark cloth is fine, so long as the pieces on it are lit.
    dark: lit / (data.length / 4) < 0.002,
    glare: burnt / (data.length / 4) > GLARE_SHARE,
    small: dice.length > 0 && median(dice.map(({ box }) => sizeOf(box))) < SMALL_DIE,
    'low-angle': sum(opinions.map(({ angle }) => angle.low!)) > opinions.length / 2
  }
  return ADVICE.filter((kind) => applies[kind])
}
