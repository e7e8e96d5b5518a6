import type { PlanarFrame } from '../../protocol/sentry'
import { itemAt } from '../../util/lists'
import type { Source } from './framing'
import { TrackPlanes } from './track-planes'

const LONGEST_GRAB_MS = 400
const SHORTEST_GAP_MS = 25
/** After a grab has failed, the video serves for this long before grabbing is tried again. */
const GRAB_AGAIN_MS = 3000

/** Plays a camera or a recording in a video element, and lends out its frames one at a time. */
export class FrameLender {
  readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true })
  private readonly planes = new TrackPlanes()
  private camera?: { stream: MediaStream; track: MediaStreamTrack; capture?: ImageCapture }
  private nextFrameAt = 0
  private nextGrabAt = 0

  playRecording(url: string): void {
    this.play({ src: url })
  }

  playCamera(stream: MediaStream): void {
    const track = itemAt(stream.getVideoTracks(), 0)
    this.camera = { stream, track, capture: 'ImageCapture' in window ? new ImageCapture(track) : undefined }
    this.play({ srcObject: stream })
  }

  get cameraTrack(): MediaStreamTrack | undefined {
    return this.camera?.track
  }

  stopCamera(): void {
    for (const track of this.camera?.stream.getTracks() ?? []) track.stop()
    this.camera = undefined
    this.video.srcObject = null
  }

  /** Current browsers autoplay only a video that is on the page, and this one never is. */
  private play(source: { src: string } | { srcObject: MediaStream }): void {
    Object.assign(this.video, source)
      .play()
      // A source that fails or is replaced is reported by its own event.
      .catch(() => undefined)
  }

  get isFree(): boolean {
    return performance.now() >= this.nextFrameAt
  }

  get canGrab(): boolean {
    return Boolean(this.camera?.capture) && performance.now() >= this.nextGrabAt
  }

  /** The camera runs on, but with no video to feed, Chromium relays only the frames that are asked for. */
  get isDozing(): boolean {
    return Boolean(this.camera) && !this.video.srcObject
  }

  wake(): void {
    if (this.camera && this.isDozing) this.play({ srcObject: this.camera.stream })
  }

  /** A cheap look at the next frame of an idle table. It dozes for as long as these succeed, or until it is woken. */
  async peek(): Promise<PlanarFrame | undefined> {
    const { camera } = this
    if (!camera) return undefined
    this.nextFrameAt = Infinity
    const frame = await this.planes.next(camera.track, LONGEST_GRAB_MS)
    this.nextFrameAt = 0
    if (!frame || !this.canGrab || camera !== this.camera) this.wake()
    else if (!this.isDozing) this.video.srcObject = null
    return frame
  }

  /**
   * Lends out the next frame. A grabbed one is never a repeat, and with no graphics card, drawing the video itself
   * fills half a gigabyte of Chromium's cache. The video serves where grabbing is missing or fails.
   */
  async lend(use: (source: Source) => void): Promise<void> {
    this.nextFrameAt = Infinity
    const capture = this.canGrab ? this.camera?.capture : undefined
    const bitmap =
      capture &&
      (await Promise.race([
        capture.grabFrame().catch(() => undefined),
        new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_GRAB_MS))
      ]))
    if (capture && !bitmap) this.nextGrabAt = performance.now() + GRAB_AGAIN_MS
    try {
      if (bitmap || this.video.videoWidth) use(bitmap ?? this.video)
    } finally {
      bitmap?.close()
      // Calls that queued while the page was busy would all show one frame of the video, and look like stillness.
      this.nextFrameAt = bitmap ? 0 : performance.now() + SHORTEST_GAP_MS
    }
  }
}
