import { sizeOf } from '../../protocol/geometry'
import { ADVICE, type Reading } from '../../protocol/reading'
import { median } from '../../util/lists'
import type { Pyramid } from './pyramid'
import { bytesOf } from './resampling'
import type { Verdict } from './verdict'

const DARK_LEVEL = 70
const BURNT_LEVEL = 250
const GLARE_SHARE = 0.04
const SMALL_DIE = 30
/** In pixels of a copy that is at least this large, which the locator has usually made already. */
const SAMPLE = { every: 29, side: 512 }

/** What would make this view of the table easier to read. */
export function adviceFor(pyramid: Pyramid, verdicts: readonly Verdict[]): Reading['advice'] {
  const dice = verdicts.filter(({ candidate }) => candidate.kind === 'die')
  const data = bytesOf(pyramid.level(SAMPLE.side / Math.max(pyramid.width, pyramid.height)).pixels)
  let [sampled, lit, burnt] = [0, 0, 0]
  for (let at = 0; at < data.length; at += 4 * SAMPLE.every, sampled++) {
    const red = data[at] ?? 0
    const green = data[at + 1] ?? 0
    const blue = data[at + 2] ?? 0
    if (Math.max(red, green, blue) > DARK_LEVEL) lit++
    if (Math.min(red, green, blue) > BURNT_LEVEL) burnt++
  }
  const applies = {
    // A dark cloth is fine, so long as the pieces on it are lit.
    dark: lit / sampled < 0.002,
    glare: burnt / sampled > GLARE_SHARE,
    small: dice.length > 0 && median(dice.map(({ candidate }) => sizeOf(candidate.box))) < SMALL_DIE,
    'low-angle': dice.filter(({ low }) => low > 0.5).length > dice.length / 2
  }
  return ADVICE.filter((kind) => applies[kind])
}
