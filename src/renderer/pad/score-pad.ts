import { gameOf } from '../../core/game'
import { type GameEvent, prepare } from '../../core/log'
import { canCallTime, scoresBySeat } from '../../core/tournament/game-facts'
import type { Scores } from '../../core/tournament/model'
import { scoresInWords } from '../../core/tournament/problems'
import { ITEMS_A_REQUEST, type PadAnswer, PadItem, type PadView } from '../../protocol/tournament-pad'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { type LocalGame, localGame } from './local-game'

/** An item, with the words that a person would need if it never arrived. */
interface Waiting {
  item: PadItem
  title: string
  said: string
}

export interface PadRecord {
  view?: PadView
  /** How far the director's clock is ahead of this phone's. */
  ahead: number
  outbox: Waiting[]
  refused: { title: string; reason: string; lines: string[] }[]
}

export const BLANK_PAD: PadRecord = { ahead: 0, outbox: [], refused: [] }

export interface PadStorage {
  load(): PadRecord | undefined
  save(record: PadRecord): void
}

type Unnamed<T> = T extends unknown ? Omit<T, 'id' | 'game'> : never

/** `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('')

/** A table's score pad. All that is entered is stored first, then sent in order until the director has answered it. */
export class ScorePad {
  private sending = false

  constructor(
    private readonly storage: PadStorage,
    private readonly post: (items: PadItem[]) => Promise<PadAnswer>
  ) {}

  /** Read afresh each time, since the same card may be open in two tabs. */
  get record(): PadRecord {
    return this.storage.load() ?? BLANK_PAD
  }

  get game(): LocalGame | undefined {
    const { view, outbox } = this.record
    return (
      view?.game &&
      localGame(
        view.game,
        outbox.map(({ item }) => item)
      )
    )
  }

  private get openGame(): LocalGame {
    const game = this.game ?? refuse('no-game', 'This table has no game.')
    return game.signed ? refuse('confirmed', 'This result has been confirmed. Call the director to change it.') : game
  }

  private withView(view: PadView): PadRecord {
    const { record } = this
    const isOld = record.view?.run === view.run && record.view.count >= view.count
    // The rules remember their scoring for each set-up that they are given, so a game keeps its first.
    const held = record.view?.game
    const game = held && held.id === view.game?.id ? { ...view.game, setup: held.setup } : view.game
    return isOld ? record : { ...record, view: { ...view, game }, ahead: view.now - Date.now() }
  }

  show(view: PadView): void {
    this.storage.save(this.withView(view))
  }

  private add({ id: game, title }: LocalGame, fields: Unnamed<PadItem>, said: string): void {
    const item =
      PadItem.safeParse({ ...fields, id: newId(), game }).data ?? refuse('item', 'That is more than a pad can send.')
    this.storage.save({ ...this.record, outbox: [...this.record.outbox, { item, title, said }] })
    void this.send()
  }

  make(event: GameEvent): void {
    const game = this.openGame
    const { log, events, setup, players } = game
    if (game.slip) refuse('slip', 'The final scores have been entered. Take them back to play on.')
    const rulings = log.standing.flatMap((seq) => {
      const earlier = events[seq]
      return earlier?.type === 'amend' && earlier.by ? [{ seq, changes: earlier.changes }] : []
    })
    const isRuledOn = (at: number): boolean => rulings.some(({ changes }) => changes.some(({ seq }) => seq === at))
    if (
      (event.type === 'undo' && rulings.some(({ seq }) => seq === log.standing.at(-1))) ||
      (event.type === 'amend' && event.changes.some(({ seq }) => isRuledOn(seq)))
    )
      refuse('ruled', 'The director has ruled on that, and only the director can change it. Call the director.')
    const { state } = prepare(log, events, event)
    const step = event.type === 'play' ? event.moves.map(gameOf(setup).notation.print).join(', ') : event.type
    this.add(
      game,
      { type: 'event', seq: events.length, event },
      `${step}: ${scoresInWords(players, scoresBySeat(setup, state))}`
    )
  }

  /** With none, it takes back those that were entered. */
  enterScores(scores: Scores | undefined): void {
    const game = this.openGame
    if (scores?.every((score) => score === null)) refuse('result', 'Give a score for each player who finished.')
    const said = scores ? `Final scores: ${scoresInWords(game.players, scores)}` : 'Final scores taken back'
    this.add(game, { type: 'slip', scores }, said)
  }

  confirm(keeper: string, by: string): void {
    const game = this.openGame
    const scores = game.scores ?? refuse('no-result', 'There are no scores to confirm yet.')
    this.add(game, { type: 'confirm', scores, keeper, by }, `${by} confirms ${scoresInWords(game.players, scores)}`)
  }

  /** `photo` is a JPEG in base64. */
  call(photo?: string): void {
    this.add(
      this.game ?? refuse('no-game', 'This table has no game.'),
      { type: 'call', photo },
      'A call for the director'
    )
  }

  callTimeIfDue(): void {
    const { view, ahead } = this.record
    if (Date.now() + ahead < (view?.game?.endsAt ?? Infinity)) return
    const { game } = this
    if (game?.events.length && canCallTime(game.log.state, game.log.plays, game.events))
      attempt(() => this.make({ type: 'play', moves: [{ type: 'time' }] }))
  }

  dismissRefused(): void {
    this.storage.save({ ...this.record, refused: [] })
  }

  private take(sent: PadItem[], { taken, refusal, view }: PadAnswer): void {
    const record = this.withView(view)
    const arrived = new Set(sent.slice(0, taken).map(({ id }) => id))
    const left = record.outbox.filter(({ item }) => !arrived.has(item.id))
    const first = left.find(({ item }) => item.id === sent[taken]?.id)
    if (!refusal || !first) return this.storage.save({ ...record, outbox: left })
    // Whatever was played after a refused step was built on it.
    const goesWithIt = ({ item }: Waiting): boolean =>
      item === first.item || (item.game === first.item.game && item.type !== 'call' && first.item.type !== 'call')
    const lines = left.filter(goesWithIt).map(({ said }) => said)
    this.storage.save({
      ...record,
      outbox: left.filter((one) => !goesWithIt(one)),
      refused: [...record.refused, { title: first.title, reason: refusal, lines }]
    })
  }

  /** Sends until nothing is left or the link fails. Call it again from time to time. */
  async send(): Promise<void> {
    if (this.sending) return
    this.sending = true
    try {
      while (this.record.outbox.length) {
        const items = this.record.outbox.slice(0, ITEMS_A_REQUEST).map(({ item }) => item)
        // A request has room for one photo.
        const sent = items.slice(0, items.findIndex(({ type }) => type === 'call') + 1 || undefined)
        this.take(sent, await this.post(sent))
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    } finally {
      this.sending = false
    }
  }
}
