import { fitWithin } from '../../protocol/geometry'
import { type CameraReport, FRAME_SIDE } from '../../protocol/phones'
import { jpegAtOnce } from '../camera/jpeg'

const QUALITY = 0.85
const CHECK_MS = 1000
const BEST_MODE = {
  facingMode: { ideal: 'environment' },
  width: { ideal: FRAME_SIDE },
  height: { ideal: 720 },
  frameRate: { ideal: 30 }
}

/** The phone's own camera. A call or a lock can end it, and it is started again as soon as it can be. */
export class BackCamera {
  state = $state<CameraReport['state']>('no-camera')
  denied = $state(false)
  /** Undefined where the browser offers none. */
  torch = $state<boolean>()
  turns = 0
  private track?: MediaStreamTrack
  private opening = false
  private shape?: string
  private timer?: number
  private readonly canvas = document.createElement('canvas')

  constructor(
    readonly video: HTMLVideoElement,
    private readonly onchange: () => void
  ) {
    document.addEventListener('visibilitychange', () => this.check())
    // Half a turn leaves the picture's size as it was.
    window.addEventListener('orientationchange', () => this.turns++)
    screen.orientation?.addEventListener('change', () => this.turns++)
    video.onplaying = () => this.check()
  }

  start(): void {
    this.denied = false
    this.timer ??= window.setInterval(() => this.check(), CHECK_MS)
    this.check()
  }

  stop(): void {
    clearInterval(this.timer)
    this.track?.stop()
    this.timer = this.track = undefined
  }

  private stateNow(): CameraReport['state'] {
    const { track, video } = this
    if (document.hidden) return 'hidden'
    if (!track) return 'no-camera'
    if (track.muted || track.readyState === 'ended') return 'muted'
    return video.paused || !video.videoWidth ? 'no-camera' : 'live'
  }

  private check(): void {
    if (this.timer === undefined) return
    if (!document.hidden && this.track?.readyState !== 'live') void this.open()
    // iOS pauses the video for a call, and leaves it so.
    else if (!document.hidden && this.video.paused) this.video.play().catch(() => undefined)
    const before = this.state
    this.state = this.stateNow()
    if (this.state !== before) this.onchange()
  }

  private async open(): Promise<void> {
    // Asking again after a refusal would bring the prompt back every second.
    if (this.opening || this.denied) return
    this.opening = true
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: BEST_MODE })
      const [track] = stream.getVideoTracks()
      if (!track || this.timer === undefined) return track?.stop()
      this.track = track
      track.onmute = track.onunmute = track.onended = () => this.check()
      this.video.srcObject = stream
      await this.video.play()
      const { torch } = (track.getCapabilities?.() ?? {}) as { torch?: unknown }
      if (torch) await this.setTorch(this.torch ?? false)
    } catch (error) {
      // Any other failure means that something else has the camera, and the next check tries again.
      this.denied = (error as DOMException).name === 'NotAllowedError'
    } finally {
      this.opening = false
    }
  }

  async setTorch(torch: boolean): Promise<void> {
    const wanted = { ...BEST_MODE, advanced: [{ torch } as MediaTrackConstraintSet] }
    this.torch = await this.track?.applyConstraints(wanted).then(
      () => torch,
      () => undefined
    )
  }

  /** The picture as it is now, as a JPEG. */
  frame(): Uint8Array<ArrayBuffer> {
    const { canvas, video } = this
    const size = fitWithin(video.videoWidth, video.videoHeight, FRAME_SIDE)
    const shape = `${size.width} ${size.height}`
    if (shape !== this.shape) {
      if (this.shape) this.turns++
      this.shape = shape
      Object.assign(canvas, size)
    }
    canvas.getContext('2d', { alpha: false, willReadFrequently: true })?.drawImage(video, 0, 0, size.width, size.height)
    return jpegAtOnce(canvas, QUALITY)
  }
}
