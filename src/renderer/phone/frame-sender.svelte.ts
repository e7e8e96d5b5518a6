import type { CameraReply } from '../../protocol/phones'
import { Refusal } from '../../util/refusal'
import { BackCamera } from './back-camera.svelte'
import { PAGE_ID } from './page-id'
import { request } from './requests'

const MOST_IN_FLIGHT = 2
/** How often it reports while it has no frame to send, or none is wanted. */
const REPORT_MS = 400
/** A frame that has taken longer than this is of no use. */
const ANSWER_MS = 2000

/** Sends the camera's frames to the computer, at the pace that the computer asks for. */
export class FrameSender {
  readonly camera: BackCamera
  link = $state<'connecting' | 'up' | 'down' | 'revoked' | 'replaced'>('connecting')
  reply = $state.raw<CameraReply>()
  private seq = 0
  private answeredSeq = 0
  private claiming = true
  private inFlight = 0
  private sentAt = -Infinity
  private timer?: number

  constructor(video: HTMLVideoElement) {
    this.camera = new BackCamera(video, () => void this.send(false))
  }

  /** Takes over from any other phone. */
  start(): void {
    this.claiming = true
    this.link = 'connecting'
    this.camera.start()
    this.schedule()
  }

  private get stopped(): boolean {
    return this.link === 'revoked' || this.link === 'replaced'
  }

  private schedule(): void {
    clearTimeout(this.timer)
    if (this.stopped || this.inFlight >= MOST_IN_FLIGHT) return
    const everyMs = (this.link === 'up' && this.camera.state === 'live' && this.reply?.everyMs) || undefined
    const waitMs = this.sentAt + (everyMs ?? REPORT_MS) - performance.now()
    this.timer = window.setTimeout(() => this.send(Boolean(everyMs)), waitMs)
  }

  private async send(withFrame: boolean): Promise<void> {
    const seq = ++this.seq
    this.sentAt = performance.now()
    this.inFlight++
    this.schedule()
    try {
      const jpeg = withFrame ? this.camera.frame() : new Uint8Array()
      const { state, turns } = this.camera
      const query = `page=${PAGE_ID}&seq=${seq}&state=${state}&turns=${turns}${this.claiming ? '&claim=yes' : ''}`
      const reply = await request<CameraReply>(`frame?${query}`, jpeg, ANSWER_MS)
      if (seq < this.answeredSeq || this.stopped) return
      Object.assign(this, { reply, answeredSeq: seq, claiming: false, link: 'up' })
    } catch (error) {
      if (seq < this.answeredSeq || this.stopped) return
      const code = error instanceof Refusal ? error.code : undefined
      this.link = code === 'revoked' || code === 'replaced' ? code : 'down'
      if (this.stopped) this.camera.stop()
    } finally {
      this.inFlight--
      this.schedule()
    }
  }
}
