import type { Footage, HostApi } from '../../protocol/api'
import { GLIMPSE_SIDE, VOTING_FRAMES } from '../../protocol/reading'
import type { Remote } from '../../protocol/rpc'
import { drawFramed, drawShrunk, type Framing, jpegOf } from './framing'

const FULL_FRAMES = 6
const PHOTO_QUALITY = 0.88
const MOST_UNANSWERED = 12
const FOOTAGE = { side: 480, quality: 0.6, everyMs: 95, beforeMs: 2500, afterMs: 1500, frames: 48, mostBytes: 60_000 }

interface Frame {
  canvas: OffscreenCanvas
  time: number
}

/** The last few frames, oldest first. Their canvases are reused, so memory stays flat. */
class Ring {
  readonly frames: Frame[] = []

  constructor(private readonly size: number) {}

  next(time: number): OffscreenCanvas {
    const canvas = this.frames.length < this.size ? new OffscreenCanvas(1, 1) : this.frames.shift()!.canvas
    this.frames.push({ canvas, time })
    return canvas
  }
}

export interface Listener {
  /** Undefined once another window is the one watching. */
  moving(moving: boolean | undefined): void
  failed(error: unknown): void
}

/** Streams small frames to the host, and sends full ones only when it says that the table has settled. */
export class Sampler {
  private readonly full = new Ring(FULL_FRAMES)
  private readonly footage = new Ring(FOOTAGE.frames)
  private readonly small = new OffscreenCanvas(1, 1)
  private unanswered = 0

  constructor(
    private readonly host: Remote<HostApi>,
    private readonly listener: Listener
  ) {
    this.small.getContext('2d', { alpha: false, willReadFrequently: true })
  }

  /** Takes the next frame, and returns it for showing. */
  sample(video: HTMLVideoElement, framing: Framing): OffscreenCanvas {
    const time = performance.now()
    const frame = this.full.next(time)
    drawFramed(frame, video, framing)
    const latest = this.footage.frames.at(-1)
    if (!latest || time - latest.time >= FOOTAGE.everyMs) drawShrunk(this.footage.next(time), frame, FOOTAGE.side)
    if (this.unanswered < MOST_UNANSWERED)
      this.report(time, frame).catch((error: unknown) => this.listener.failed(error))
    return frame
  }

  snapshot(): Promise<Uint8Array> {
    const latest = this.full.frames.at(-1)
    return latest ? jpegOf(latest.canvas, PHOTO_QUALITY) : Promise.reject(new Error('The camera has no picture yet.'))
  }

  private async report(time: number, frame: OffscreenCanvas): Promise<void> {
    const { width, height, data } = drawShrunk(this.small, frame, GLIMPSE_SIDE).getImageData(
      0,
      0,
      this.small.width,
      this.small.height
    )
    this.unanswered++
    const stillness = await this.host
      .glimpse({ time, width, height, data: new Uint8Array(data.buffer) })
      .finally(() => this.unanswered--)
    this.listener.moving(stillness?.moving)
    const since = stillness?.stillSince
    if (since === undefined) return
    const still = this.full.frames
      .filter((one) => one.time >= since && one.time <= time)
      .slice(-VOTING_FRAMES)
      .reverse()
    const photos = await Promise.all(
      (still.length ? still : this.full.frames.slice(0, 1)).map(({ canvas }) => jpegOf(canvas, PHOTO_QUALITY))
    )
    const plays = await this.host.sight(time, photos)
    if (!plays.length) return
    await new Promise((resolve) => setTimeout(resolve, since + FOOTAGE.afterMs - performance.now()))
    const footage = await this.footageRound(since)
    for (const { key, seq } of plays) await this.host.keepFootage(key, seq, footage)
  }

  private async footageRound(settled: number): Promise<Footage> {
    const frames = this.footage.frames.filter(
      ({ time }) => time >= settled - FOOTAGE.beforeMs && time <= settled + FOOTAGE.afterMs
    )
    const encoded = frames.map(async ({ canvas, time }) => ({
      offset: Math.round(time - settled),
      jpeg: await jpegOf(canvas, FOOTAGE.quality)
    }))
    return (await Promise.all(encoded)).filter(({ jpeg }) => jpeg.length <= FOOTAGE.mostBytes)
  }
}
