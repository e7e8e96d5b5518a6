import type { PieceSet } from '../../src/core/pieces'
import { framesOf } from '../../src/main/cli/video'
import { glimpseOf, pixelsOf, type VideoFrame } from '../../src/main/cli/video-frame'
import { type Audience, type FrameSource, Pipeline } from '../../src/main/play/pipeline'
import { loadNetworks } from '../../src/main/vision/networks'
import { NOTHING_SEEN, Watcher } from '../../src/main/vision/tracking/watcher'
import { GLIMPSE_MS, IDLE_GLIMPSE_MS, type Progress } from '../../src/protocol/reading'
import { Sentry } from '../../src/protocol/sentry'
import { seeded } from '../../testing/play'

const CAMERA_FRAME_MS = 1000 / 30
const JITTER_MS = 4
const FRAMES_FOR_EACH_LOST = 20
/** Chosen, not measured: about twice what the live app takes on two cores with VNNI. */
const COSTS_MS = { glimpse: { least: 6, most: 16 }, look: { least: 18, most: 80 } }

/** A camera's frames, each of which shows the film as it then is. */
async function* cameraFramesOf(path: string, firstAt: number): AsyncGenerator<VideoFrame> {
  let time = firstAt
  for await (const frame of framesOf(path))
    for (; time < frame.time + GLIMPSE_MS; time += CAMERA_FRAME_MS) yield { ...frame, time }
}

/**
 * Plays a film with the timing of the live app on a modest computer: frames come unevenly, some come twice, some are
 * lost, and a look is skipped while the next glimpse waits. The clock is made up, so a seed always gives the same result.
 */
export async function playAsIfLive(path: string, pieces: PieceSet, audience: Audience, seed: number): Promise<void> {
  const { below } = seeded(seed)
  const costOf = ({ least, most }: typeof COSTS_MS.look): number => least + below(most - least)
  let current: VideoFrame | undefined
  let [nextTick, busyUntil] = [below(GLIMPSE_MS), 0]
  const source: FrameSource = {
    async part(time, region) {
      if (!current || busyUntil > time + GLIMPSE_MS) return null
      busyUntil += costOf(COSTS_MS.look)
      return pixelsOf(current, region)
    },
    photo: async () => null
  }
  const [pipeline, sentry] = [new Pipeline(source, new Watcher(await loadNetworks(), pieces), audience), new Sentry()]
  let progress: Progress = NOTHING_SEEN
  for await (const frame of cameraFramesOf(path, below(CAMERA_FRAME_MS))) {
    const isDue = progress.landing ? frame.time >= busyUntil : frame.time >= nextTick
    while (nextTick <= frame.time) nextTick += progress.idle ? IDLE_GLIMPSE_MS : GLIMPSE_MS
    if (!isDue || !below(FRAMES_FOR_EACH_LOST) || (progress.idle && !sentry.passes(frame, frame.time))) continue
    current = { ...frame, time: Math.round(frame.time) + below(JITTER_MS) }
    busyUntil = Math.max(busyUntil, current.time) + costOf(COSTS_MS.glimpse)
    progress = await pipeline.push(glimpseOf(current))
  }
}
