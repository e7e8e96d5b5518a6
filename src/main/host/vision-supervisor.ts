import { fork } from 'node:child_process'
import type { Example } from '../../protocol/reading'
import { connect, type Connection, type Link } from '../../protocol/rpc'
import type { AppView } from '../../protocol/view'
import { Refusal } from '../../util/refusal'
import { ownFile } from '../installation'
import { NO_TELEMETRY } from '../no-telemetry'
import { adviceOnLoading } from '../support/platform'
import { type Vision, VISION_REPLIES } from '../vision/calls'

export interface VisionProcess extends Link {
  onExit(handle: () => void): void
  kill(): void
}

export const VISION_ENTRY = ownFile('out', 'main', 'vision.js')

export function forkVision(): VisionProcess {
  const child = fork(VISION_ENTRY, {
    serialization: 'advanced',
    execArgv: [],
    env: { ...process.env, ...NO_TELEMETRY }
  })
  child.on('error', () => child.kill())
  return {
    send: (message) => child.send(message as object),
    onMessage: (handle) => child.on('message', handle),
    onExit: (handle) => child.once('close', handle),
    kill: () => child.kill('SIGKILL')
  }
}

const HUNG_AFTER_MS = 60_000
const FIRST_PAUSE_MS = 400
const LONGEST_PAUSE_MS = 15_000

/** Keeps one vision process alive, and checks everything that it sends back. */
export class VisionSupervisor {
  status: AppView['vision'] = 'starting'
  private child!: VisionProcess
  private connection!: Connection<Vision>
  private pause = FIRST_PAUSE_MS
  private restart?: NodeJS.Timeout
  private stopped = false

  constructor(
    private readonly spawn: () => VisionProcess,
    private readonly examples: () => Example[],
    private readonly onChange: () => void
  ) {
    this.start()
  }

  private start(): void {
    const child = (this.child = this.spawn())
    const connection = (this.connection = connect<Vision, Record<string, never>>(child, {}, {}))
    child.onExit(() => {
      connection.close(new Refusal('vision', 'The reader stopped, and is starting again. Try once more in a moment.'))
      if (this.stopped) return
      console.warn('The vision process stopped, and is being started again.')
      this.setStatus('restarting')
      this.restart = setTimeout(() => this.start(), this.pause)
      this.pause = Math.min(this.pause * 2, LONGEST_PAUSE_MS)
    })
    this.relearn().then(
      () => {
        this.pause = FIRST_PAUSE_MS
        this.setStatus('ready')
      },
      (error: unknown) => {
        if (!this.stopped) console.error(`The vision process could not start: ${adviceOnLoading(error)}`)
        child.kill()
      }
    )
  }

  private setStatus(status: AppView['vision']): void {
    this.status = status
    this.onChange()
  }

  async relearn(): Promise<void> {
    await this.call('learn', this.examples())
  }

  async call<K extends keyof Vision>(
    name: K,
    ...input: Parameters<Vision[K]>
  ): Promise<Awaited<ReturnType<Vision[K]>>> {
    if (this.status === 'restarting' && name !== 'learn')
      throw new Refusal('vision', 'The reader is starting again. Try once more in a moment.')
    const { child } = this
    const watchdog = setTimeout(() => child.kill(), HUNG_AFTER_MS)
    try {
      const reply = await (this.connection.remote[name] as (...given: unknown[]) => Promise<unknown>)(...input)
      return VISION_REPLIES[name].parse(reply) as Awaited<ReturnType<Vision[K]>>
    } finally {
      clearTimeout(watchdog)
    }
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.restart)
    this.child.kill()
  }
}
