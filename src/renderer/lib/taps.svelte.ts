/** Longer than the gap in a double tap, and shorter than anyone takes to read what has appeared. */
const SHIELD_MS = 380
/** In pixels, to each side of the tap. */
export const SHIELD_REACH = 28
/** A request made this soon after a tap was made by it. */
const SAME_TAP_MS = 50

interface Tap {
  x: number
  y: number
  /** When it was made, which on a busy computer can be long before it is handled. */
  time: number
}

const repeats = (tap: Tap, first: Tap): boolean =>
  tap.time > first.time &&
  tap.time - first.time < SHIELD_MS &&
  Math.max(Math.abs(tap.x - first.x), Math.abs(tap.y - first.y)) < SHIELD_REACH

/** After a tap, its place takes no other for a moment, so that a double tap is one action. */
class Taps {
  shielded = $state.raw<Tap>()
  private lastShielded?: Tap
  private beingHandled?: Tap
  private shieldTimer?: number
  private handlingTimer?: number

  /** For every click, before its target has it. Keys of a keypad, marked `data-repeats`, may be tapped quickly. */
  readonly notice = (event: MouseEvent): void => {
    if (!event.detail) return
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp }
    // A second tap that was held up can come after the shield has gone.
    if (this.lastShielded && repeats(tap, this.lastShielded)) {
      event.preventDefault()
      return event.stopPropagation()
    }
    this.beingHandled = tap
    clearTimeout(this.handlingTimer)
    this.handlingTimer = window.setTimeout(() => (this.beingHandled = undefined), SAME_TAP_MS)
    const control = (event.target as Element).closest('button, summary, label:has([type=checkbox], [type=radio])')
    if (control && !control.closest('[data-repeats]')) this.shield(tap)
  }

  /** Even a key that repeats is shielded once it has made a request. */
  acted(): void {
    if (this.beingHandled) this.shield(this.beingHandled)
  }

  private shield(tap: Tap): void {
    this.shielded = this.lastShielded = tap
    clearTimeout(this.shieldTimer)
    this.shieldTimer = window.setTimeout(() => (this.shielded = undefined), SHIELD_MS)
  }
}

export const taps = new Taps()
