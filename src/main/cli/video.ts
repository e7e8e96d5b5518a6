import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { GLIMPSE_MS, LARGEST_SIDE } from '../../protocol/reading'
import { refuse } from '../../util/refusal'
import { fileFault } from './terminal'
import type { VideoFrame } from './video-frame'

/** As often as the window samples a camera. */
const FRAMES_A_SECOND = 1000 / GLIMPSE_MS
// Pixels are made square first, then the picture is fitted.
const FILTERS = [
  `fps=${FRAMES_A_SECOND}`,
  "scale='iw*sar':ih",
  'setsar=1',
  `scale='min(iw,${LARGEST_SIDE})':'min(ih,${LARGEST_SIDE})':force_original_aspect_ratio=decrease:force_divisible_by=2:out_color_matrix=bt601:out_range=tv`
].join()
const NEW_LINE = 10

/** A YUV4MPEG stream is a line that gives the size, and then for each frame a line and its planes. */
async function* framesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<Omit<VideoFrame, 'time'>> {
  let frame = { width: 0, height: 0, planes: Buffer.alloc(0) }
  let line = ''
  /** Undefined while a line is being read. */
  let filled: number | undefined
  for await (let chunk of stream) {
    while (chunk.length) {
      if (filled !== undefined) {
        const copied = chunk.copy(frame.planes, filled)
        chunk = chunk.subarray(copied)
        filled += copied
        if (filled < frame.planes.length) continue
        yield frame
        filled = undefined
        continue
      }
      const end = chunk.indexOf(NEW_LINE)
      line += chunk.toString('latin1', 0, end < 0 ? undefined : end)
      if (end < 0) break
      chunk = chunk.subarray(end + 1)
      const [width, height] = / W(\d+) H(\d+)/.exec(line)?.slice(1).map(Number) ?? []
      if (width && height) frame = { width, height, planes: Buffer.alloc(width * height * 1.5) }
      else filled = 0
      line = ''
    }
  }
}

/** A recording's frames, upright, each with its time in milliseconds. A frame lasts only until the next is asked for. */
export async function* framesOf(path: string): AsyncGenerator<VideoFrame> {
  const file = await stat(path).catch(fileFault)
  if (file.isDirectory()) refuse('file', 'This is a folder, not a file.')
  if (file.isFile() && !file.size) refuse('empty', 'The file is empty.')
  // Only the file protocol: neither a name nor a playlist may send ffmpeg to the network.
  const input = ['-nostdin', '-v', 'error', '-protocol_whitelist', 'file', '-i', `file:${resolve(path)}`]
  const ffmpeg = spawn('ffmpeg', [...input, '-an', '-vf', FILTERS, '-pix_fmt', 'yuv420p', '-f', 'yuv4mpegpipe', '-'])
  await once(ffmpeg, 'spawn').catch(() =>
    refuse('ffmpeg', 'Watching a recording needs ffmpeg, which is not on PATH. Install it, and try again.')
  )
  let errors = ''
  ffmpeg.stderr.on('data', (text: Buffer) => (errors = (errors + text.toString()).slice(0, 2000)))
  const closed = once(ffmpeg, 'close') as Promise<[number | null]>
  let count = 0
  try {
    for await (const frame of framesIn(ffmpeg.stdout)) yield { ...frame, time: count++ * GLIMPSE_MS }
    const [status] = await closed
    const cause = errors.replace(/\n[^]*/, '').replace(/^\[.*?\] /, '')
    if (!count) refuse('video', `This is not a video that ffmpeg can read. ${cause}`)
    if (status || /partial file|ended prematurely/i.test(errors))
      refuse('video', `The video is cut short or damaged after ${(count / FRAMES_A_SECOND).toFixed(1)} s. ${cause}`)
  } finally {
    ffmpeg.kill()
  }
}
