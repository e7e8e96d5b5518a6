import type { PlanarFrame } from '../../protocol/sentry'

/** Only Chromium has it in a window, so TypeScript does not declare it. */
declare class MediaStreamTrackProcessor {
  constructor(settings: { track: MediaStreamTrack })
  readonly readable: ReadableStream<VideoFrame>
}

const PLANAR_FORMATS = ['I420', 'I420A', 'I422', 'I444', 'NV12']

async function nextFrameOf(track: MediaStreamTrack, withinMs: number): Promise<VideoFrame | undefined> {
  const reader = new MediaStreamTrackProcessor({ track }).readable.getReader()
  const letGo = (): Promise<void> => reader.cancel().catch(() => undefined)
  const timer = setTimeout(letGo, withinMs)
  try {
    return (await reader.read()).value
  } finally {
    clearTimeout(timer)
    await letGo()
  }
}

/** Copies single frames of a camera as they are held, which spares turning them into colours. */
export class TrackPlanes {
  private planes = new Uint8Array()

  /** Undefined if the browser cannot give it, or none comes in time. */
  async next(track: MediaStreamTrack, withinMs: number): Promise<PlanarFrame | undefined> {
    let frame: VideoFrame | undefined
    try {
      frame = await nextFrameOf(track, withinMs)
      if (!frame?.visibleRect || !PLANAR_FORMATS.includes(frame.format ?? '')) return undefined
      if (this.planes.length !== frame.allocationSize()) this.planes = new Uint8Array(frame.allocationSize())
      await frame.copyTo(this.planes)
      return { width: frame.visibleRect.width, height: frame.visibleRect.height, planes: this.planes }
    } catch {
      return undefined
    } finally {
      frame?.close()
    }
  }
}
