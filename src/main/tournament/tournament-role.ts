import { newTournament, type Plan } from '../../core/tournament/tournament'
import type { DirectorView, ServerOptions, TableClientView, TournamentSeat } from '../../protocol/tournament'
import { attempt, messageOf, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { Director, type TournamentRecord } from './director'
import { type DeskRecord, FrontDesk, newDeskRecord } from './front-desk'
import { join } from './joining'
import { BOARD_PORT, BROKER_PORT } from './messages'
import { TableClient, type TableClientRecord } from './table-client'
import { type ServerRecord, TournamentServer } from './tournament-server'

const REFRESH_MS = 40
const CLOCK_MS = 1000

/** This computer's part in an event, as its director or as a table. It picks up where it was after a restart. */
export class TournamentRole {
  station?: TableClient
  /** Settles once hosting that was on before a restart is on again. */
  readonly resumed: Promise<void>
  private directing?: { director: Director; desk: FrontDesk }
  private venue?: TournamentServer
  private opening = false
  private problem?: string
  private refresh?: NodeJS.Timeout
  private closed = false
  private readonly clock = setInterval(() => this.watchClock(), CLOCK_MS)
  private readonly stored: {
    event: Document<TournamentRecord>
    desk: Document<DeskRecord>
    venue: Document<ServerRecord>
    station: Document<TableClientRecord>
  }

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly onChange: () => void
  ) {
    this.stored = {
      event: new Document(database, 'event'),
      desk: new Document(database, 'desk'),
      venue: new Document(database, 'venue'),
      station: new Document(database, 'station')
    }
    if (this.stored.event.value) this.direct()
    if (this.stored.station.value) this.station = new TableClient(this.stored.station, library, this.changed)
    const hosted = this.stored.venue.value
    this.resumed = hosted
      ? this.openVenue(hosted).catch(
          (error: unknown) => void (this.problem = `Hosting could not resume. ${messageOf(error)}`)
        )
      : Promise.resolve()
  }

  /** A hundred tables change things faster than any screen needs, so changes are gathered. */
  readonly changed = (): void => {
    this.refresh ??= setTimeout(() => {
      this.refresh = undefined
      if (this.closed) return
      this.venue?.board.refresh()
      this.onChange()
    }, REFRESH_MS)
  }

  private direct(): void {
    const director = new Director(this.stored.event, this.library)
    this.directing = { director, desk: new FrontDesk(this.stored.desk, director, this.changed) }
    // A crash may have come between a game's last event and its result.
    for (const id of Object.keys(director.view().live)) director.review(id)
  }

  get director(): Director {
    return this.directing?.director ?? refuse('no-event', 'This computer is not directing an event.')
  }

  get desk(): FrontDesk {
    return this.directing?.desk ?? refuse('no-event', 'This computer is not directing an event.')
  }

  private refuseIfBusy(): void {
    if (this.directing ?? this.station) refuse('in-event', 'This computer is already part of an event.')
  }

  create(plan: Plan): void {
    this.refuseIfBusy()
    const tournament = newTournament(plan)
    this.stored.desk.set(newDeskRecord())
    this.stored.event.set({ tournament, keys: {} })
    this.direct()
  }

  private async openVenue(wanted: ServerRecord): Promise<void> {
    if (this.opening || this.venue) refuse('hosting', 'This computer is already hosting.')
    this.opening = true
    const venue = await TournamentServer.open(wanted, this.desk, () => this.directorView()!, this.changed).finally(
      () => (this.opening = false)
    )
    if (this.closed || !this.directing) return venue.close()
    this.venue = venue
    this.stored.venue.set(venue.record)
    this.problem = undefined
    this.changed()
  }

  host(hosting: ServerOptions): Promise<void> {
    return this.openVenue({ ...hosting, brokerPort: BROKER_PORT, boardPort: BOARD_PORT })
  }

  stopHosting(): void {
    this.stored.venue.set(undefined)
    this.venue?.close()
    this.venue = undefined
  }

  /** Tells every table, after the director has changed something. */
  announce(): void {
    for (const { id } of this.desk.stations) this.desk.sendOrders(id)
    this.changed()
  }

  async join(address: string, code: string, name: string): Promise<void> {
    this.refuseIfBusy()
    const membership = await join(address, code, name)
    this.refuseIfBusy()
    this.stored.station.set({ ...membership, games: {} })
    this.station = new TableClient(this.stored.station, this.library, this.changed)
  }

  /** Ends the event, or this table's part in it. Its games stay in the history. */
  leave(): void {
    this.stopHosting()
    this.database.transaction(() => Object.values(this.stored).forEach((document) => document.set(undefined)))
    this.station?.close()
    this.station = this.directing = undefined
  }

  seatOf({ session, key }: OpenGame): TournamentSeat | undefined {
    if (!this.holds(key)) return undefined
    const place = this.directing?.director.placeOf(session.record.id)
    return place ? this.director.seatOf(place) : this.station?.seatOf(session.record.id)
  }

  holds(key: number): boolean {
    return (
      Boolean(this.directing?.director.holds(key)) ||
      Object.values(this.station?.record.games ?? {}).some((game) => game.key === key)
    )
  }

  /** Call this after anything is played on this computer. */
  played(game: OpenGame): void {
    if (!this.holds(game.key)) return
    this.directing?.director.review(game.session.record.id)
    this.station?.flush()
    this.changed()
  }

  private watchClock(): void {
    const { station, directing } = this
    const games = station?.record.current
      ? [station.game(station.record.current)]
      : directing?.director.tournament.minutes
        ? Object.keys(directing.director.view().live).map((id) => directing.director.game(id))
        : []
    for (const game of games) {
      const { endsAt = Infinity, remote } = this.seatOf(game) ?? {}
      const { state, plays, record } = game.session
      // Not straight after an undo, or the players could never undo past the call of time.
      const due = !remote && Date.now() >= endsAt && state.phase !== 'over' && record.events.at(-1)?.type !== 'undo'
      if (!due || plays.some(({ moves }) => moves[0]?.type === 'time')) continue
      attempt(() => {
        game.session.play([{ type: 'time' }])
        this.played(game)
      })
    }
  }

  directorView(): DirectorView | undefined {
    return (
      this.directing && {
        ...this.director.view(),
        ...this.desk.view(),
        hosting: this.venue?.view(),
        problem: this.problem
      }
    )
  }

  tableClientView(): TableClientView | undefined {
    return this.station?.view()
  }

  close(): void {
    this.closed = true
    clearInterval(this.clock)
    this.venue?.close()
    this.station?.close()
  }
}
