import type { Zones } from '../../core/referee'
import type { GameView } from '../../protocol/view'
import { fingerprintOf } from '../store/chain'
import type { GameStore } from '../store/games'
import { Session } from './session'

/** A stored game in play: each of its events reaches the store before anything shows it. */
export class OpenGame {
  readonly session: Session
  /** What the camera learnt from a correction, and how many events the game then had. */
  learnt?: { events: number; text?: string }
  private eventsWhenFoundOver?: number

  constructor(
    readonly store: GameStore,
    readonly key: number,
    readonly demo = false
  ) {
    this.session = new Session(store.load(key), (event, state, photo) => store.append(key, event, state, photo))
  }

  readonly photo = (hash: string): Uint8Array | undefined => this.store.photo(this.key, hash)

  /** For a game that is opened from the store, and not begun now. */
  reopen(): this {
    if (this.session.state.phase === 'over') this.eventsWhenFoundOver = this.session.record.events.length
    return this
  }

  view(zones?: Zones): GameView {
    const events = this.session.record.events.length
    return {
      reopened: this.eventsWhenFoundOver === events,
      learnt: this.learnt?.events === events ? this.learnt.text : undefined,
      ...this.session.view(zones),
      key: this.key,
      demo: this.demo,
      fingerprint: fingerprintOf(this.store.hash(this.key))
    }
  }
}
