import { type Box, type Glimpse, GLIMPSE_SIDE, type Picture } from '../../protocol/reading'
import type { PlanarFrame } from '../../protocol/sentry'

/** A frame as video holds it: brightness, then two planes of colour at half size, in BT.601's studio range. */
export interface VideoFrame extends PlanarFrame {
  time: number
}

/** BT.601, in 256ths. */
const GAIN = { light: 298, redInRed: 409, blueInGreen: 100, redInGreen: 208, blueInBlue: 516 }
const BLACK = 16
const NO_COLOUR = 128
const OPAQUE = 0xff << 24

const byteOf = (in256ths: number): number => (in256ths < 0 ? 0 : in256ths > 0xffff ? 0xff : in256ths >> 8)

/** `light` is in 256ths. The result is one pixel's four bytes, little-endian. */
function rgbaOf(light: number, blue: number, red: number): number {
  const grey = light - BLACK * GAIN.light + 128
  const green = grey - GAIN.blueInGreen * (blue - NO_COLOUR) - GAIN.redInGreen * (red - NO_COLOUR)
  return (
    byteOf(grey + GAIN.redInRed * (red - NO_COLOUR)) |
    (byteOf(green) << 8) |
    (byteOf(grey + GAIN.blueInBlue * (blue - NO_COLOUR)) << 16) |
    OPAQUE
  )
}

function fullSizePixelsOf({ planes, width: stride, height: rows }: VideoFrame, region: Box): Picture {
  const left = region[0] | 0
  const width = region[2] | 0
  const height = region[3] | 0
  const pixels = new Int32Array(width * height)
  const redFromBlue = (stride * rows) >> 2
  for (let row = 0, to = 0; row < height; row++) {
    const y = (region[1] | 0) + row
    const lights = (y * stride) | 0
    const colours = (stride * rows + (y >> 1) * (stride >> 1)) | 0
    for (let x = left; x < left + width; x++) {
      const blue = planes[colours + (x >> 1)] ?? 0
      const red = planes[colours + (x >> 1) + redFromBlue] ?? 0
      pixels[to++] = rgbaOf((planes[lights + x] ?? 0) * GAIN.light, blue, red)
    }
  }
  return { width, height, data: new Uint8Array(pixels.buffer) }
}

/**
 * A region in RGBA, `shrink` times smaller. Each pixel is the mean of two rows of its square.
 * Most frames are only glimpsed, so turning the whole of each into RGBA first would treble the time that a film takes.
 * The arithmetic is kept to whole numbers for the same reason.
 */
export function pixelsOf(frame: VideoFrame, region: Box, shrink = 1): Picture {
  if (shrink === 1) return fullSizePixelsOf(frame, region)
  const { planes, width: stride, height: rows } = frame
  const left = region[0] | 0
  const width = (region[2] / shrink) | 0
  const height = (region[3] / shrink) | 0
  const pixels = new Int32Array(width * height)
  const redFromBlue = (stride * rows) >> 2
  const step = shrink >> 1
  const lightGain = Math.round((16 * GAIN.light) / shrink)
  for (let row = 0, to = 0; row < height; row++) {
    const y = (region[1] | 0) + row * shrink + (shrink >> 2)
    const upper = y * stride
    const lower = (y + step) * stride
    const upperColour = stride * rows + (y >> 1) * (stride >> 1)
    const lowerColour = stride * rows + ((y + step) >> 1) * (stride >> 1)
    for (let x = left; x < left + width * shrink; x += shrink) {
      let total = 0
      for (let at = x; at < x + shrink; at++) total += (planes[upper + at] ?? 0) + (planes[lower + at] ?? 0)
      const first = upperColour + (x >> 1)
      const second = lowerColour + ((x + step) >> 1)
      const blue = ((planes[first] ?? 0) + (planes[second] ?? 0)) >> 1
      const red = ((planes[first + redFromBlue] ?? 0) + (planes[second + redFromBlue] ?? 0)) >> 1
      pixels[to++] = rgbaOf((total * lightGain) >> 5, blue, red)
    }
  }
  return { width, height, data: new Uint8Array(pixels.buffer) }
}

export const wholeOf = ({ width, height }: VideoFrame): Box => [0, 0, width, height]

export function glimpseOf(frame: VideoFrame): Glimpse {
  const { time, width, height } = frame
  const small = pixelsOf(frame, wholeOf(frame), Math.ceil(Math.max(width, height) / GLIMPSE_SIDE))
  return { time, ...small, picture: { width, height } }
}
