import type { GameName, Move } from '../../core/game'
import type { PieceFamily } from '../../core/pieces'
import { type HostApi, type MenuCommand, WINDOW_CALLS, type WindowApi } from '../../protocol/api'
import type { Box } from '../../protocol/reading'
import { connect, type Connection, type Remote } from '../../protocol/rpc'
import type { Settings } from '../../protocol/settings'
import type { AppView } from '../../protocol/view'
import { messageOf } from '../../util/refusal'
import type { PHONE_HANDLERS } from '../camera/phone-frames'
import { openLink } from './link'
import { taps } from './taps.svelte'

export type Screen =
  | { name: 'home' | 'game' | 'history' | 'rules' | 'settings' | 'tournament' | 'phones' }
  | { name: 'teach'; family?: PieceFamily }
  | { name: 'timeline'; seq?: number }
  | { name: 'new-game'; game: GameName }
  | { name: 'video'; video: File }
  | { name: 'player'; player: string }
  | { name: 'read'; photo?: File }
  | { name: 'camera'; game?: GameName }

const MESSAGE_MS = 9000
const STOPPED = 'Croupier has stopped running, so that was not done. Start it again, and try once more.'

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
  /** Takes a dropped or pasted photo, while a screen has a use of its own for one. */
  takePhoto?: (photo: File) => void
  /** What the menu's Undo does. */
  undo?: () => void
  onPhone = false
  private remote?: Remote<HostApi>
  private reopening = false
  private heldView?: AppView
  private links = 0
  private messageTimer?: number

  /** For the app's own window. It reaches the host, and reaches it again whenever the link drops. */
  connect(ownHandlers: typeof PHONE_HANDLERS): void {
    let connection: Connection<HostApi> | undefined
    openLink(
      (link) => {
        const handlers = {
          ...ownHandlers,
          show: (view: AppView) => this.show(view),
          command: (name: MenuCommand) => this.obey(name),
          part: (time: number, region: Box) => this.camera?.part(time, region) ?? null,
          photo: (time: number, only: Box[] | null) => this.camera?.photo(time, only) ?? null
        }
        connection = connect(link, WINDOW_CALLS, handlers)
        this.remote = connection.remote
        this.link = ++this.links
        void this.reopenGame()
      },
      () => {
        connection?.close(new Error(STOPPED))
        this.link = 0
      }
    )
  }

  /** For a phone's page, which has only some of the host's calls, and sets `latestView` itself. */
  standIn(calls: Partial<Remote<HostApi>>): void {
    this.remote = calls as Remote<HostApi>
    this.onPhone = true
    this.link = 1
  }

  /** A host that has been started again has no game open, and the screen must stay as it was. */
  private async reopenGame(): Promise<void> {
    const game = this.latestView?.game
    if (!game || game.demo) return
    this.reopening = true
    await this.host.openGame(game.key).catch(() => undefined)
    this.reopening = false
    if (this.heldView) this.show(this.heldView)
  }

  private show(view: AppView): void {
    this.heldView = this.reopening ? view : undefined
    if (!this.reopening) this.latestView = view
  }

  get host(): Remote<HostApi> {
    if (!this.remote) throw new Error('Croupier is still starting.')
    return this.remote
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
    taps.acted()
    try {
      if (!this.link && this.latestView) throw new Error(STOPPED)
      await request(this.host)
      return true
    } catch (error) {
      this.tell(messageOf(error))
      return false
    }
  }

  /** Fetches what a screen shows. Nobody tapped, so the last message stays. */
  load(request: (host: Remote<HostApi>) => Promise<unknown>): void {
    if (this.link) request(this.host).catch((error: unknown) => this.tell(messageOf(error)))
  }

  play(...moves: Move[]): Promise<boolean> {
    return this.ask((host) => host.play($state.snapshot(moves)))
  }

  change(settings: Partial<Settings>): Promise<boolean> {
    return this.ask((host) => host.changeSettings($state.snapshot(settings)))
  }

  private obey(command: MenuCommand): void {
    if (command === 'undo') this.undo?.()
    else if (command === 'redo') void this.ask((host) => host.redo())
    else if (command === 'scoreboard') this.scoreboard = this.screen.name === 'game' && !this.scoreboard
    else this.go({ name: command })
  }
}

export const app = new App()
