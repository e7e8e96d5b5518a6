import { attempt, Refusal } from '../../util/refusal'
import type { Database } from '../store/database'

const STORAGE_FAULTS = ['full', 'disk', 'read-only', 'in-use', 'damaged']

const isStorageFault = (error: unknown): boolean => error instanceof Refusal && STORAGE_FAULTS.includes(error.code)

/** As `attempt`, but a fault of the disk is no answer to give a table, which must keep what it sent and try again. */
export function attemptToStore<T>(action: () => T): T | Refusal {
  const result = attempt(action)
  if (isStorageFault(result)) throw result
  return result
}

interface Job {
  /** Returns what to do once its work is on the disk. */
  work(): () => void
  fail(error: unknown): void
}

/**
 * Stores whatever the tables have sent since the last write in one transaction, and only then answers them. A disk can
 * take tens of milliseconds over each, so a hall would otherwise fall ever further behind.
 */
export class Inbox {
  private jobs: Job[] = []

  constructor(
    private readonly database: Database,
    /** Called when a batch is lost, since what is held in memory is then ahead of the disk. */
    private readonly forget: () => void
  ) {}

  store<T>(change: () => T): Promise<T> {
    if (!this.jobs.length) setImmediate(() => this.storeAll())
    return new Promise((resolve, fail) => {
      const work = (): (() => void) => {
        const result = change()
        return () => resolve(result)
      }
      this.jobs.push({ work, fail })
    })
  }

  private storeAll(): void {
    const jobs = this.jobs.splice(0)
    const run = (job: Job): (() => void) => {
      try {
        return job.work()
      } catch (error) {
        if (isStorageFault(error)) throw error
        return () => job.fail(error)
      }
    }
    try {
      if (jobs.length) for (const answer of this.database.transaction(() => jobs.map(run))) answer()
    } catch (error) {
      attempt(this.forget)
      for (const job of jobs) job.fail(error)
    }
  }

  /** Whatever is waiting is dropped unanswered, so its table sends it again. */
  clear(): void {
    this.jobs = []
  }
}
