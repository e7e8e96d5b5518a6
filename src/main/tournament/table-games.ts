import type { GameRecord } from '../../protocol/events'
import { attempt, Refusal, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'

/** An event's games in the director's store. One that cannot be read is done without. */
export class TableGames {
  readonly keys: Record<string, number> = {}
  readonly unreadable = new Set<string>()
  /** Held so that they stay folded in memory. */
  private readonly open = new Map<string, OpenGame>()
  private readonly markedVoid = new Map<string, boolean>()

  constructor(
    private readonly event: string,
    private readonly library: Library
  ) {}

  /** For a game that is stored already. */
  take(id: string, isVoid: boolean): void {
    const key = this.library.store.keyOf(id)
    if (key === undefined) this.unreadable.add(id)
    else this.keys[id] = key
    this.markedVoid.set(id, isVoid)
  }

  add(record: GameRecord): void {
    this.keys[record.id] = this.library.store.add(record)
    this.mark(record.id, false)
  }

  mark(id: string, isVoid: boolean): void {
    const key = this.keys[id]
    if (key === undefined || this.markedVoid.get(id) === isVoid) return
    this.library.store.setTournament(key, this.event, isVoid)
    this.markedVoid.set(id, isVoid)
  }

  find(id: string | undefined): OpenGame | undefined {
    const key = this.keys[id ?? '']
    if (id === undefined || key === undefined || this.unreadable.has(id)) return undefined
    const game = this.open.get(id) ?? attempt(() => this.library.game(key))
    if (game instanceof Refusal) return void this.unreadable.add(id)
    this.open.set(id, game)
    return game
  }

  get(id: string): OpenGame {
    return this.find(id) ?? refuse('no-game', 'That game is not part of this event, or cannot be read.')
  }

  stepsOf(id: string | undefined): number {
    return this.find(id)?.session.record.events.length ?? 0
  }

  forget(id: string): void {
    this.open.delete(id)
    this.library.forget(this.keys[id] ?? 0)
  }

  /** Lets those that are no longer in play be collected. */
  release(): void {
    this.open.clear()
  }
}
