import { GLIMPSE_MS } from '../../protocol/reading'
import type { Report } from '../support/report'
import { decodePhoto } from '../vision/decode'
import type { Picture } from '../vision/opencv'
import type { VideoFrame } from './video-frame'

/** A report leaves out most of a still table's frames, and a long gap would pass for a break in the view. */
const LONGEST_GAP_MS = 1000
/** Long enough for the watcher to see a real break as one. */
const BREAK_MS = 5000

/** In BT.601's studio range, as ffmpeg gives a video's. */
function planesOf({ width: stride, height: rows, data }: Picture): Omit<VideoFrame, 'time'> {
  const [width, height] = [stride & ~1, rows & ~1]
  const planes = new Uint8Array(width * height * 1.5)
  const [blueAt, redAt] = [width * height, width * height * 1.25]
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const from = (y * stride + x) * 4
      const red = data[from] ?? 0
      const green = data[from + 1] ?? 0
      const blue = data[from + 2] ?? 0
      planes[y * width + x] = 16 + ((66 * red + 129 * green + 25 * blue + 128) >> 8)
      if ((x | y) & 1) continue
      const to = (y >> 1) * (width >> 1) + (x >> 1)
      planes[blueAt + to] = 128 + ((-38 * red - 74 * green + 112 * blue + 128) >> 8)
      planes[redAt + to] = 128 + ((112 * red - 94 * green - 18 * blue + 128) >> 8)
    }
  return { width, height, planes }
}

/** A problem report's frames as a film. Each is shown until the next, as a slow camera's would be. */
export async function* framesOfReport({ frames }: Report): AsyncGenerator<VideoFrame> {
  let [time, until] = [0, 0]
  for (const [index, frame] of frames.entries()) {
    const picture = planesOf(await decodePhoto(frame.jpeg))
    if (frame.afterBreak) [time, until] = [time + BREAK_MS, until + BREAK_MS]
    until += Math.min(LONGEST_GAP_MS, (frames[index + 1]?.time ?? Infinity) - frame.time)
    for (; time < until; time += GLIMPSE_MS) yield { ...picture, time }
  }
}
