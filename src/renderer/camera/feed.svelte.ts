import { GLIMPSE_MS, IDLE_GLIMPSE_MS } from '../../protocol/reading'
import { Sentry } from '../../protocol/sentry'
import type { Settings } from '../../protocol/settings'
import { itemAt } from '../../util/lists'
import { FrameLender } from './frame-lender'
import type { Source } from './framing'
import { noteCameraMode } from './recent-frames'
import type { Sampler } from './sampler'
import Ticker from './ticker?worker'
import type { Trouble } from './troubles'

export type Camera = NonNullable<Settings['camera']>

export interface FrameTaker {
  readonly pace: Pick<Sampler, 'hasRoom' | 'idle' | 'wantsNextFrame'>
  /** Has done with the source when it returns, and resolves once the frame has been looked at. `jpeg` is what it came as. */
  take(source: Source, jpeg?: Uint8Array): Promise<void>
}

/** Wherever a live picture's frames come from. */
export interface FrameFeed {
  readonly live: boolean
  readonly ended: boolean
  readonly trouble: Trouble | undefined
  readonly using: Camera | undefined
  readonly standIn: boolean
  /** Until the returned function is called. */
  deliverTo(taker: FrameTaker): () => void
  /** What the button under a trouble does. */
  open(): unknown
  close(): void
}

const CHECK_MS = 1000
const STALLED_CHECKS = 4
/** However fast a camera is, a hurried frame is this much later than the last, so that a tumbling die has moved. */
const HURRIED_GAP_MS = 20

/**
 * Frame rate outweighs size, and the browser may not crop to fit: a tall or square camera gives its whole picture.
 * It looks for the least sum of relative shortfalls, so 720p at 30 frames beats 1080p at 5.
 */
const BEST_MODE = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 30 }, resizeMode: 'none' }

/** How far the last recording had got when it was put away. */
let lastShowing: { name: string; seconds: number } | undefined

export async function listCameras(): Promise<Camera[]> {
  const devices = await navigator.mediaDevices.enumerateDevices()
  return devices
    .filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)
    .map(({ deviceId, label }) => ({ id: deviceId, label: label.slice(0, 200) }))
}

/** Device ids change with the port and the browser's profile, so the label is the second thing to go by. */
const find = (cameras: Camera[], wanted: Camera | null | undefined): Camera | undefined =>
  cameras.find(({ id }) => id === wanted?.id) ?? cameras.find(({ label }) => label && label === wanted?.label)

/** A camera or a recording. A camera that goes away is waited for. */
export class Feed implements FrameFeed {
  live = $state(false)
  ended = $state(false)
  trouble = $state<Trouble>()
  /** The camera in use, which is another when the chosen one is not plugged in. */
  using = $state.raw<Camera>()
  standIn = $state(false)
  private readonly lender = new FrameLender()
  private readonly video = this.lender.video
  private wanted: Camera | null = null
  private timer?: number
  private showing?: string
  private opening = false
  private closed = false
  private frames = 0
  private stalls = 0

  playRecording(url: string, showing?: string): void {
    this.showing = showing
    this.video.onerror = () => (this.trouble = 'bad-video')
    this.video.onended = () => (this.ended = true)
    this.video.onplaying = () => (this.live = true)
    this.lender.playRecording(url)
    if (showing && lastShowing?.name === showing) this.video.currentTime = lastShowing.seconds
  }

  useCamera(wanted: Camera | null): void {
    this.wanted = wanted
    this.timer = window.setInterval(() => void this.check(), CHECK_MS)
    void this.open()
  }

  async open(): Promise<void> {
    if (this.opening) return
    this.opening = true
    try {
      const cameras = await listCameras()
      const chosen = find(cameras, this.wanted)
      const camera = chosen ?? find(cameras, this.using)
      // Once one has been in use, wait for it: the laptop's own camera would be looking at the players.
      if (this.using && !camera) return void (this.trouble = 'unplugged')
      this.release()
      const video = { ...BEST_MODE, deviceId: camera && { exact: camera.id } }
      const stream = await navigator.mediaDevices.getUserMedia({ video })
      this.video.onplaying = () => Object.assign(this, { live: true, trouble: undefined })
      this.lender.playCamera(stream)
      if (this.closed) return this.release()
      const track = itemAt(stream.getVideoTracks(), 0)
      this.using = { id: track.getSettings().deviceId ?? '', label: track.label.slice(0, 200) }
      noteCameraMode(track)
      this.standIn = Boolean(this.wanted) && !find([this.using], this.wanted)
      track.onended = () => this.lose('unplugged')
    } catch (error) {
      this.trouble = this.troubleOf(error as DOMException)
    } finally {
      this.opening = false
    }
  }

  private troubleOf({ name }: DOMException): Trouble {
    if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied'
    if (name !== 'NotFoundError' && name !== 'OverconstrainedError') return 'busy'
    return this.using ? 'unplugged' : 'none'
  }

  deliverTo(taker: FrameTaker): () => void {
    const [{ lender }, ticker, sentry] = [this, new Ticker(), new Sentry()]
    let tickMs: number | undefined
    const keepPace = (): void => {
      const wantedMs = taker.pace.idle ? IDLE_GLIMPSE_MS : GLIMPSE_MS
      if (wantedMs !== tickMs) ticker.postMessage((tickMs = wantedMs))
    }
    let stopped = false
    const take = async (source: Source): Promise<void> => {
      const takenAt = performance.now()
      await taker.take(source)
      keepPace()
      if (!stopped && lender.canGrab && taker.pace.wantsNextFrame)
        setTimeout(deliver, takenAt + HURRIED_GAP_MS - performance.now())
    }
    const deliver = async (): Promise<void> => {
      if (!this.live || !lender.isFree) return
      if (!taker.pace.idle) lender.wake()
      const frame = taker.pace.idle ? await lender.peek() : undefined
      // The sentry is asked last, since it takes a frame that it passes to have been glimpsed.
      if (!taker.pace.hasRoom || (frame && !sentry.passes(frame, performance.now()))) return
      // The camera may have gone, or a score come up, while the frame was awaited.
      await lender.lend((source) => void (this.live && taker.pace.hasRoom && take(source)))
    }
    ticker.onmessage = deliver
    keepPace()
    return () => {
      stopped = true
      ticker.terminate()
      lender.wake()
    }
  }

  private async check(): Promise<void> {
    const track = this.lender.cameraTrack
    // Asking again after a refusal would bring the prompt back every second.
    if (!track) return this.trouble === 'denied' ? undefined : this.open()
    if (track.readyState === 'ended') return this.lose('unplugged')
    const frames = this.video.getVideoPlaybackQuality().totalVideoFrames
    const frozen = frames > 0 && frames === this.frames && !document.hidden
    const isBlank = this.video.readyState < HTMLMediaElement.HAVE_CURRENT_DATA
    // A dozing lender wakes by itself when its frames stop.
    this.stalls = track.muted || (!this.lender.isDozing && (frozen || isBlank)) ? this.stalls + 1 : 0
    this.frames = frames
    if (this.stalls >= STALLED_CHECKS) this.lose('no-frames')
    else if (this.standIn && find(await listCameras(), this.wanted)) await this.open()
  }

  private lose(trouble: Trouble): void {
    this.release()
    this.trouble = trouble
  }

  private release(): void {
    this.lender.stopCamera()
    this.live = false
    this.stalls = 0
  }

  close(): void {
    this.closed = true
    if (this.showing) lastShowing = { name: this.showing, seconds: this.video.currentTime }
    clearInterval(this.timer)
    this.release()
    this.video.removeAttribute('src')
    this.video.load()
  }
}
