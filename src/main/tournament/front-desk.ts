import { randomBytes } from 'node:crypto'
import type { Change } from '../../core/log'
import type { DirectorView } from '../../protocol/tournament'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { sha256 } from '../store/chain'
import type { Document } from '../store/document'
import type { Director } from './director'
import { type FromDirector, FromTable, type Orders, type Ruling, topics } from './messages'
import { FORMAT, MOST_MOVES_IN_FORMAT_1, signedNote, withoutEnglish } from './older-peers'
import { RateLimit } from './rate-limit'
import { type Identity, newCode, newIdentity, seal, sharedKey, tidyCode, unseal } from './sealing'

export interface DeskRecord {
  identity: Identity
  code: string
  /** Counts starts of the app, so that orders are newer after a restart whatever the clock says. */
  era: number
  stations: { id: string; name: string; revoked: boolean; format?: number }[]
  calls: { id: string; game: string; seq: number; open: boolean; problem?: string }[]
  rulings: Ruling[]
}

const MOST_STATIONS = 300
const WRONG_CODES_A_MINUTE = 10
const ONLINE_MS = 12_000

export function newDeskRecord(): DeskRecord {
  const identity = newIdentity()
  return { identity, code: newCode(identity.id), era: 0, stations: [], calls: [], rulings: [] }
}

/** The director's side of the talk with the tables: who may join, whose events count, calls and rulings. */
export class FrontDesk {
  send?: (topic: string, sealed: Buffer) => void
  private readonly known = new Map<string, { key: Buffer; limit: RateLimit; heard: number }>()
  private readonly guesses = new RateLimit(WRONG_CODES_A_MINUTE, 60_000)
  private readonly strangers = new RateLimit(400, 2000)
  private sent = 0

  constructor(
    private readonly document: Document<DeskRecord>,
    private readonly director: Director,
    private readonly changed: () => void
  ) {
    this.update({ era: this.record.era + 1 })
  }

  get record(): DeskRecord {
    return this.document.value!
  }

  get stations(): DeskRecord['stations'] {
    return this.record.stations.filter(({ revoked }) => !revoked)
  }

  private update(change: Partial<DeskRecord>): void {
    this.document.set({ ...this.record, ...change })
  }

  private contact(id: string): { key: Buffer; limit: RateLimit; heard: number } {
    if (!this.known.has(id))
      this.known.set(id, {
        key: sharedKey(this.record.identity, id)!,
        limit: new RateLimit(500, 10_000),
        heard: -Infinity
      })
    return this.known.get(id)!
  }

  private reply(id: string, key: Buffer, message: FromDirector): void {
    const topic = topics.down(this.record.identity.id, id)
    this.send?.(topic, seal(key, topic, message))
  }

  receive(id: string, sealed: Buffer): void {
    const topic = topics.up(this.record.identity.id, id)
    const station = this.record.stations.find((one) => one.id === id)
    if (!station) return this.admit(id, topic, sealed)
    const contact = this.contact(id)
    // Only a message that proves its sender counts against the limit, or anyone could use up a table's.
    const message = unseal(contact.key, topic, sealed, FromTable)
    if (!message || !contact.limit.take()) return
    if (station.revoked) return this.reply(id, contact.key, { type: 'refused', reason: 'revoked' })
    contact.heard = performance.now()
    if (message.type === 'present' && message.format !== station.format)
      this.update({
        stations: this.record.stations.map((one) => (one === station ? { ...one, format: message.format } : one))
      })
    if (message.type === 'cannot-apply') this.takeBack(id, message.ruling, message.reason)
    else if ('game' in message && this.director.placeOf(message.game)?.table.station === id) {
      if (message.type === 'events') this.takeEvents(message)
      else this.takeCall(message)
    }
    this.sendOrders(id)
    this.changed()
  }

  private admit(id: string, topic: string, sealed: Buffer): void {
    const key = this.strangers.take() ? sharedKey(this.record.identity, id) : undefined
    const message = key && unseal(key, topic, sealed, FromTable)
    if (!key || message?.type !== 'join') return
    // Checked before the code, or a flood of guesses would still learn which one was right.
    if (this.guesses.exhausted) return this.reply(id, key, { type: 'refused', reason: 'too-fast' })
    if (tidyCode(message.code) !== this.record.code) {
      this.guesses.take()
      return this.reply(id, key, { type: 'refused', reason: 'code' })
    }
    if (this.record.stations.length >= MOST_STATIONS) return this.reply(id, key, { type: 'refused', reason: 'full' })
    this.update({ stations: [...this.record.stations, { id, name: message.name, revoked: false }] })
    this.contact(id).heard = performance.now()
    this.sendOrders(id)
    this.changed()
  }

  /** Only the next event is ever taken, so a repeat or one out of order changes nothing. */
  private takeEvents({ game, from, events }: Extract<FromTable, { type: 'events' }>): void {
    const { session } = this.director.game(game)
    const held = session.record.events.length
    if (from > held) return
    for (const event of events.slice(held - from)) {
      const refusal = attempt(() => session.adopt(withoutEnglish(event)))
      if (refusal instanceof Refusal) break
      const applied =
        event.type === 'amend' &&
        this.record.rulings.find((ruling) => ruling.game === game && event.settles?.includes(ruling.id))
      if (applied) this.closeCall(applied)
    }
    this.director.review(game)
  }

