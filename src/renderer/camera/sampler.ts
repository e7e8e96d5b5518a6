import type { HostApi, MadePlay, WindowApi } from '../../protocol/api'
import { type Box, GLIMPSE_SIDE, type Picture } from '../../protocol/reading'
import type { Remote } from '../../protocol/rpc'
import { FootageRing } from './footage'
import { blackOut, drawFramed, type Framing, isWholePicture, pixelsOf, type Source } from './framing'
import { photoOf } from './jpeg'
import { type Frame, offerRecentFrame, timeRecentFrame } from './recent-frames'
import { Shrinkable } from './shrinkable'

/** The host may ask for any frame that it has not answered, so no more are sent than are kept. */
const FRAMES_KEPT = 5
/** While dice land or the host is behind, frames are shown and kept only this often, so that the score comes first. */
const WHILE_BEHIND_MS = 200
/** While dice land, each frame has the computer to itself for up to this long, as it may be the one that scores. */
const SCORING_MS = 80
/** After a photo is taken, no frame is for this long, so that the score which it belongs to is drawn first. */
const SCORE_DRAWN_MS = 50

export interface Listener {
  /** Undefined once another window is the one watching. */
  moving(moving: boolean | undefined): void
  failed(error: unknown): void
  show(picture: Shrinkable, only: Box[] | undefined): void
}

/** The window's end of the pipeline: it streams glimpses to the host, and keeps their frames for the host to ask for. */
export class Sampler implements Pick<WindowApi, 'part' | 'photo'> {
  /** Oldest first. Their canvases are reused, so memory stays flat. */
  private readonly frames: Frame[] = []
  private readonly footage = new FootageRing()
  private unanswered = 0
  private heldUntil = 0
  private lastUsed = -Infinity
  private landing = false
  /** Whether the table was idle at the last answer. */
  idle = false

  constructor(
    private readonly host: Remote<HostApi>,
    private readonly listener: Listener
  ) {}

  get hasRoom(): boolean {
    const [now, lastTaken] = [performance.now(), this.frames.at(-1)?.time ?? -Infinity]
    const mayBeScoring = this.landing && this.unanswered > 0 && now - lastTaken < SCORING_MS
    return this.unanswered < FRAMES_KEPT && now >= this.heldUntil && !mayBeScoring
  }

  /** While a die lands, a host that keeps up is sent every frame, to see the sooner that it has stopped. */
  get wantsNextFrame(): boolean {
    return this.landing && !this.unanswered
  }

  /** Has done with the source when it returns, and resolves once the host has answered for this frame. */
  sample(source: Source, framing: Framing, only: Box[] | undefined, jpeg?: Uint8Array): Promise<void> {
    const picture = (this.frames.length >= FRAMES_KEPT && this.frames.shift()?.picture) || new Shrinkable()
    const frame = { picture, time: performance.now(), only, jpeg: isWholePicture(framing) ? jpeg : undefined }
    this.frames.push(frame)
    picture.redraw((canvas) => drawFramed(canvas, source, framing))
    timeRecentFrame(frame, this.idle)
    return this.report(frame).catch((error: unknown) => this.listener.failed(error))
  }

  private frameAt(wanted: number): Frame | undefined {
    return this.frames.find(({ time }) => time === wanted)
  }

  part(time: number, region: Box): Picture | null {
    const frame = this.frameAt(time)
    return frame ? pixelsOf(frame.picture.whole, region) : null
  }

  async photo(time: number, only: Box[] | null): Promise<Uint8Array | null> {
    const frame = this.frameAt(time)
    if (!frame) return null
    const photo = (!only && frame.jpeg?.slice()) || photoOf(frame.picture.whole, only)
    this.heldUntil = performance.now() + SCORE_DRAWN_MS
    return photo
  }

  async snapshot(): Promise<Uint8Array> {
    const photo = await this.photo(this.frames.at(-1)?.time ?? NaN, null)
    if (!photo) throw new Error('The camera has no picture yet.')
    return photo
  }

  /** Shows a frame, and keeps it for the footage and for a problem report. */
  private use(frame: Frame): void {
    const { picture, time, only } = frame
    const isBehind = this.landing || this.unanswered > 0 || performance.now() < this.heldUntil
    if (isBehind && time - this.lastUsed < WHILE_BEHIND_MS) return
    this.lastUsed = time
    this.listener.show(picture, only)
    if (!this.idle) this.footage.offer(time, (side) => pixelsOf(blackOut(picture.shrunk(side), only)))
    offerRecentFrame(frame, this.idle)
  }

  private async report(frame: Frame): Promise<void> {
    const { picture, time } = frame
    const [small, { width, height }] = [pixelsOf(picture.shrunk(GLIMPSE_SIDE)), picture.whole]
    // The window has little to do while the glimpse is judged, and a score would otherwise wait for its photo.
    if (this.wantsNextFrame) setTimeout(() => (frame.jpeg ??= photoOf(picture.whole, null)))
    this.unanswered++
    let reply: Awaited<ReturnType<HostApi['glimpse']>> | undefined
    try {
      reply = await this.host.glimpse({ time, ...small, picture: { width, height } })
    } finally {
      this.unanswered--
      this.landing = reply?.landing ?? false
      this.use(frame)
    }
    this.idle = reply?.idle ?? true
    this.listener.moving(reply?.moving)
    if (reply?.made.length) this.keepFootage(time, reply.made).catch((error: unknown) => this.listener.failed(error))
  }

  private async keepFootage(time: number, made: MadePlay[]): Promise<void> {
    const footage = await this.footage.round(time)
    for (const { key, seq } of made) await this.host.keepFootage(key, seq, footage)
  }
}
