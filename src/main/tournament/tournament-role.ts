import { setTimeout as pause } from 'node:timers/promises'
import type { Change } from '../../core/log'
import type { Plan } from '../../core/tournament/model'
import type { DirectorView, TableClientView, TournamentSeat } from '../../protocol/tournament'
import { attempt, Refusal, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { DOCUMENTS, TournamentLogs } from '../store/tournament-log'
import { Directing } from './directing'
import { join } from './joining'
import { storedEvent } from './past-events'
import { callTimeIfDue } from './round-clock'
import { directedEvent, forgetRole, storeAsDirected, storeNewTournament } from './stored-role'
import { readDocument, type Surroundings } from './surroundings'
import { TableClient } from './table-client'
import { TableClientRecord } from './table-record'

/** A hundred tables change things faster than any screen needs, so changes are gathered for this long. */
const REFRESH_MS = 40
const CLOCK_MS = 1000
/** Time for a last message to cross a hall's network. */
const FAREWELL_MS = 400

/** This computer's part in a tournament: its director, one of its tables, or none. It survives a restart. */
export class TournamentRole {
  private role?: Directing | TableClient
  /** One that has been left, while its last message goes out. */
  private leaving?: Directing | TableClient
  private refresh?: NodeJS.Timeout
  private closed = false
  private readonly clock = setInterval(() => this.watchClock(), CLOCK_MS)

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly onChange: () => void,
    readonly surroundings: Surroundings = {}
  ) {
    const refusal = attempt(() => this.resume())
    if (refusal instanceof Refusal) surroundings.damaged?.(`This computer's part in an event (${refusal.message})`)
  }

  private resume(): void {
    const { database, library, changed, surroundings } = this
    this.finishLeaving()
    const joined = readDocument(database, DOCUMENTS.tableClient, TableClientRecord, surroundings, "This table's place")
    const directed = joined ? undefined : directedEvent(database, library.store, surroundings)
    this.role = joined
      ? new TableClient(joined, library, changed, surroundings)
      : directed && new Directing(directed, database, library, surroundings, changed)
  }

  private readonly changed = (): void => {
    this.refresh ??= setTimeout(() => {
      this.refresh = undefined
      if (this.closed) return
      if (this.role instanceof Directing) this.role.refreshPages()
      this.onChange()
    }, REFRESH_MS)
  }

  get directing(): Directing {
    return this.role instanceof Directing ? this.role : refuse('no-event', 'This computer is not directing an event.')
  }

  get tableClient(): TableClient {
    return this.role instanceof TableClient ? this.role : refuse('no-event', 'This table has not joined an event.')
  }

  /** The id of the event that this computer is directing. */
  get directedId(): string | undefined {
    return this.role instanceof Directing ? this.role.director.log.id : undefined
  }

  private refuseIfBusy(): void {
    if (this.role) refuse('in-event', 'This computer is already part of an event.')
  }

  create(plan: Plan): void {
    this.refuseIfBusy()
    storeNewTournament(this.database, plan)
    this.resume()
  }

  /** Takes up an event that was imported before it had ended. Its computers must join again. */
  carryOn(id: string): void {
    this.refuseIfBusy()
    if (storedEvent(new TournamentLogs(this.database), id).tournament.ended) refuse('over', 'That event has ended.')
    storeAsDirected(this.database, id)
    this.resume()
  }

  async join(address: string, code: string, name: string): Promise<void> {
    this.refuseIfBusy()
    const membership = await join(address, code, name)
    this.refuseIfBusy()
    Document.create<TableClientRecord>(this.database, DOCUMENTS.tableClient, { ...membership, games: {} })
    this.resume()
  }

  stopServer(): void {
    if (this.role instanceof Directing) this.role.stopServer()
  }

  /** Ends the tournament, or this table's part in it, and settles once the others have been told. History keeps it. */
  leave(): Promise<void> {
    const { role } = this
    if (role instanceof Directing) {
      const { log } = role.director
      if (log.tournament.players.length) log.record({ type: 'end', time: Date.now() })
      else new TournamentLogs(this.database).delete(log.id)
      role.announce()
      role.refreshPages()
      role.messenger.stopListening()
    } else role?.sayGoodbye()
    forgetRole(this.database)
    this.finishLeaving()
    this.leaving = role
    this.role = undefined
    const someoneListens = role instanceof Directing ? role.view().hosting : role?.client.connected
    return pause(someoneListens ? FAREWELL_MS : 0).then(() => {
      if (this.leaving === role) this.finishLeaving()
    })
  }

  private finishLeaving(): void {
    this.leaving?.close()
    this.leaving = undefined
  }

  holds(key: number): boolean {
    return this.role instanceof Directing ? this.role.director.holds(key) : Boolean(this.role?.holds(key))
  }

  seatOf({ session, key }: OpenGame): TournamentSeat | undefined {
    if (!this.holds(key)) return undefined
    if (!(this.role instanceof Directing)) return this.role?.seatOf(session.record.id)
    const place = this.role.director.placeOf(session.record.id)
    return place && this.role.director.seatOf(place)
  }

  /** The director's ruling on a game that is played at another computer, or on a pad. */
  rule({ session }: OpenGame, changes: Change[], note?: string): void {
    this.directing.rule(session.record.id, changes, note)
  }

  /** Call this after anything is played on this computer. */
  played(game: OpenGame): void {
    if (!this.holds(game.key)) return
    if (this.role instanceof Directing) this.role.director.review(game.session.record.id)
    else this.role?.flush()
    this.changed()
  }

  private watchClock(): void {
    const { role } = this
    const games = role instanceof Directing ? role.director.gamesInPlay() : [role?.currentGame ?? []].flat()
    for (const game of games) {
      const seat = this.seatOf(game)
      // A game on paper is stored here too, and has no turn to end.
      const onPaper = role instanceof Directing && !game.session.record.events.length
      if (seat && !onPaper && callTimeIfDue(game.session, seat)) attempt(() => this.played(game))
    }
  }

  directorView(): DirectorView | undefined {
    return this.role instanceof Directing ? this.role.view() : undefined
  }

  tableClientView(): TableClientView | undefined {
    return this.role instanceof TableClient ? this.role.view() : undefined
  }

  close(): void {
    this.closed = true
    clearInterval(this.clock)
    this.finishLeaving()
    this.role?.close()
  }
}
