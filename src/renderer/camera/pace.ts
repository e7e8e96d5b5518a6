import { GLIMPSE_MS, IDLE_GLIMPSE_MS } from '../../protocol/reading'

/** A long look leaves two or three glimpses waiting. More than that means that the computer cannot keep up. */
const BEHIND = { unanswered: 4, forMs: 1500 }

/** How often frames are wanted. While glimpses queue, none is read, so a busy computer does better with half as many. */
export class Pace {
  /** Whether the table was idle at the last answer. */
  idle = false
  unanswered = 0
  private slowUntil = -Infinity

  sent(time: number): void {
    if (++this.unanswered >= BEHIND.unanswered) this.slowUntil = time + BEHIND.forMs
  }

  answered(): void {
    this.unanswered--
  }

  everyMs(time: number): number {
    if (this.idle) return IDLE_GLIMPSE_MS
    return time < this.slowUntil ? 2 * GLIMPSE_MS : GLIMPSE_MS
  }
}
