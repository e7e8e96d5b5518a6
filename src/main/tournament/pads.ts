import { isRemote, ON_PAPER, PAD, type Place } from '../../core/tournament/model'
import { roundTitle } from '../../core/tournament/tables'
import {
  MOST_PAD_REQUEST_BYTES,
  type PadAnswer,
  type PadGame,
  type PadItem,
  PadItems,
  type PadView
} from '../../protocol/tournament-pad'
import { attempt, Refusal } from '../../util/refusal'
import type { EventStream } from '../web/event-stream'
import type { Role, Visit } from '../web/guard'
import { newToken } from '../web/tokens'
import type { Appeals } from './appeals'
import type { Cards } from './cards'
import type { Director } from './director'
import { championsIfOver } from './event-view'
import { attemptToStore, type Inbox } from './inbox'
import { forPad, takeItem } from './pad-items'

/** A hall's phones can all seem to come from one address, behind a router of their own. */
const REQUESTS_A_SECOND = 100
/** A phone for each seat, and some that have dropped without a word. */
const MOST_PHONES_A_TABLE = 8

function whyNoGame(place: Place | undefined): string | undefined {
  if (!place) return undefined
  const { players, station } = place.table
  if (players.length < 2) return 'Nobody plays at this table in this round.'
  if (station === ON_PAPER) return 'The director has put this table on paper for this round.'
  return isRemote(station)
    ? "A computer keeps this table's score in this round."
    : "The director's computer keeps this table's score in this round."
}

/** The director's end of the score pads. A pad is known only by its card, which names a table. */
export class Pads {
  private readonly streams = new Map<number, EventStream[]>()
  private readonly shown = new Map<number, string>()
  private readonly run = newToken()
  private count = 0

  constructor(
    private readonly cards: Cards,
    private readonly director: Director,
    private readonly appeals: Appeals,
    private readonly inbox: Inbox,
    private readonly changed: () => void
  ) {}

  readonly role: Role = {
    page: 'pad.html',
    tokens: () => Object.fromEntries(this.cards.tokens.entries()),
    requestsASecond: REQUESTS_A_SECOND,
    routes: {
      'GET live': (visit) => this.follow(visit),
      'POST send': async (visit) => {
        const items = await visit.json(PadItems, MOST_PAD_REQUEST_BYTES)
        return this.inbox.store(() => this.take(Number(visit.holder), items))
      }
    }
  }

  isOnline(index: number): boolean {
    return Boolean(this.streams.get(index)?.length)
  }

  private follow(visit: Visit): void {
    const index = Number(visit.holder)
    this.claim(index)
    const [stream, others] = [visit.stream(), this.streams.get(index) ?? []]
    if (others.length >= MOST_PHONES_A_TABLE) others[0]?.close()
    this.streams.set(index, [...others, stream])
    stream.onClose(() => {
      this.streams.set(index, this.streams.get(index)?.filter((one) => one !== stream) ?? [])
      this.changed()
    })
    stream.send(this.view(index))
    this.changed()
  }

  /** A table that has been given nothing, and has not started, is its pad's. */
  claim(index: number): void {
    const { round, table } = this.director.placesInPlay()[index] ?? {}
    if (!table?.game || table.station !== undefined || table.result || this.director.tournament.ended) return
    if (!this.director.games.stepsOf(table.game)) this.director.assign(index, PAD, false, round)
  }

  take(index: number, items: PadItem[]): PadAnswer {
    this.changed()
    for (const [taken, item] of items.entries()) {
      const refusal = attemptToStore(() => takeItem(item, index, this.director, this.appeals))
      if (refusal instanceof Refusal) return { taken, refusal: refusal.message, view: this.view(index) }
    }
    return { taken: items.length, view: this.view(index) }
  }

  revoke(index: number): void {
    this.cards.replace(index)
    for (const stream of this.streams.get(index) ?? []) stream.close()
  }

  private gameAt(place: Place | undefined): PadGame | undefined {
    const game = place?.table.station === PAD && this.director.games.find(place.table.game)
    if (!game) return undefined
    const { id, setup, events } = game.session.record
    const { title, endsAt, life = 'seated' } = this.director.seatOf(place)
    const { players, slip, typed } = place.table
    const called = this.appeals.isCalling(id)
    return { id, title, players, setup, events: events.map(forPad), life, endsAt, slip, typed, called }
  }

  view(index: number): PadView {
    const { tournament } = this.director
    const place = this.director.placesInPlay()[index]
    const game = this.gameAt(place)
    const last = tournament.played.length - 1
    const waiting = tournament.played[last]?.began === undefined ? tournament.played[last]?.tables[index] : undefined
    const replaced = tournament.voided.some(
      (old) =>
        old.round === place?.round &&
        old.index === index &&
        old.table.station === PAD &&
        old.table.players.join() !== place.table.players.join()
    )
    const changedNote = 'The director has changed the players here. The earlier game no longer counts.'
    return {
      run: this.run,
      count: ++this.count,
      now: Date.now(),
      event: tournament.name,
      table: index + 1,
      game,
      note: game ? (replaced && game.life === 'seated' ? changedNote : undefined) : whyNoGame(place),
      next: waiting?.players.length ? { title: roundTitle(tournament, last), players: waiting.players } : undefined,
      champions: championsIfOver(tournament)
    }
  }

  /** Sends each table's view to its phones, if it has changed. */
  refresh(): void {
    for (const [index, streams] of this.streams) {
      if (!streams.length) continue
      attempt(() => this.claim(index))
      const view = this.view(index)
      const game = view.game && { ...view.game, setup: undefined, events: view.game.events.length }
      const gist = JSON.stringify({ ...view, game, count: 0, now: 0 })
      if (gist !== this.shown.get(index)) for (const stream of streams) stream.send(view)
      this.shown.set(index, gist)
    }
  }
}
