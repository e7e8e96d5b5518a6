import { randomUUID } from 'node:crypto'
import type { MqttClient } from 'mqtt'
import { MOST_MOVES } from '../../protocol/events'
import type { TableClientView, TournamentSeat } from '../../protocol/tournament'
import { sum } from '../../util/lists'
import { attempt, messageOf, Refusal, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import { canonical } from '../store/chain'
import type { Document } from '../store/document'
import {
  EVENTS_A_MESSAGE,
  FromDirector,
  type FromTable,
  MOST_CALL_PHOTO_BYTES,
  type Orders,
  type Ruling,
  topics
} from './messages'
import { openBroker } from './mqtt-link'
import { directorsOwnWords, FORMAT, MOST_MOVES_IN_FORMAT_1, withEnglish } from './older-peers'
import { seal, sharedKey, unseal } from './sealing'
import type { Surroundings } from './surroundings'
import type { TableClientRecord } from './table-record'

const HEARTBEAT_MS = 2000
/** Three heartbeats and a little, each of which the director answers. */
const ONLINE_MS = 7000

/** A table's side of a tournament. It plays on whatever happens, and sends whatever the director says it lacks. */
export class TableClient {
  readonly client: MqttClient
  private readonly key: Buffer
  private readonly heartbeat: NodeJS.Timeout
  private readonly games = new Map<string, OpenGame>()
  private orders?: Orders
  private heard = -Infinity
  /** How far each game has been sent since the last heartbeat. */
  private sent = new Map<string, number>()

  constructor(
    private readonly document: Document<TableClientRecord>,
    private readonly library: Library,
    private readonly changed: () => void,
    surroundings: Surroundings
  ) {
    const { url, identity, director } = this.record
    this.dropUnreadable(surroundings)
    this.key = sharedKey(identity, director) ?? refuse('damaged', "The director's key in the data file is damaged.")
    this.client = openBroker(url)
    this.client.on('connect', () => this.client.subscribe(topics.down(director, identity.id), () => this.beat()))
    this.client.on('message', (topic, sealed) => {
      try {
        this.receive(unseal(this.key, topic, sealed, FromDirector))
      } catch (error) {
        console.error(`The director's message could not be handled: ${messageOf(error)}`)
      }
    })
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS)
  }

  /** Opening each game also sets the limits that it is played under. */
  private dropUnreadable(surroundings: Surroundings): void {
    const { games, current, call } = this.record
    const whole = Object.entries(games).filter(([id]) => !(attempt(() => this.game(id)) instanceof Refusal))
    if (whole.length === Object.keys(games).length) return
    surroundings.damaged?.('A game of this table')
    const isWhole = (game: string | undefined): boolean => whole.some(([id]) => id === game)
    this.document.update({
      games: Object.fromEntries(whole),
      current: isWhole(current) ? current : undefined,
      call: isWhole(call?.game) ? call : undefined
    })
  }

  get record(): TableClientRecord {
    return this.document.value
  }

  get currentGame(): OpenGame | undefined {
    const { current } = this.record
    return current === undefined ? undefined : this.game(current)
  }

  holds(key: number): boolean {
    return Object.values(this.record.games).some((game) => game.key === key)
  }

  game(id: string): OpenGame {
    const game = this.games.get(id) ?? this.library.game(this.entry(id).key)
    this.games.set(id, game)
    game.session.mostMoves = this.record.directorFormat ? MOST_MOVES : MOST_MOVES_IN_FORMAT_1
    game.session.forOlderDirector = (this.record.directorFormat ?? 1) < FORMAT
    game.session.guardsRulings = true
    return game
  }

  private entry(id: string): TableClientRecord['games'][string] {
    return this.record.games[id] ?? refuse('no-game', 'That game was not played at this table.')
  }

  seatOf(id: string): TournamentSeat | undefined {
    const game = this.record.games[id]
    return game && { title: game.title, endsAt: game.endsAt, remote: false, ...game.seat }
  }

  private publish(message: FromTable): void {
    const topic = topics.up(this.record.director, this.record.identity.id)
    if (this.client.connected && !this.record.revoked) this.client.publish(topic, seal(this.key, topic, message))
  }

  private beat(): void {
    this.sent.clear()
    this.publish({ type: 'present', format: FORMAT, holding: this.record.current })
    this.flush()
    this.sendCall()
    this.changed()
  }

  private owed(): [id: string, received: number][] {
    return Object.entries(this.orders?.received ?? {}).filter(([id]) => id in this.record.games)
  }

  flush(): void {
    for (const [game, received] of this.owed()) {
      const from = Math.max(received, this.sent.get(game) ?? 0)
      const { session } = this.game(game)
      const events = session.record.events
        .slice(from, from + EVENTS_A_MESSAGE)
        .map((event, index) => withEnglish(event, from + index, session))
      if (!events.length) continue
      this.sent.set(game, from + events.length)
      this.publish({ type: 'events', game, from, events })
    }
  }

  call(game: string, seq: number): void {
    if (this.record.revoked || this.record.ended) refuse('no-event', 'The director can no longer hear this table.')
    if (!this.record.games[game]?.key || !this.game(game).session.record.events[seq])
      refuse('no-play', 'There is no step to call the director about.')
    this.document.update({ call: { id: randomUUID(), game, seq } })
    this.sendCall()
  }

  private sendCall(): void {
    const { call } = this.record
    if (!call) return
    const game = this.game(call.game)
    const hash = game.session.evidenceOf(call.seq)?.photo
    const photo = hash === undefined ? undefined : game.photo(hash)
    this.publish({ type: 'call', ...call, photo: photo && photo.length <= MOST_CALL_PHOTO_BYTES ? photo : undefined })
  }

  private receive(message: FromDirector | undefined): void {
    if (message?.type === 'refused' && message.reason === 'revoked') {
      if (!this.record.revoked) this.document.update({ revoked: true, call: undefined })
    } else if (message?.type === 'orders' && message.version > (this.orders?.version ?? this.record.version ?? 0)) {
      this.orders = message
      this.heard = performance.now()
      this.keep(message)
      if (this.record.call && message.callsHeard.includes(this.record.call.id))
        this.document.update({ call: undefined })
      for (const ruling of message.rulings) if (ruling.game in this.record.games) this.apply(ruling)
      this.flush()
    } else return
    this.changed()
  }

  /** Stores whatever in the orders must be known after a restart, if any of it is news. */
  private keep({ assignment, seats, champions, ended, format, version }: Orders): void {
    const isNew = assignment && !(assignment.id in this.record.games)
    const held = isNew ? { ...this.record.games, [assignment.id]: this.takeUp(assignment) } : this.record.games
    const games = Object.fromEntries(Object.entries(held).map(([id, game]) => [id, { ...game, seat: seats?.[id] }]))
    // Only a director that says which games count can send a table back to one.
    const current = assignment && (isNew || seats) ? assignment.id : this.record.current
    const news = { games, current, champions, ended, directorFormat: format }
    if (canonical({ ...this.record, ...news }) === canonical(this.record)) return
    this.document.update({ ...news, version })
    for (const id of Object.keys(games)) this.game(id)
    if (isNew && assignment.events?.length) this.beat()
  }

  private takeUp(assignment: NonNullable<Orders['assignment']>): TableClientRecord['games'][string] {
    const { id, started, setup, title, msLeft, events = [] } = assignment
    const key = this.library.store.add({ id, started, setup, events })
    this.library.store.setTournament(key, this.record.director)
    // Counted from now, since two computers' clocks may differ.
    return { key, title, endsAt: msLeft === undefined ? undefined : Date.now() + msLeft }
  }

  private apply({ id, game, changes, note }: Ruling): void {
    const { session } = this.game(game)
    if (session.record.events.some((event) => event.type === 'amend' && event.settles?.includes(id))) return
    const refusal = attempt(() => session.amend(changes, { note: directorsOwnWords(note), ruling: id }))
    if (refusal instanceof Refusal)
      this.publish({ type: 'cannot-apply', ruling: id, reason: refusal.message.slice(0, 1000) })
  }

  view(): TableClientView {
    const { name, event, current, call, champions, ended, revoked = false } = this.record
    const table = (id: string): TableClientView['table'] => {
      const { record, state } = this.game(id).session
      return {
        key: this.entry(id).key,
        title: this.entry(id).title,
        players: record.setup.players,
        over: state.phase === 'over',
        life: this.entry(id).seat?.life
      }
    }
    const received = this.orders ? this.owed() : current ? [[current, 0] as const] : []
    const calling = revoked || ended ? undefined : call ? 'sending' : this.orders?.callOpen ? 'heard' : undefined
    return {
      name,
      champions,
      ended,
      call: calling,
      event,
      revoked,
      online: !revoked && this.client.connected && performance.now() - this.heard < ONLINE_MS,
      unsent: sum(received.map(([id, count]) => Math.max(0, this.game(id).session.record.events.length - count))),
      waitingForRuling: calling !== undefined,
      table: current && (!this.orders || current in this.orders.received) ? table(current) : undefined
    }
  }

  /** So that the director gives this computer no more tables. */
  sayGoodbye(): void {
    clearInterval(this.heartbeat)
    this.client.removeAllListeners('message')
    this.publish({ type: 'leave' })
    for (const { session } of this.games.values())
      Object.assign(session, { guardsRulings: false, forOlderDirector: false, mostMoves: MOST_MOVES })
  }

  close(): void {
    clearInterval(this.heartbeat)
    this.client.removeAllListeners('message').end(true)
  }
}
