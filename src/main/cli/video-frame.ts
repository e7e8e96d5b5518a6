import type { Box, Picture } from '../../protocol/reading'

/** A frame as video holds it: brightness, then two planes of colour at half size, in BT.601's studio range. */
export interface VideoFrame {
  time: number
  width: number
  height: number
  planes: Uint8Array
}

/** BT.601, in 256ths. */
const GAIN = { light: 298, redInRed: 409, blueInGreen: 100, redInGreen: 208, blueInBlue: 516 }
const [BLACK, NO_COLOUR] = [16, 128]

/**
 * A region in RGBA, `shrink` times smaller. Each pixel is the mean of two rows of its square.
 * Most frames are only glimpsed, so turning the whole of each into RGBA first would treble the time that a film takes.
 * The arithmetic is kept to whole numbers for the same reason.
 */
export function pixelsOf({ planes, width: stride, height: rows }: VideoFrame, region: Box, shrink = 1): Picture {
  const left = region[0] | 0
  const width = (region[2] / shrink) | 0
  const height = (region[3] / shrink) | 0
  const data = new Uint8ClampedArray(width * height * 4)
  const redFromBlue = (stride * rows) >> 2
  const step = shrink >> 1
  const lightGain = Math.round((16 * GAIN.light) / shrink)
  for (let row = 0, to = 0; row < height; row++) {
    const y = (region[1] | 0) + row * shrink + (shrink >> 2)
    const upper = y * stride
    const lower = (y + step) * stride
    const upperColour = stride * rows + (y >> 1) * (stride >> 1)
    const lowerColour = stride * rows + ((y + step) >> 1) * (stride >> 1)
    for (let x = left; x < left + width * shrink; x += shrink, to += 4) {
      let total = 0
      for (let at = x; at < x + shrink; at++) total += (planes[upper + at] ?? 0) + (planes[lower + at] ?? 0)
      const first = upperColour + (x >> 1)
      const second = lowerColour + ((x + step) >> 1)
      const blue = (((planes[first] ?? 0) + (planes[second] ?? 0)) >> 1) - NO_COLOUR
      const red = (((planes[first + redFromBlue] ?? 0) + (planes[second + redFromBlue] ?? 0)) >> 1) - NO_COLOUR
      const light = ((total * lightGain) >> 5) - BLACK * GAIN.light + 128
      data[to] = (light + GAIN.redInRed * red) >> 8
      data[to + 1] = (light - GAIN.blueInGreen * blue - GAIN.redInGreen * red) >> 8
      data[to + 2] = (light + GAIN.blueInBlue * blue) >> 8
      data[to + 3] = 255
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) }
}
