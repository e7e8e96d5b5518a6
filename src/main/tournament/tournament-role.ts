import type { Change } from '../../core/log'
import type { PieceSet } from '../../core/pieces'
import type { Reading } from '../../protocol/reading'
import type { Plan } from '../../core/tournament/model'
import type { DirectorView, TableClientView, TournamentSeat } from '../../protocol/tournament'
import { attempt, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { Directing, storeNewTournament } from './directing'
import { DOCUMENTS } from './documents'
import { join } from './joining'
import { callTimeIfDue } from './round-clock'
import { TableClient, type TableClientRecord } from './table-client'

/** A hundred tables change things faster than any screen needs, so changes are gathered for this long. */
const REFRESH_MS = 40
const CLOCK_MS = 1000

export interface Surroundings {
  readPhoto?(photo: Uint8Array, pieces: PieceSet): Promise<Reading>
  /** Names something stored that could not be read, and has been done without. */
  damaged?(what: string): void
}

/** This computer's part in a tournament: its director, one of its tables, or none. It survives a restart. */
export class TournamentRole {
  private role?: Directing | TableClient
  private refresh?: NodeJS.Timeout
  private closed = false
  private readonly clock = setInterval(() => this.watchClock(), CLOCK_MS)

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly onChange: () => void,
    readonly surroundings: Surroundings = {}
  ) {
    this.resume()
  }

  private resume(): void {
    const { database, library, changed } = this
    const joined = Document.find<TableClientRecord>(database, DOCUMENTS.tableClient)
    this.role = joined ? new TableClient(joined, library, changed) : Directing.resume(database, library, changed)
  }

  private readonly changed = (): void => {
    this.refresh ??= setTimeout(() => {
      this.refresh = undefined
      if (this.closed) return
      if (this.role instanceof Directing) this.role.refreshBoard()
      this.onChange()
    }, REFRESH_MS)
  }

  get directing(): Directing {
    return this.role instanceof Directing ? this.role : refuse('no-event', 'This computer is not directing an event.')
  }

  get tableClient(): TableClient {
    return this.role instanceof TableClient ? this.role : refuse('no-event', 'This table has not joined an event.')
  }

  private refuseIfBusy(): void {
    if (this.role) refuse('in-event', 'This computer is already part of an event.')
  }

  create(plan: Plan): void {
    this.refuseIfBusy()
    storeNewTournament(this.database, plan)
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

  /** Ends the tournament, or this table's part in it. Its games stay in the history. */
  leave(): void {
    this.database.transaction(() => {
      for (const name of Object.values(DOCUMENTS)) Document.delete(this.database, name)
    })
    this.role?.close()
    this.role = undefined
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

  /** The director's ruling on a game that is played at another computer. */
  rule({ session }: OpenGame, changes: Change[], note?: string): void {
    this.directing.messenger.rule(session.record.id, changes, note)
  }

  /** Call this after anything is played on this computer. */
  played(game: OpenGame): void {
    if (!this.holds(game.key)) return
    if (this.role instanceof Directing) this.role.director.review(game.session.record.id)
    else this.role?.flush()
    this.changed()
  }

  private watchClock(): void {
    const games =
      this.role instanceof Directing ? this.role.director.gamesInPlay() : [this.role?.currentGame ?? []].flat()
    for (const game of games) {
      const seat = this.seatOf(game)
      if (seat && callTimeIfDue(game.session, seat)) attempt(() => this.played(game))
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
    this.role?.close()
  }
}
