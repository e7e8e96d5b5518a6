import {
  type CameraDisplay,
  type CameraReply,
  CameraReport,
  type ConnectedPhone,
  MOST_FRAME_BYTES,
  type PhoneCameraState,
  type PhonesView,
  type PhoneWindowApi
} from '../../protocol/phones'
import { LARGEST_SIDE } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { AppView } from '../../protocol/view'
import { refuse } from '../../util/refusal'
import { publicReading } from '../play/refereeing'
import { checked, RequestRefusal } from '../web/bodies'
import type { Role, Visit } from '../web/guard'
import { phoneOf } from './devices'
import { jpegSize } from './jpeg-size'

const SILENCE_MS = 2500
/** Longer than the gap after which the watcher starts a new view, so that a turned picture cannot pass for a throw. */
const SETTLING_MS = 3000
const MOST_UNANSWERED = 3

interface Sender extends ConnectedPhone {
  report: CameraReport
  state: PhoneCameraState
}

function checkFrame(jpeg: Buffer): void {
  const { width = 0, height = 0 } = jpegSize(jpeg) ?? {}
  if (!width || !height || Math.max(width, height) > LARGEST_SIDE)
    throw new RequestRefusal(400, 'bad-frame', `A frame must be a JPEG of at most ${LARGEST_SIDE} pixels a side.`)
}

/** The one phone that is the camera. Its frames go to the window that watches, and nowhere else. */
export class PhoneCamera {
  readonly routes: Role['routes'] = { 'POST frame': (visit) => this.receive(visit) }
  private sender?: Sender
  private display: CameraDisplay = { framing: DEFAULT_SETTINGS, only: [] }
  private everyMs: number | null = null
  private settledAt = 0
  private window?: { take: PhoneWindowApi['phoneFrame']; unanswered: number }
  private silence?: NodeJS.Timeout

  constructor(private readonly changed: () => void) {}

  get view(): PhonesView['camera'] {
    return this.sender && { device: this.sender.device, address: this.sender.address, state: this.sender.state }
  }

  sendTo(take: PhoneWindowApi['phoneFrame']): void {
    this.window = { take, unanswered: 0 }
  }

  publish({ settings: { area, mirrored, upsideDown }, game, sighting }: AppView): void {
    const only = game?.publicZones
    const reading = sighting && publicReading(sighting, only)
    this.display = { framing: { area, mirrored, upsideDown }, only, reading }
  }

  private async receive(visit: Visit): Promise<CameraReply> {
    const report = checked(CameraReport, Object.fromEntries(visit.query))
    const jpeg = await visit.bytes(MOST_FRAME_BYTES)
    if (jpeg.length) checkFrame(jpeg)
    const last = this.sender?.report
    const another = last && last.page !== report.page
    if (another && !report.claim && this.sender?.state !== 'silent')
      refuse('replaced', 'Another phone is the camera now.')
    // Two frames travel at once, and the later may come first.
    if (!last || another || report.seq > last.seq) {
      if (another || (last && last.turns !== report.turns)) this.settledAt = performance.now() + SETTLING_MS
      const state = report.state === 'live' && performance.now() < this.settledAt ? 'turned' : report.state
      this.hear({ ...phoneOf(visit), report, state })
      await this.pass(state === 'live' && jpeg.length ? jpeg : null)
    }
    const { framing, only, reading } = this.display
    return { everyMs: this.everyMs, framing, only, reading: this.everyMs === null ? undefined : reading }
  }

  private hear(sender: Sender): void {
    const before = JSON.stringify(this.view)
    this.sender = sender
    clearTimeout(this.silence)
    // A page that is out of sight is frozen, and has already said why it is silent.
    if (sender.state !== 'hidden' && sender.state !== 'silent')
      this.silence = setTimeout(() => this.hear({ ...sender, state: 'silent' }), SILENCE_MS)
    if (JSON.stringify(this.view) !== before) this.changed()
  }

  private async pass(jpeg: Uint8Array | null): Promise<void> {
    const { window } = this
    if (!window || window.unanswered >= MOST_UNANSWERED) return
    window.unanswered++
    // A window that has closed wants no frames.
    this.everyMs = await window.take(jpeg).catch(() => null)
    window.unanswered--
  }

  disconnect(): void {
    clearTimeout(this.silence)
    this.sender = undefined
  }
}
