import type { HostApi } from '../../protocol/api'
import { GLIMPSE_SIDE, VOTING_FRAMES } from '../../protocol/reading'
import type { Remote } from '../../protocol/rpc'
import { FootageRing } from './footage'
import { drawFramed, type Framing, jpegOf, type Source } from './framing'
import { Shrinker } from './shrinker'

const FULL_FRAMES = 6
const PHOTO_QUALITY = 0.88
const MOST_UNANSWERED = 12
/** Jerky motion is full of pauses. */
const READ_AHEAD_EVERY_MS = 150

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
  private readonly footage = new FootageRing()
  private readonly shrinker = new Shrinker()
  private unanswered = 0
  private ahead?: { time: number; surePhoto: Promise<Uint8Array | undefined> }

  constructor(
    private readonly host: Remote<HostApi>,
    private readonly listener: Listener
  ) {}

  /** Takes the next frame, and returns it for showing. */
  sample(source: Source, framing: Framing): OffscreenCanvas {
    const time = performance.now()
    const frame = this.full.next(time)
    drawFramed(frame, source, framing)
    const shrink = this.shrinker.of(frame)
    if (this.unanswered < MOST_UNANSWERED)
      this.report(time, shrink(GLIMPSE_SIDE)).catch((error: unknown) => this.listener.failed(error))
    this.footage.offer(time, shrink)
    return frame
  }

  snapshot(): Promise<Uint8Array> {
    const latest = this.full.frames.at(-1)
    return latest ? jpegOf(latest.canvas, PHOTO_QUALITY) : Promise.reject(new Error('The camera has no picture yet.'))
  }

  private async report(time: number, { width, height, data }: ImageData): Promise<void> {
    this.unanswered++
    const stillness = await this.host
      .glimpse({ time, width, height, data: new Uint8Array(data.buffer) })
      .finally(() => this.unanswered--)
    this.listener.moving(stillness?.moving)
    if (stillness?.pausing) this.readAhead(time)
    const since = stillness?.stillSince
    if (since === undefined) return
    const plays = await this.host.sight(time, await this.photosBetween(since, time))
    if (!plays.length) return
    const footage = await this.footage.round(since)
    for (const { key, seq } of plays) await this.host.keepFootage(key, seq, footage)
  }

  private readAhead(time: number): void {
    const frame = this.full.frames.find((one) => one.time === time)
    if (!frame || time - (this.ahead?.time ?? -Infinity) < READ_AHEAD_EVERY_MS) return
    const surePhoto = jpegOf(frame.canvas, PHOTO_QUALITY)
      .then(async (photo) => ((await this.host.readAhead(photo)) ? photo : undefined))
      // The sighting then reads for itself, and reports its own failure.
      .catch(() => undefined)
    this.ahead = { time, surePhoto }
  }

  private async photosBetween(from: number, to: number): Promise<Uint8Array[]> {
    const within = ({ time }: { time: number }): boolean => time >= from && time <= to
    const surePhoto = this.ahead && within(this.ahead) && (await this.ahead.surePhoto)
    if (surePhoto) return [surePhoto]
    const still = this.full.frames.filter(within).slice(-VOTING_FRAMES).reverse()
    const frames = still.length ? still : this.full.frames.slice(0, 1)
    return Promise.all(frames.map(({ canvas }) => jpegOf(canvas, PHOTO_QUALITY)))
  }
}
