import type { PlanarFrame } from '../../protocol/sentry'

const PLANAR_FORMATS = ['I420', 'I420A', 'I422', 'I444', 'NV12']

/** Copies a video's frames as they are held, which spares turning them into colours. */
export class VideoPlanes {
  private planes = new Uint8Array()
  private lastTimestamp?: number

  constructor(private readonly video: HTMLVideoElement) {}

  /** Undefined if the browser cannot give it, or has not brought the video up to date, as when a window is hidden. */
  async newest(): Promise<PlanarFrame | undefined> {
    let frame: VideoFrame | undefined
    try {
      frame = new VideoFrame(this.video)
      const { visibleRect, format, timestamp } = frame
      if (timestamp === this.lastTimestamp || !visibleRect || !PLANAR_FORMATS.includes(format ?? '')) return undefined
      this.lastTimestamp = timestamp
      if (this.planes.length !== frame.allocationSize()) this.planes = new Uint8Array(frame.allocationSize())
      await frame.copyTo(this.planes)
      return { width: visibleRect.width, height: visibleRect.height, planes: this.planes }
    } catch {
      return undefined
    } finally {
      frame?.close()
    }
  }
}
