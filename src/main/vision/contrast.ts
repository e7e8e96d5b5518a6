import { clamp, scaled, sizeOf } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import type { Pyramid } from './pyramid'
import { bytesOf } from './resampling'

/** A box is looked at with at least this many pixels along its side, which a pip cannot slip between. */
const FEWEST_PIXELS = 20
/** Of the box's side. Every face has some ink within this, and a neighbour seldom reaches into it. */
const MIDDLE = 0.5

/** From 0 to 255: how far apart the lightest and darkest levels are in the middle of a box, in any colour. */
export function contrastIn(pyramid: Pyramid, box: Box): number {
  const { pixels, scale } = pyramid.levelAtHand(FEWEST_PIXELS / sizeOf(box))
  const [[x, y, width, height], bytes] = [scaled(box, scale), bytesOf(pixels)]
  const span = (from: number, length: number, limit: number): [number, number] => [
    clamp(Math.round(from + (length * (1 - MIDDLE)) / 2), 0, limit),
    clamp(Math.round(from + (length * (1 + MIDDLE)) / 2), 0, limit)
  ]
  const [[left, right], [top, bottom]] = [span(x, width, pixels.width), span(y, height, pixels.height)]
  let contrast = 0
  for (let colour = 0; colour < 3; colour++) {
    let [darkest, lightest] = [255, 0]
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) {
        const level = bytes[(row * pixels.width + column) * 4 + colour] ?? 0
        darkest = Math.min(darkest, level)
        lightest = Math.max(lightest, level)
      }
    contrast = Math.max(contrast, lightest - darkest)
  }
  return contrast
}
