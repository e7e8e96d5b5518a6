import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { hasFfmpeg, scratch } from '../../../testing/files'
import { framesOf } from './video'
import { pixelsOf } from './video-frame'

async function firstFrameOf(source: string) {
  const path = join(scratch(), 'made.mp4')
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, '-t', '0.2', '-pix_fmt', 'yuv420p', path])
  for await (const frame of framesOf(path)) return frame
}

describe.skipIf(!hasFfmpeg)('a recording', () => {
  test('whose pixels are not square has its true shape', async () =>
    expect(await firstFrameOf('color=red:360x240,setsar=4/3')).toMatchObject({ width: 480, height: 240 }))

  test.each([1, 4, 5])('keeps its colours when shrunk %i times', async (shrink) => {
    const { data } = pixelsOf((await firstFrameOf('color=0xc86432:64x64'))!, [2, 2, 40, 40], shrink)
    for (const [channel, level] of [200, 100, 50, 255].entries())
      expect(Math.abs(data[channel] - level)).toBeLessThan(4)
  })
})
