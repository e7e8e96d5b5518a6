/** An export or import that is under way. It outlasts the screen that began it. */
class Transfer {
  progress = $state<string>()
  /** Counts those that have ended, so that a list can be fetched again. */
  ended = $state(0)

  async run<T>(doing: string, work: () => Promise<T>): Promise<T> {
    if (this.progress) throw new Error('An export or import is already under way.')
    this.progress = doing
    try {
      return await work()
    } finally {
      this.progress = undefined
      this.ended++
    }
  }
}

export const transfer = new Transfer()
