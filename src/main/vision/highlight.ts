import { clamp } from '../../protocol/geometry'
import { CROP } from './networks'

/** What can set pips apart from marbling, and from the far side's pips that show through a clear die. */
export const PIP_TRAITS = ['darkest', 'lightest', 'most-vivid'] as const
export type PipTrait = (typeof PIP_TRAITS)[number]

/** Black is dark in every colour and white is light in every colour, which a tinted body is not. */
const LEVEL_OF: Record<PipTrait, (red: number, green: number, blue: number) => number> = {
  darkest: (red, green, blue) => 255 - Math.max(red, green, blue),
  lightest: (red, green, blue) => Math.min(red, green, blue),
  'most-vivid': (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue)
}

/** In pixels of a crop: a square that is all die, so that the table has no say in the levels. */
const MIDDLE = { from: 22, to: 58 }
/** A glint or a speck is less than this share of the middle. */
const IGNORED_SHARE = 0.01
/** Levels that differ by less are noise, and are not stretched into pips. */
const NARROWEST_RANGE = 20
/** Leaves what has half the trait at a sixteenth. */
const STEEPNESS = 4
const SHADES = { dark: 20, light: 235 }

function rangeInMiddle(levels: Uint8Array): { low: number; high: number } {
  const side = MIDDLE.to - MIDDLE.from
  const middle = new Uint8Array(side ** 2)
  for (let row = 0; row < side; row++) {
    const start = (MIDDLE.from + row) * CROP + MIDDLE.from
    middle.set(levels.subarray(start, start + side), row * side)
  }
  const ignored = Math.round(middle.length * IGNORED_SHARE)
  middle.sort()
  return { low: middle[ignored] ?? 0, high: middle.at(-1 - ignored) ?? 0 }
}

/** The reader's crop in greys, in which all but what has the most of this trait fades into a plain body. */
export function highlighted(crop: Uint8Array, trait: PipTrait): Uint8Array {
  const [levels, levelOf] = [new Uint8Array(CROP ** 2), LEVEL_OF[trait]]
  for (let at = 0; at < levels.length; at++)
    levels[at] = levelOf(crop[3 * at] ?? 0, crop[3 * at + 1] ?? 0, crop[3 * at + 2] ?? 0)
  const { low, high } = rangeInMiddle(levels)
  const [body, pip] = trait === 'lightest' ? [SHADES.dark, SHADES.light] : [SHADES.light, SHADES.dark]
  const shades = Uint8Array.from({ length: 256 }, (_, level) => {
    const share = clamp((level - low) / Math.max(high - low, NARROWEST_RANGE), 0, 1)
    return body + (pip - body) * share ** STEEPNESS
  })
  const result = new Uint8Array(crop.length)
  for (let at = 0; at < levels.length; at++) result.fill(shades[levels[at] ?? 0] ?? 0, 3 * at, 3 * at + 3)
  return result
}