  private takeCall({ id, game, seq, photo }: Extract<FromTable, { type: 'call' }>): void {
    const copy = this.director.game(game)
    const { events } = copy.session.record
    if (this.record.calls.some((call) => call.id === id) || !events[seq]) return
    const hash = photo && sha256(photo)
    if (hash && events.some((event) => 'evidence' in event && event.evidence?.photo === hash))
      copy.store.addPhoto(copy.key, hash, photo)
    const others = this.record.calls.map((call) => (call.game === game ? { ...call, open: false } : call))
    this.update({ calls: [...others.slice(-2000), { id, game, seq, open: true }] })
  }

  private closeCall(ruling: Ruling, problem?: string): void {
    const calls = this.record.calls.map((call) =>
      call.game === ruling.game && call.open ? { ...call, open: Boolean(problem), problem } : call
    )
    this.update({ calls, rulings: this.record.rulings.filter((one) => one !== ruling) })
  }

  private takeBack(station: string, id: string, reason: string): void {
    const ruling = this.record.rulings.find(
      (one) => one.id === id && this.director.placeOf(one.game)?.table.station === station
    )
    if (!ruling) return
    if (!this.record.calls.some(({ game, open }) => open && game === ruling.game))
      this.update({
        calls: [...this.record.calls, { id: ruling.id, game: ruling.game, seq: ruling.changes[0]!.seq, open: true }]
      })
    this.closeCall(ruling, reason)
  }

  /** The table writes the ruling into its game, and it comes back here as an event like any other. */
  rule(game: string, changes: Change[], note = ''): void {
    if (this.record.rulings.some((ruling) => ruling.game === game))
      refuse('pending', 'The table has not yet received your last ruling.')
    const table = this.stations.find(({ id }) => id === this.director.placeOf(game)?.table.station)
    if (!table?.format && changes.some(({ moves }) => moves.length > MOST_MOVES_IN_FORMAT_1))
      refuse('too-many-moves', 'That table runs an older Croupier, which cannot take so many moves in one step.')
    this.update({
      rulings: [
        ...this.record.rulings,
        {
          id: `r${randomBytes(8).toString('hex')}`,
          game,
          changes,
          note: signedNote(note)
        }
      ]
    })
    this.sendOrders(this.director.placeOf(game)!.table.station!)
  }

  /** The code changes too, or the same computer could simply join again. */
  revoke(id: string): void {
    this.update({
      stations: this.record.stations.map((one) => (one.id === id ? { ...one, revoked: true } : one)),
      code: newCode(this.record.identity.id)
    })
    if (this.record.stations.some((one) => one.id === id))
      this.reply(id, this.contact(id).key, { type: 'refused', reason: 'revoked' })
  }

  sendOrders(id: string): void {
    if (!this.stations.some((one) => one.id === id)) return
    const { director, record } = this
    const places = director.places().filter(({ table }) => table.station === id && table.game)
    const games = places.map(({ table }) => table.game!)
    const current = places
      .filter(({ round }) => round === places.at(-1)!.round)
      .sort((a, b) => Number(Boolean(a.table.result)) - Number(Boolean(b.table.result)))[0]
    const assignment = (): Orders['assignment'] => {
      const [{ title, endsAt }, { id, started, setup }] = [
        director.seatOf(current!),
        director.game(current!.table.game!).session.record
      ]
      return { id, started, setup, title, msLeft: endsAt && endsAt - Date.now() }
    }
    const calls = record.calls.filter(({ game }) => games.includes(game))
    this.reply(id, this.contact(id).key, {
      type: 'orders',
      format: FORMAT,
      version: record.era * 2 ** 32 + ++this.sent,
      event: director.tournament.name,
      assignment: current && assignment(),
      received: Object.fromEntries(games.map((game) => [game, director.game(game).session.record.events.length])),
      callsHeard: calls
        .map((call) => call.id)
        .filter((one) => !one.startsWith('r'))
        .slice(-100),
      callOpen: calls.some(({ open }) => open),
      rulings: record.rulings.filter(({ game }) => games.includes(game)).slice(0, 20)
    })
  }

  view(): Pick<DirectorView, 'stations' | 'calls'> {
    const calls = this.record.calls.flatMap(({ game, seq, open, problem }) => {
      const place = open && this.director.placeOf(game)
      const state = this.record.rulings.some((ruling) => ruling.game === game)
        ? 'Your ruling is on its way'
        : problem
          ? `Your ruling no longer fits: ${problem}`
          : 'Calls the director'
      return place
        ? [{ game, key: this.director.game(game).key, seq, table: this.director.seatOf(place).title, state }]
        : []
    })
    return {
      calls,
      stations: this.stations.map(({ id, name }) => ({
        id,
        name,
        online: performance.now() - this.contact(id).heard < ONLINE_MS
      }))
    }
  }
}
