import type { Sighting } from '../../protocol/reading'
import type { View } from '../../protocol/view'
import { attempt, Refusal, refuse } from '../../rules/refusal'
import { Database } from '../store/database'
import { GameStore } from '../store/games'
import { SettingsStore } from '../store/settings'
import { TaughtSetStore } from '../store/taught-sets'
import type { OpenGame } from './open-game'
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
  readonly settings: SettingsStore
  readonly sets: TaughtSetStore
  readonly vision: VisionSupervisor
  readonly teacher: Teacher
  readonly database: Database
  game?: OpenGame
  sighting?: Sighting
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
    if (opened instanceof Refusal) this.storageProblem = `${opened.message} Until then you can play, but nothing is saved.`
    ;({ database: this.database, settings: this.settings } = opened instanceof Refusal ? openStores() : opened)
    this.games = new GameStore(this.database)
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

  open(game: OpenGame | undefined): void {
    if (this.game?.demo) this.game.store.delete(this.game.key)
    this.game = game
  }

  view(): View {
    const { game, sighting, storageProblem } = this
    const unfinished = game && !game.demo ? undefined : this.games.unfinished()
    return { settings: this.settings.current, storageProblem, vision: this.vision.status, sighting, game: game?.view(), unfinished, sets: this.sets.list() }
  }

  close(): void {
    this.vision.stop()
    this.database.close()
  }
}
