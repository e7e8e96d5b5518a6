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

const MOST_ADDRESSES = 1000

/** A limit for each address, forgetting the oldest when there are too many. */
export function limitEach(most: number, periodMs: number): (address: string) => RateLimit {
  const limits = new Map<string, RateLimit>()
  return (address) => {
    const limit = limits.get(address) ?? new RateLimit(most, periodMs)
    limits.set(address, limit)
    const [oldest] = limits.keys()
    if (limits.size > MOST_ADDRESSES && oldest !== undefined) limits.delete(oldest)
    return limit
  }
}
