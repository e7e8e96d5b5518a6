/** Longer than the gap in a double tap, and shorter than anyone takes to read what has appeared. */
const SHIELD_MS = 380
/** A request made this soon after a tap was made by it. */
const SAME_TAP_MS = 50

/** After a tap, its place takes no other for a moment, so that a double tap is one action. */
class Taps {
  shielded = $state.raw<{ x: number; y: number }>()
  private last?: { x: number; y: number; time: number }
  private timer?: number

  /** For every click, before its target has it. Keys of a keypad, marked `data-repeats`, may be tapped quickly. */
  readonly notice = ({ detail, clientX: x, clientY: y, target }: MouseEvent): void => {
    if (!detail) return
    this.last = { x, y, time: performance.now() }
    const control = (target as Element).closest('button, summary, label:has([type=checkbox], [type=radio])')
    if (control && !control.closest('[data-repeats]')) this.shield()
  }

  /** Even a key that repeats is shielded once it has made a request. */
  acted(): void {
    if (this.last && performance.now() - this.last.time < SAME_TAP_MS) this.shield()
  }

  private shield(): void {
    this.shielded = this.last
    clearTimeout(this.timer)
    this.timer = window.setTimeout(() => (this.shielded = undefined), SHIELD_MS)
  }
}

export const taps = new Taps()
