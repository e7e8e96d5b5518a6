import { HOST_CALLS, type HostApi, type MenuCommand, type WindowApi } from '../../protocol/api'
import { connect, type Connection, type Link } from '../../protocol/rpc'
import type { AppView } from '../../protocol/view'
import { messageOf } from '../../util/refusal'
import { cameraCalls } from './camera-calls'
import { gameCalls } from './game-calls'
import { openPhones, type Phones } from './phone-calls'
import { QUIET_SAFETY_CALLS, safetyCalls } from './safety-calls'
import { QUIET_TOURNAMENT_CALLS, tournamentCalls } from './tournament-calls'
import type { VisionProcess } from './vision-supervisor'
import { Workspace } from './workspace'

/** Calls that change nothing on the screen. */
const QUIET: string[] = [
  'glimpse',
  'keepFootage',
  'readPhoto',
  'preview',
  'previewUndo',
  'timeline',
  'otherChoices',
  'lookBack',
  'checkFingerprint',
  'unfinishedGames',
  'playerRecords',
  'photo',
  'footage',
  'exportGame',
  'history',
  ...QUIET_TOURNAMENT_CALLS,
  ...QUIET_SAFETY_CALLS
]

/** The app behind its windows. Electron and `croupier serve` differ only in the links that they attach. */
export class Host {
  onView?: (view: AppView) => void
  private readonly workspace: Workspace
  private readonly phones: Phones
  private readonly windows = new Set<Connection<WindowApi>>()
  private closed = false

  constructor(dataFolder: string, spawnVision: () => VisionProcess) {
    this.workspace = new Workspace(dataFolder, spawnVision, () => this.publish())
    this.phones = openPhones(this.workspace)
  }

  get storageProblem(): string | undefined {
    return this.workspace.storageProblem
  }

  /** Serves one window, until the returned function is called. */
  attach(link: Link, fillScreen: HostApi['fillScreen'] = () => undefined): () => void {
    const calls: HostApi = {
      fillScreen,
      ...cameraCalls(this.workspace, () => window.remote),
      ...gameCalls(this.workspace),
      ...tournamentCalls(this.workspace),
      ...safetyCalls(this.workspace),
      ...this.phones.calls(() => window.remote)
    }
    const publishing = Object.entries(calls).map(([name, call]) => {
      if ([...QUIET, ...this.phones.quietCalls].includes(name)) return [name, call]
      const published = async (...input: unknown[]): Promise<unknown> => {
        try {
          return await (call as (...given: unknown[]) => unknown)(...input)
        } finally {
          this.publish()
        }
      }
      return [name, published]
    })
    const window: Connection<WindowApi> = connect<WindowApi, typeof HOST_CALLS>(
      link,
      HOST_CALLS,
      Object.fromEntries(publishing) as HostApi
    )
    this.windows.add(window)
    this.publish()
    return () => {
      this.windows.delete(window)
      window.close(new Error('The window has closed.'))
    }
  }

  private tell(send: (window: Connection<WindowApi>['remote']) => Promise<void>): void {
    for (const window of this.windows)
      send(window.remote).catch(
        (error: unknown) => this.windows.has(window) && console.error(`A window was not updated: ${messageOf(error)}`)
      )
  }

  private publish(): void {
    if (this.closed) return
    const view = { ...this.workspace.view(), ...this.phones.view() }
    this.phones.publish(view)
    this.onView?.(view)
    this.tell((window) => window.show(view))
  }

  command(name: MenuCommand): void {
    this.tell((window) => window.command(name))
  }

  close(): void {
    if (this.closed) return
    this.closed = true
    this.phones.close()
    this.workspace.close()
  }
}
