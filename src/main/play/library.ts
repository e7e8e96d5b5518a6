import type { GameStore } from '../store/games'
import { OpenGame } from './open-game'

/** Hands out each stored game as one object, so that the screen and the network never hold two versions of it. */
export class Library {
  private readonly open = new Map<number, WeakRef<OpenGame>>()

  constructor(readonly store: GameStore) {}

  game(key: number): OpenGame {
    const game = this.open.get(key)?.deref() ?? new OpenGame(this.store, key)
    this.open.set(key, new WeakRef(game))
    return game
  }

  /** The stored game has changed behind its back, so the next to ask gets it afresh. */
  forget(key: number): void {
    this.open.delete(key)
  }

  delete(key: number): void {
    this.store.delete(key)
    this.open.delete(key)
  }
}
