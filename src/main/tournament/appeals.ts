import { randomBytes } from 'node:crypto'
import type { Change } from '../../core/log'
import type { StoredEvent } from '../../protocol/events'
import type { DirectorView } from '../../protocol/tournament'
import { refuse } from '../../util/refusal'
import { sha256 } from '../store/chain'
import type { Document } from '../store/document'
import type { Director } from './director'
import { type FromTable, MOST_CALLS_HEARD, MOST_RULINGS, type Orders, type Ruling } from './messages'
import { signedNote } from './older-peers'

interface Call {
  id: string
  game: string
  seq: number
  open: boolean
  /** Why the table could not apply the ruling. */
  problem?: string
}

export interface AppealsRecord {
  calls: Call[]
  /** Sent, and not yet back as an event of the game. */
  rulings: Ruling[]
}

/** Closed calls are kept only so that one sent again is known. */
const CALLS_KEPT = 2000
/** Starts a ruling's id, and cannot start a call's, which is a UUID. */
const RULING_MARK = 'r'

/** Tables' calls for the director, and the rulings that answer them. */
export class Appeals {
  constructor(
    private readonly document: Pick<Document<AppealsRecord>, 'value' | 'update'>,
    private readonly director: Director
  ) {}

  private pendingFor(game: string): Ruling | undefined {
    return this.document.value.rulings.find((ruling) => ruling.game === game)
  }

  takeCall({ id, game, seq, photo }: Extract<FromTable, { type: 'call' }>): void {
    const { calls } = this.document.value
    const copy = this.director.game(game)
    const { events } = copy.session.record
    if (calls.some((call) => call.id === id) || !events[seq]) return
    const hash = photo && sha256(photo)
    if (hash && events.some((event) => 'evidence' in event && event.evidence?.photo === hash))
      copy.store.addPhoto(copy.key, hash, photo)
    const earlier = calls.map((call) => (call.game === game ? { ...call, open: false } : call))
    this.document.update({ calls: [...earlier.slice(-CALLS_KEPT), { id, game, seq, open: true }] })
  }

  addRuling(game: string, changes: Change[], note: string): void {
    if (this.pendingFor(game)) refuse('pending', 'The table has not yet received your last ruling.')
    const ruling = { id: RULING_MARK + randomBytes(8).toString('hex'), game, changes, note: signedNote(note) }
    this.document.update({ rulings: [...this.document.value.rulings, ruling] })
  }

  /** Closes the call, if this event of the game is its ruling. */
  noteEvent(game: string, event: StoredEvent): void {
    const ruling = this.pendingFor(game)
    if (ruling && event.type === 'amend' && event.settles?.includes(ruling.id))
      this.finish(ruling, this.document.value.calls)
  }

  /** Play has moved on, and the ruling no longer fits. A call stays open, or is opened, to tell the director so. */
  takeBack(computer: string, rulingId: string, problem: string): void {
    const { calls, rulings } = this.document.value
    const ruling = rulings.find(({ id, game }) => id === rulingId && this.director.computerOf(game) === computer)
    if (!ruling) return
    const { id, game, changes } = ruling
    const called = calls.some((call) => call.open && call.game === game)
    this.finish(ruling, called ? calls : [...calls, { id, game, seq: changes[0]?.seq ?? 0, open: true }], problem)
  }

  private finish(ruling: Ruling, calls: Call[], problem?: string): void {
    this.document.update({
      calls: calls.map((call) =>
        call.game === ruling.game && call.open ? { ...call, open: Boolean(problem), problem } : call
      ),
      rulings: this.document.value.rulings.filter((one) => one !== ruling)
    })
  }

  ordersAbout(games: readonly string[]): Pick<Orders, 'callsHeard' | 'callOpen' | 'rulings'> {
    const calls = this.document.value.calls.filter(({ game }) => games.includes(game))
    return {
      callsHeard: calls
        .map(({ id }) => id)
        .filter((id) => !id.startsWith(RULING_MARK))
        .slice(-MOST_CALLS_HEARD),
      callOpen: calls.some(({ open }) => open),
      rulings: this.document.value.rulings.filter(({ game }) => games.includes(game)).slice(0, MOST_RULINGS)
    }
  }

  private stateInWords({ game, problem }: Call): string {
    if (this.pendingFor(game)) return 'Your ruling is on its way'
    return problem ? `Your ruling no longer fits: ${problem}` : 'Calls the director'
  }

  view(): DirectorView['calls'] {
    return this.document.value.calls.flatMap((call) => {
      const { game, seq, open } = call
      const place = open && this.director.placeOf(game)
      if (!place) return []
      return [
        {
          game,
          key: this.director.game(game).key,
          seq,
          table: this.director.seatOf(place).title,
          state: this.stateInWords(call)
        }
      ]
    })
  }
}
