/** Allows a burst of `most`, refilled evenly over `periodMs`. */
export class RateLimit {
  private allowance: number
  private checked = performance.now()

  constructor(
    private readonly most: number,
    private readonly periodMs: number
  ) {
    this.allowance = most
  }

  get exhausted(): boolean {
    const now = performance.now()
    this.allowance = Math.min(this.most, this.allowance + ((now - this.checked) * this.most) / this.periodMs)
    this.checked = now
    return this.allowance < 1
  }

  /** Uses one up, if there is one. */
  take(): boolean {
    if (this.exhausted) return false
    this.allowance--
    return true
  }
}
