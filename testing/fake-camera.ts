import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { scratch } from './files'

const clips = scratch()

/** Chromium's fake camera plays JPEGs laid end to end, at 30 a second, and then starts again. */
export function fakeCameraFile(source: string): string {
  const target = join(clips, `${basename(source)}.mjpeg`)
  const hold = `fps=30,tpad=stop_mode=clone:stop_duration=${source.endsWith('.jpg') ? 1 : 8}`
  if (!existsSync(target))
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-i',
      source,
      '-vf',
      hold,
      '-pix_fmt',
      'yuvj420p',
      '-q:v',
      '4',
      '-f',
      'mjpeg',
      target
    ])
  return target
}

export const fakeCameraFlags = (source: string): string[] => [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${fakeCameraFile(source)}`
]
