import type { Box, Picture } from '../../protocol/reading'

/** A frame as video holds it: brightness, then two planes of colour at half size, in BT.601's studio range. */
export interface VideoFrame {
  time: number
  width: number
  height: number
  planes: Uint8Array
}

/**
 * A region in RGBA, `shrink` times smaller. Each pixel is the mean of two rows of its square.
 * Most frames are only glimpsed, so turning the whole of each into RGBA first would treble the time that a film takes.
 */
export function pixelsOf(
  { planes, width: stride, height: rows }: VideoFrame,
  [left, top, across, down]: Box,
  shrink = 1
): Picture {
  const [width, height] = [Math.floor(across / shrink), Math.floor(down / shrink)]
  const data = new Uint8ClampedArray(width * height * 4)
  const [colourStride, redFromBlue, step] = [stride >> 1, (stride * rows) >> 2, shrink >> 1]
  const lightScale = 1.164 / (2 * shrink)
  for (let row = 0, to = 0; row < height; row++) {
    const y = top + row * shrink + (shrink >> 2)
    const [upper, lower] = [y * stride, (y + step) * stride]
    const upperColour = stride * rows + (y >> 1) * colourStride
    const lowerColour = stride * rows + ((y + step) >> 1) * colourStride
    for (let x = left; x < left + width * shrink; x += shrink, to += 4) {
      let total = 0
      for (let at = x; at < x + shrink; at++) total += (planes[upper + at] ?? 0) + (planes[lower + at] ?? 0)
      const first = upperColour + (x >> 1)
      const second = lowerColour + ((x + step) >> 1)
      const blue = ((planes[first] ?? 0) + (planes[second] ?? 0)) / 2 - 128
      const red = ((planes[first + redFromBlue] ?? 0) + (planes[second + redFromBlue] ?? 0)) / 2 - 128
      const light = total * lightScale - 18.6
      data[to] = light + 1.596 * red
      data[to + 1] = light - 0.392 * blue - 0.813 * red
      data[to + 2] = light + 2.017 * blue
      data[to + 3] = 255
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) }
}
