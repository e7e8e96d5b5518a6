import type { Zones } from '../../core/referee'
import type { GameView } from '../../protocol/view'
import { fingerprintOf } from '../store/chain'
import type { GameStore } from '../store/games'
import { Session } from './session'

/** A stored game in play: each of its events reaches the store before anything shows it. */
export class OpenGame {
  readonly session: Session

  constructor(
    readonly store: GameStore,
    readonly key: number,
    readonly demo = false
  ) {
    this.session = new Session(store.load(key), (event, state, photo) => store.append(key, event, state, photo))
  }

  readonly photo = (hash: string): Uint8Array | undefined => this.store.photo(this.key, hash)

  view(zones?: Zones): GameView {
    return {
      ...this.session.view(zones),
      key: this.key,
      demo: this.demo,
      fingerprint: fingerprintOf(this.store.hash(this.key))
    }
  }
}
