import type { GameName, Move } from '../../core/game'
import { type HostApi, type MenuCommand, WINDOW_CALLS, type WindowApi } from '../../protocol/api'
import type { Box } from '../../protocol/reading'
import { connect, type Connection, type Remote } from '../../protocol/rpc'
import type { Settings } from '../../protocol/settings'
import type { AppView } from '../../protocol/view'
import { messageOf } from '../../util/refusal'
import { openLink } from './link'

export type Screen =
  | { name: 'home' | 'game' | 'teach' | 'history' | 'rules' | 'settings' | 'tournament' }
  | { name: 'timeline'; seq?: number }
  | { name: 'new-game'; game: GameName }
  | { name: 'read'; photo?: File }
  | { name: 'camera'; game?: GameName }

const MESSAGE_MS = 9000

class App {
  /** Undefined until the host has first spoken. */
  latestView = $state.raw<AppView>()
  screen = $state.raw<Screen>({ name: 'home' })
  /** Counts links to the host, and is 0 while there is none. */
  link = $state(0)
  message = $state<string>()
  scoreboard = $state(false)
  /** Holds the frames that the host may ask for, while a live picture is in use. */
  camera?: Pick<WindowApi, 'part' | 'photo'>
  private connection?: Connection<HostApi>
  private links = 0
  private messageTimer?: number

  constructor() {
    openLink(
      (link) => {
        const handlers = {
          show: (view: AppView) => void (this.latestView = view),
          command: (name: MenuCommand) => this.obey(name),
          part: (time: number, region: Box) => this.camera?.part(time, region) ?? null,
          photo: (time: number, only: Box[] | null) => this.camera?.photo(time, only) ?? null
        }
        this.connection = connect(link, WINDOW_CALLS, handlers)
        this.link = ++this.links
      },
      () => {
        this.connection?.close(new Error('Croupier has stopped running.'))
        this.link = 0
      }
    )
  }

  get host(): Remote<HostApi> {
    if (!this.connection) throw new Error('Croupier is still starting.')
    return this.connection.remote
  }

  /** For the screens, none of which is drawn before there is one. */
  get view(): AppView {
    if (!this.latestView) throw new Error('Croupier is still starting.')
    return this.latestView
  }

  get settings(): Settings {
    return this.view.settings
  }

  go(screen: Screen): void {
    if (this.latestView?.game?.demo && screen.name !== 'game' && screen.name !== 'timeline')
      void this.ask((host) => host.closeGame())
    this.screen = screen
    this.scoreboard = false
    this.message = undefined
  }

  tell(message: string): void {
    this.message = message
    clearTimeout(this.messageTimer)
    this.messageTimer = window.setTimeout(() => (this.message = undefined), MESSAGE_MS)
  }

  /** Makes a request, and shows any refusal. Resolves to whether it was carried out. */
  async ask(request: (host: Remote<HostApi>) => Promise<unknown>): Promise<boolean> {
    this.message = undefined
    try {
      await request(this.host)
      return true
    } catch (error) {
      this.tell(messageOf(error))
      return false
    }
  }

  play(...moves: Move[]): Promise<boolean> {
    return this.ask((host) => host.play($state.snapshot(moves)))
  }

  change(settings: Partial<Settings>): Promise<boolean> {
    return this.ask((host) => host.changeSettings($state.snapshot(settings)))
  }

  private obey(command: MenuCommand): void {
    if (command === 'undo' || command === 'redo') void this.ask((host) => host[command]())
    else if (command === 'scoreboard') this.scoreboard = this.screen.name === 'game' && !this.scoreboard
    else this.go({ name: command })
  }
}

export const app = new App()
