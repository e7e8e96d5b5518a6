import { PHONE_CAMERA } from '../../protocol/phones'
import { GLIMPSE_MS, IDLE_GLIMPSE_MS } from '../../protocol/reading'
import { app } from '../lib/app.svelte'
import type { FrameFeed, FrameTaker } from './feed.svelte'
import { receivePhoneFrames } from './phone-frames'
import type { Trouble } from './troubles'

/** After much longer with no answer, a phone would blame the Wi-Fi. */
const LONGEST_WAIT_MS = 500

/** A phone's camera. It sends at the pace that it is told, and each frame is taken as it comes. */
export class PhoneFeed implements FrameFeed {
  readonly using = PHONE_CAMERA
  readonly ended = false
  readonly standIn = false
  private hasPicture = $state(false)
  /** Frames are decoded one after another, so that none overtakes. */
  private decoding: Promise<unknown> = Promise.resolve()

  readonly trouble = $derived.by((): Trouble | undefined => {
    const { phones } = app.view
    if (!phones?.camera) return phones ? 'phone-wanted' : 'phones-off'
    return phones.camera.state === 'live' ? undefined : `phone-${phones.camera.state}`
  })

  get live(): boolean {
    return this.hasPicture && !this.trouble
  }

  deliverTo(taker: FrameTaker): () => void {
    // Only a lost link refuses this, and that has its own message.
    app.host.takePhoneFrames().catch(() => undefined)
    return receivePhoneFrames(async (jpeg) => {
      if (jpeg) {
        const { answered } = await (this.decoding = this.take(jpeg, taker, this.decoding))
        // A phone waits for its answers, so a busy computer gets fewer frames, and not a queue of stale ones.
        await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))])
      }
      return taker.pace.idle ? IDLE_GLIMPSE_MS : GLIMPSE_MS
    })
  }

  private async take(
    jpeg: Uint8Array,
    taker: FrameTaker,
    after: Promise<unknown>
  ): Promise<{ answered?: Promise<void> }> {
    await after.catch(() => undefined)
    if (!taker.pace.hasRoom) return {}
    // A frame that will not decode is one frame missed.
    const bitmap = await createImageBitmap(new Blob([jpeg as BlobPart], { type: 'image/jpeg' })).catch(() => undefined)
    if (!bitmap) return {}
    try {
      this.hasPicture = true
      return { answered: taker.take(bitmap, jpeg) }
    } finally {
      bitmap.close()
    }
  }

  open(): void {
    app.go({ name: 'phones' })
  }

  close(): void {
    this.hasPicture = false
  }
}
