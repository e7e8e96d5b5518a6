import type { HostApi, WindowApi } from '../../protocol/api'
import { type Box, GLIMPSE_MS, GLIMPSE_SIDE, IDLE_GLIMPSE_MS, type Picture } from '../../protocol/reading'
import type { Remote } from '../../protocol/rpc'
import { FootageRing } from './footage'
import { blackOut, drawFramed, type Framing, isWholePicture, pixelsOf, readableCanvas, type Source } from './framing'
import { photoOf } from './jpeg'
import { offerRecentFrame } from './recent-frames'
import { Shrinker } from './shrinker'

/** The host may ask for any frame that it has not answered, so no more are sent than are kept. */
const FRAMES_KEPT = 5

export interface Listener {
  /** Undefined once another window is the one watching. */
  moving(moving: boolean | undefined): void
  failed(error: unknown): void
}

/** The window's end of the pipeline: it streams glimpses to the host, and keeps their frames for the host to ask for. */
export class Sampler implements Pick<WindowApi, 'part' | 'photo'> {
  /** Oldest first. Their canvases are reused, so memory stays flat. */
  private readonly frames: { canvas: OffscreenCanvas; time: number }[] = []
  private readonly footage = new FootageRing()
  private readonly shrinker = new Shrinker()
  private unanswered = 0
  /** Whether the table was idle at the last answer. */
  idle = false

  constructor(
    private readonly host: Remote<HostApi>,
    private readonly listener: Listener
  ) {}

  get hasRoom(): boolean {
    return this.unanswered < FRAMES_KEPT
  }

  get wantsFrame(): boolean {
    const waitedMs = performance.now() - (this.frames.at(-1)?.time ?? -Infinity)
    return this.hasRoom && (!this.idle || waitedMs > IDLE_GLIMPSE_MS - GLIMPSE_MS / 2)
  }

  /** Takes the next frame, and returns it for showing. Only the zones in `only`, if given, reach the footage. */
  sample(source: Source, framing: Framing, only: Box[] | undefined, jpeg?: Uint8Array): OffscreenCanvas {
    const time = performance.now()
    const canvas = (this.frames.length >= FRAMES_KEPT && this.frames.shift()?.canvas) || readableCanvas()
    this.frames.push({ canvas, time })
    drawFramed(canvas, source, framing)
    const shrink = this.shrinker.of(canvas)
    this.report(time, pixelsOf(shrink(GLIMPSE_SIDE)), canvas).catch((error: unknown) => this.listener.failed(error))
    this.footage.offer(time, (side) => pixelsOf(blackOut(shrink(side), only)))
    offerRecentFrame({ time, canvas, only, idle: this.idle, jpeg: isWholePicture(framing) ? jpeg : undefined })
    return canvas
  }

  private frameAt(wanted: number): OffscreenCanvas | undefined {
    return this.frames.find(({ time }) => time === wanted)?.canvas
  }

  part(time: number, region: Box): Picture | null {
    const canvas = this.frameAt(time)
    return canvas ? pixelsOf(canvas, region) : null
  }

  async photo(time: number, only: Box[] | null): Promise<Uint8Array | null> {
    const canvas = this.frameAt(time)
    return canvas ? photoOf(canvas, only) : null
  }

  async snapshot(): Promise<Uint8Array> {
    const photo = await this.photo(this.frames.at(-1)?.time ?? NaN, null)
    if (!photo) throw new Error('The camera has no picture yet.')
    return photo
  }

  private async report(time: number, small: Picture, { width, height }: OffscreenCanvas): Promise<void> {
    this.unanswered++
    const reply = await this.host
      .glimpse({ time, ...small, picture: { width, height } })
      .finally(() => this.unanswered--)
    this.idle = reply?.idle ?? true
    this.listener.moving(reply?.moving)
    if (!reply?.made.length) return
    const footage = await this.footage.round(time)
    for (const { key, seq } of reply.made) await this.host.keepFootage(key, seq, footage)
  }
}
