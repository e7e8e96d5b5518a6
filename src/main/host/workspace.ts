import type { Zones } from '../../core/referee'
import type { Example } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { TournamentSeat } from '../../protocol/tournament'
import type { AppView } from '../../protocol/view'
import { messageOf, refuse } from '../../util/refusal'
import { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Session } from '../play/session'
import { Database } from '../store/database'
import { GameStore } from '../store/games'
import { openData } from '../store/opening'
import { SettingsStore } from '../store/settings'
import { TaughtSetStore } from '../store/taught-sets'
import { DOCUMENTS } from '../store/tournament-log'
import { RecentReadings } from '../support/recent-readings'
import { Safekeeping } from '../support/safekeeping'
import type { Surroundings } from '../tournament/surroundings'
import { TournamentRole } from '../tournament/tournament-role'
import { Teacher } from './teacher'
import { type VisionProcess, VisionSupervisor } from './vision-supervisor'

/** The backup waits until the result is on the screen. */
const AFTER_THE_WIN_MS = 1500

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
  readonly safekeeping: Safekeeping
  readonly readings = new RecentReadings()
  /** The game that was open when the camera last read something. */
  lastWatched?: Session
  private latestSighting?: AppView['sighting']
  private closed = false
  /** Whichever window last asked to watch. Two cameras at once would look like endless throwing. */
  watcher?: object
  readonly storageProblem?: string
  private scratch?: GameStore

  constructor(
    readonly folder: string,
    spawnVision: () => VisionProcess,
    readonly changed: () => void
  ) {
    ;({ database: this.database, problem: this.storageProblem } = openData(folder))
    this.settings = new SettingsStore(this.database)
    this.games = new GameStore(this.database)
    this.library = new Library(this.games)
    this.safekeeping = new Safekeeping(folder, this.database, this.games)
    this.role = this.resumeRole()
    this.games.mayReplace = (key) => !this.role.holds(key)
    this.games.onReplaced = (key) => this.readAgain(key)
    this.sets = new TaughtSetStore(this.database)
    const examples = (): Example[] =>
      this.spared('The taught set', () => this.sets.examples(this.settings.current.taughtSet)) ?? []
    this.vision = new VisionSupervisor(spawnVision, examples, changed)
    // Damage is often met while a view is being made, so the next view waits for that one.
    this.database.damage.onChange = () => setImmediate(() => this.closed || changed())
    this.teacher = new Teacher(this.sets, this.settings, this.vision)
  }

  /** Gives undefined in place of a part that cannot be read, and names it, so that it takes nothing else with it. */
  private spared<T>(what: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      const [{ damage }, note] = [this.database, `${what} could not be read.`]
      if (!damage.has(note)) console.error(`${note} ${messageOf(error)}`)
      damage.note(note)
      return undefined
    }
  }

  private resumeRole(): TournamentRole {
    const { database, library, changed } = this
    const surroundings: Surroundings = {
      readPhoto: async (photo, pieces) => (await this.vision.call('readPhoto', photo, pieces)).reading,
      damaged: (what) => database.damage.note(`${what} is damaged.`)
    }
    const resume = (): TournamentRole => new TournamentRole(database, library, changed, surroundings)
    const role = this.spared('The event that was under way', resume)
    if (role) return role
    // Its records are put aside, and not deleted, so that the next event can be stored.
    for (const name of Object.values(DOCUMENTS))
      database.run("UPDATE OR REPLACE documents SET name = 'damaged ' || name WHERE name = ?", name)
    return resume()
  }

  private readAgain(key: number): void {
    this.library.forget(key)
    if (this.game?.key === key && !this.game.demo) this.game = this.library.game(key)
  }

  get sighting(): AppView['sighting'] {
    return this.latestSighting
  }

  set sighting(sighting: AppView['sighting']) {
    this.latestSighting = sighting
    if (!sighting) return
    this.readings.add(sighting)
    this.lastWatched = this.game?.session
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
    const before = game.session.state
    const result = change(game.session)
    if (game.demo) return result
    this.role.played(game)
    if (before.phase !== 'over' && game.session.state.phase === 'over')
      setTimeout(() => this.closed || this.safekeeping.backUpIfChanged(), AFTER_THE_WIN_MS).unref()
    return result
  }

  open(game: OpenGame | undefined): void {
    if (this.game?.demo) this.game.store.delete(this.game.key)
    this.game = game
  }

  view(): AppView {
    const { game, sighting, storageProblem } = this
    const latest = game && !game.demo ? undefined : this.spared('The last game', () => this.games.unfinished())
    const unfinished = latest && !this.role.holds(latest.key) ? latest : undefined
    return {
      settings: this.settings.current,
      storageProblem,
      vision: this.vision.status,
      sighting,
      game: game && { ...game.view(this.zones), seat: this.seat },
      director: this.spared('The event', () => this.role.directorView()),
      station: this.spared('The event', () => this.role.tableClientView()),
      unfinished,
      sets: this.spared('The list of taught sets', () => this.sets.list()) ?? [],
      damage: this.safekeeping.view()
    }
  }

  close(): void {
    this.closed = true
    this.vision.stop()
    this.role.close()
    this.safekeeping.backUpIfChanged(0)
    this.database.close()
  }
}
