import { z } from 'zod'
import { gameOf } from '../../core/game'
import type { Change } from '../../core/log'
import { Refusal, refuse } from '../../util/refusal'
import type { Document } from '../store/document'
import { RateLimit } from '../web/rate-limit'
import { type Appeals, AppealsRecord } from './appeals'
import type { Director } from './director'
import { attemptToStore } from './inbox'
import { type JoinedComputers, JoinedRecord } from './joined-computers'
import { type FromDirector, FromTable, topics } from './messages'
import { MOST_MOVES_IN_FORMAT_1, withoutEnglish } from './older-peers'
import { ordersFor } from './orders'
import { newCode, newIdentity, seal, unseal } from './sealing'

export const MessagingRecord = z.object({
  ...JoinedRecord.shape,
  ...AppealsRecord.shape,
  /** Counts starts of the app, so that orders are newer after a restart whatever the clock says. */
  era: z.int()
})
export type MessagingRecord = z.infer<typeof MessagingRecord>

export function newMessagingRecord(): MessagingRecord {
  const identity = newIdentity()
  return { identity, code: newCode(identity.id), era: 0, stations: [], calls: [], rulings: [] }
}

/** Far above a table's pace, and enough for it to catch up on a whole game after an outage. */
const MESSAGES_IN_TEN_SECONDS = 500
const ORDERS_IN_AN_ERA = 2 ** 32

/** The director's end of the messages: it opens each one, hands it to whatever deals with it, and answers with orders. */
export class TableMessenger {
  /** Set while a server is running. */
  publish?: (topic: string, sealed: Buffer) => void
  private listening = true
  /** The game that each computer last said it has. */
  private readonly holding = new Map<string, string | undefined>()
  private readonly limits = new Map<string, RateLimit>()
  private ordersVersion: number

  constructor(
    document: Document<MessagingRecord>,
    private readonly director: Director,
    readonly computers: JoinedComputers,
    readonly appeals: Appeals,
    private readonly changed: () => void
  ) {
    document.update({ era: document.value.era + 1 })
    this.ordersVersion = document.value.era * ORDERS_IN_AN_ERA
  }

  private send(id: string, message: FromDirector, key = this.computers.keyFor(id)): void {
    const topic = topics.down(this.computers.directorId, id)
    if (key) this.publish?.(topic, seal(key, topic, message))
  }

  private withinLimit(id: string): boolean {
    const limit = this.limits.get(id) ?? new RateLimit(MESSAGES_IN_TEN_SECONDS, 10_000)
    this.limits.set(id, limit)
    return limit.take()
  }

  /** For the moment between an event's end and its server's. */
  stopListening(): void {
    this.listening = false
  }

  /** Returns the answer, which must not be sent until what it acknowledges is on the disk. */
  receive(id: string, sealed: Buffer): (() => void) | undefined {
    const key = this.listening && this.computers.keyFor(id)
    const message = key && unseal(key, topics.up(this.computers.directorId, id), sealed, FromTable)
    if (!message) return undefined
    const computer = this.computers.find(id)
    if (computer) {
      // Only a message that proves its sender counts against the limit, or anyone could use up a table's.
      if (!this.withinLimit(id)) return undefined
      if (computer.revoked) return () => this.send(id, { type: 'refused', reason: 'revoked' })
      this.handle(id, message)
    } else {
      if (message.type !== 'join') return undefined
      const reason = this.computers.admit(id, message.name, message.code, message.format)
      if (reason) return () => this.send(id, { type: 'refused', reason }, key)
    }
    this.computers.heardFrom(id)
    this.changed()
    return () => this.sendOrders(id)
  }

  private handle(id: string, message: FromTable): void {
    if ('game' in message && this.director.computerOf(message.game) !== id) return
    if ('game' in message && !this.director.games.find(message.game)) return
    if (message.type === 'present') {
      this.computers.noteFormat(id, message.format)
      this.holding.set(id, message.holding)
    } else if (message.type === 'leave') {
      this.computers.noteLeaving(id)
      this.appeals.closeFor(id)
    } else if (message.type === 'events') this.takeEvents(message)
    else if (message.type === 'call') this.appeals.takeCall(message)
    else if (message.type === 'cannot-apply') this.appeals.takeBack(id, message.ruling, message.reason)
  }

  /** Only the next event is ever taken, so a repeat or one out of order changes nothing. */
  private takeEvents({ game, from, events }: Extract<FromTable, { type: 'events' }>): void {
    const { session } = this.director.game(game)
    const held = session.record.events.length
    if (from > held) return
    for (const event of events.slice(held - from)) {
      if (attemptToStore(() => session.adopt(withoutEnglish(event))) instanceof Refusal) break
      this.appeals.noteEvent(game, event)
      if (this.director.placeOf(game)?.isVoid) this.appeals.noteVoidPlay(game)
    }
    this.director.review(game)
  }

  /** A computer writes the ruling into its game, and it comes back here as an event like any other. */
  rule(game: string, changes: Change[], note = ''): void {
    if (this.director.placeOf(game)?.isVoid)
      refuse('void', 'That game no longer counts, so a ruling would change nothing.')
    const computer = this.computers.find(this.director.computerOf(game))
    if (!computer || computer.revoked) return this.appeals.ruleHere(game, changes, note)
    const { needsFormat3 } = gameOf(this.director.tournament.setup)
    const older = 'That table runs an older Croupier, which cannot take'
    if (!computer.format && changes.some(({ moves }) => moves.length > MOST_MOVES_IN_FORMAT_1))
      refuse('too-many-moves', `${older} so many moves in one step.`)
    if (
      this.computers.isOlder(computer.id) &&
      changes.some(({ moves }) => moves.some((one) => needsFormat3?.move(one)))
    )
      refuse('older-table', `${older} typed points.`)
    this.appeals.addRuling(game, changes, note)
    this.sendOrders(computer.id)
  }

  revoke(id: string): void {
    this.computers.revoke(id)
    if (this.computers.find(id)) this.appeals.closeFor(id)
    if (this.computers.find(id)) this.send(id, { type: 'refused', reason: 'revoked' })
  }

  private sendOrders(id: string): void {
    this.ordersVersion++
    this.send(id, ordersFor(id, this.holding.get(id), this.ordersVersion, this.director, this.appeals))
  }

  sendOrdersToAll(): void {
    for (const id of this.computers.activeIds) this.sendOrders(id)
  }
}
