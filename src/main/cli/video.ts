import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { refuse } from '../../util/refusal'
import type { Picture } from '../vision/opencv'
import { fileFault } from './terminal'

/** As often as the window samples a camera. */
const FRAMES_A_SECOND = 20
const FILTERS = `fps=${FRAMES_A_SECOND},scale='min(iw*sar,1920)':'min(ih,1920)':force_original_aspect_ratio=decrease`
const PAM_HEADER = /^P7\nWIDTH (\d+)\nHEIGHT (\d+)\n[^]*?ENDHDR\n/

async function* pictures(stream: AsyncIterable<Buffer>): AsyncGenerator<Picture> {
  let header = ''
  let picture: Picture | undefined
  let filled = 0
  for await (let chunk of stream) {
    while (chunk.length) {
      if (!picture) {
        const seen = header.length
        header += chunk.toString('latin1', 0, 200)
        const match = PAM_HEADER.exec(header)
        chunk = chunk.subarray((match?.[0].length ?? header.length) - seen)
        if (!match) continue
        const [width, height] = [Number(match[1]), Number(match[2])]
        ;[header, filled, picture] = ['', 0, { width, height, data: Buffer.allocUnsafe(width * height * 4) }]
      }
      const copied = chunk.copy(picture.data as Uint8Array, filled)
      chunk = chunk.subarray(copied)
      if ((filled += copied) < picture.data.length) continue
      yield picture
      picture = undefined
    }
  }
}

/** A recording's frames, upright, each with its time in milliseconds. */
export async function* framesOf(path: string): AsyncGenerator<Picture & { time: number }> {
  const file = await stat(path).catch(fileFault)
  if (file.isDirectory()) refuse('file', 'This is a folder, not a file.')
  if (file.isFile() && !file.size) refuse('empty', 'The file is empty.')
  // Only the file protocol: neither a name nor a playlist may send ffmpeg to the network.
  const input = ['-nostdin', '-v', 'error', '-protocol_whitelist', 'file', '-i', `file:${resolve(path)}`]
  const ffmpeg = spawn('ffmpeg', [
    ...input,
    '-an',
    '-vf',
    FILTERS,
    '-pix_fmt',
    'rgba',
    '-c:v',
    'pam',
    '-f',
    'image2pipe',
    '-'
  ])
  await once(ffmpeg, 'spawn').catch(() =>
    refuse('ffmpeg', 'Watching a recording needs ffmpeg, which is not on PATH. Install it, and try again.')
  )
  let errors = ''
  ffmpeg.stderr.on('data', (text: Buffer) => (errors = (errors + text.toString()).slice(0, 2000)))
  const closed = once(ffmpeg, 'close') as Promise<[number | null]>
  let count = 0
  try {
    for await (const picture of pictures(ffmpeg.stdout)) yield { ...picture, time: (count++ * 1000) / FRAMES_A_SECOND }
    const [status] = await closed
    const cause = errors.split('\n')[0]!.replace(/^\[.*?\] /, '')
    if (!count) refuse('video', `This is not a video that ffmpeg can read. ${cause}`)
    if (status || /partial file|ended prematurely/i.test(errors))
      refuse('video', `The video is cut short or damaged after ${(count / FRAMES_A_SECOND).toFixed(1)} s. ${cause}`)
  } finally {
    ffmpeg.kill()
  }
}
