import type { Zones } from '../../core/referee'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { TournamentSeat } from '../../protocol/tournament'
import type { AppView } from '../../protocol/view'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Session } from '../play/session'
import { Database } from '../store/database'
import { GameStore } from '../store/games'
import { SettingsStore } from '../store/settings'
import { TaughtSetStore } from '../store/taught-sets'
import { TournamentRole } from '../tournament/tournament-role'
import { Teacher } from './teacher'
import { type VisionProcess, VisionSupervisor } from './vision-supervisor'

function openStores(folder?: string): { database: Database; settings: SettingsStore } {
  const database = new Database(folder)
  try {
    return { database, settings: new SettingsStore(database) }
  } catch (error) {
    database.close()
    throw error
  }
}

/** Everything that the app holds while it runs, shared by its windows. */
export class Workspace {
  readonly games: GameStore
  readonly library: Library
  readonly role: TournamentRole
  readonly settings: SettingsStore
  readonly sets: TaughtSetStore
  readonly vision: VisionSupervisor
  readonly teacher: Teacher
  readonly database: Database
  game?: OpenGame
  sighting?: AppView['sighting']
  /** Whichever window last asked to watch. Two cameras at once would look like endless throwing. */
  watcher?: object
  readonly storageProblem?: string
  private scratch?: GameStore

  constructor(
    folder: string,
    spawnVision: () => VisionProcess,
    readonly changed: () => void
  ) {
    const opened = attempt(() => openStores(folder))
    if (opened instanceof Refusal)
      this.storageProblem = `${opened.message} Until then you can play, but nothing is saved.`
    ;({ database: this.database, settings: this.settings } = opened instanceof Refusal ? openStores() : opened)
    this.games = new GameStore(this.database)
    this.library = new Library(this.games)
    this.role = new TournamentRole(this.database, this.library, changed, {
      readPhoto: async (photo, pieces) => (await this.vision.call('readPhoto', photo, pieces)).reading
    })
    this.sets = new TaughtSetStore(this.database)
    this.vision = new VisionSupervisor(spawnVision, () => this.sets.examples(this.settings.current.taughtSet), changed)
    this.teacher = new Teacher(this.sets, this.settings, this.vision)
  }

  /** For the demo, which stays out of the history. */
  get scratchGames(): GameStore {
    return (this.scratch ??= new GameStore(new Database()))
  }

  get openGame(): OpenGame {
    return this.game ?? refuse('no-game', 'No game is open.')
  }

  get zones(): Zones {
    return this.game?.demo ? DEFAULT_SETTINGS : this.settings.current
  }

  /** Where the open game is played, if it is part of an event. */
  get seat(): TournamentSeat | undefined {
    return this.game && !this.game.demo ? this.role.seatOf(this.game) : undefined
  }

  /** Changes the open game, and passes the change on to any event that it belongs to. */
  playing<T>(change: (session: Session) => T): T {
    const game = this.openGame
    if (this.seat?.remote)
      refuse('remote', 'This game is played at another computer. From here it can only be ruled on.')
    const result = change(game.session)
    if (!game.demo) this.role.played(game)
    return result
  }

  open(game: OpenGame | undefined): void {
    if (this.game?.demo) this.game.store.delete(this.game.key)
    this.game = game
  }

  view(): AppView {
    const { game, sighting, storageProblem } = this
    const latest = game && !game.demo ? undefined : this.games.unfinished()
    const unfinished = latest && !this.role.holds(latest.key) ? latest : undefined
    return {
      settings: this.settings.current,
      storageProblem,
      vision: this.vision.status,
      sighting,
      game: game && { ...game.view(this.zones), seat: this.seat },
      director: this.role.directorView(),
      station: this.role.tableClientView(),
      unfinished,
      sets: this.sets.list()
    }
  }

  close(): void {
    this.vision.stop()
    this.role.close()
    this.database.close()
  }
}
