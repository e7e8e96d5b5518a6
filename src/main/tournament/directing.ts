import { gameOf } from '../../core/game'
import type { Change } from '../../core/log'
import { isRemote, PAD } from '../../core/tournament/model'
import type { DirectorView, ServerOptions } from '../../protocol/tournament'
import { messageOf, refuse } from '../../util/refusal'
import { loopbackOnly } from '../network'
import type { Library } from '../play/library'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { DOCUMENTS, type Logged, TournamentLogs } from '../store/tournament-log'
import { Appeals } from './appeals'
import { Cards } from './cards'
import { Director } from './director'
import { EventLog } from './event-log'
import { derivedFrom } from './event-view'
import { Inbox } from './inbox'
import { JoinedComputers } from './joined-computers'
import { BOARD_PORT, BROKER_PORT } from './messages'
import { Pads } from './pads'
import { LOST_ENTRIES } from './past-events'
import { readDocument, type Surroundings } from './surroundings'
import { TableGames } from './table-games'
import { MessagingRecord, newMessagingRecord, TableMessenger } from './table-messenger'
import { ServerRecord, TournamentServer } from './tournament-server'
import { troublesOf } from './troubles'

/** A tournament directed from this computer, with the server that its tables and spectators reach, if that is on. */
export class Directing {
  readonly director: Director
  readonly messenger: TableMessenger
  readonly cards: Cards
  readonly pads: Pads
  /** Settles once a server that was on before a restart is on again. */
  readonly resumed: Promise<void>
  private server: TournamentServer | 'off' | 'starting' | 'closed' = 'off'
  private problem?: string
  private readonly inbox: Inbox
  private readonly lostEntries: boolean

  constructor(
    logged: Logged,
    private readonly database: Database,
    library: Library,
    private readonly surroundings: Surroundings,
    private readonly changed: () => void
  ) {
    const messaging =
      readDocument(database, DOCUMENTS.messaging, MessagingRecord, surroundings, "The event's list of computers") ??
      Document.create(database, DOCUMENTS.messaging, newMessagingRecord())
    const computers = new JoinedComputers(messaging)
    const [log, games] = [new EventLog(new TournamentLogs(database), logged), new TableGames(logged.id, library)]
    this.director = new Director(log, games, (id) => computers.isOlder(id), surroundings.draw)
    const appeals = new Appeals(messaging, this.director)
    this.messenger = new TableMessenger(messaging, this.director, computers, appeals, changed)
    this.cards = new Cards(database, surroundings)
    this.inbox = new Inbox(database, () => this.director.reload())
    this.pads = new Pads(this.cards, this.director, appeals, this.inbox, changed)
    this.lostEntries = logged.lost > 0
    this.director.catchUp()
    if (logged.lost) surroundings.damaged?.(`Part of the event ${logged.tournament.name}`)
    if (games.unreadable.size) surroundings.damaged?.(`A game of the event ${logged.tournament.name}`)
    this.resumed = this.resumeServer()
  }

  private get running(): TournamentServer | undefined {
    return this.server instanceof TournamentServer ? this.server : undefined
  }

  private async resumeServer(): Promise<void> {
    try {
      const before = readDocument(
        this.database,
        DOCUMENTS.server,
        ServerRecord,
        this.surroundings,
        'The hosting set-up'
      )
      if (before) await this.openServer(before.value)
    } catch (error) {
      this.problem = `Hosting could not resume. ${messageOf(error)}`
    }
  }

  private async openServer(wanted: ServerRecord): Promise<void> {
    if (this.server !== 'off') refuse('hosting', 'This computer is already hosting.')
    this.server = 'starting'
    try {
      const server = await TournamentServer.open(
        wanted,
        this.messenger,
        this.pads,
        this.inbox,
        () => this.view(),
        this.changed
      )
      if (this.server !== 'starting') return server.close()
      this.server = server
      Document.create(this.database, DOCUMENTS.server, server.record)
      this.notePort(server.record.boardPort)
    } finally {
      if (this.server === 'starting') this.server = 'off'
    }
    this.changed()
  }

  private notePort(boardPort: number): void {
    const { port } = this.cards
    const moved = port !== undefined && port !== boardPort && this.cards.tokens.length > 0
    this.problem = moved ? `Another program has port ${port}, so the tables' cards must be printed again.` : undefined
    this.cards.change({ port: boardPort })
  }

  startServer(options: ServerOptions): Promise<void> {
    const [brokerPort, boardPort] = loopbackOnly() ? [0, 0] : [BROKER_PORT, BOARD_PORT]
    return this.openServer({ ...options, brokerPort, boardPort: this.cards.port ?? boardPort })
  }

  stopServer(): void {
    Document.delete(this.database, DOCUMENTS.server)
    if (!this.running) return
    this.running.close()
    this.server = 'off'
  }

  private canPlayOn(computer: string): boolean {
    const { setup } = this.director.tournament
    return !(this.messenger.computers.isOlder(computer) && gameOf(setup).needsFormat3?.setup(setup))
  }

  begin(): void {
    const computers = this.messenger.computers.activeIds.filter((id) => this.canPlayOn(id))
    this.director.begin(computers, (index) => this.pads.isOnline(index))
  }

  assign(index: number, station: string, confirmed?: boolean): void {
    if (isRemote(station) && station !== PAD && !this.messenger.computers.isActive(station))
      refuse('station', 'That computer is not part of this event.')
    if (!this.canPlayOn(station)) refuse('station', "That computer's Croupier is too old for this event's rules.")
    this.director.assign(index, station, confirmed)
  }

  rule(game: string, changes: Change[], note?: string): void {
    this.messenger.rule(game, changes, note)
    this.announce()
  }

  /** Tells every table, after the director has changed something. */
  announce(): void {
    this.messenger.sendOrdersToAll()
    this.changed()
  }

  refreshPages(): void {
    this.running?.board.refresh()
    this.pads.refresh()
  }

  view(): DirectorView {
    const { director, messenger } = this
    const derived = derivedFrom(director.tournament)
    return {
      ...derived,
      id: director.log.id,
      keys: director.games.keys,
      live: director.live(),
      voidWithPlay: director.tournament.voided.flatMap(({ table: { game } }) =>
        game && director.games.stepsOf(game) ? [game] : []
      ),
      problems: [...(this.lostEntries ? [LOST_ENTRIES] : []), ...derived.problems, ...troublesOf(director, messenger)],
      calls: messenger.appeals.view(),
      stations: messenger.computers.view().map((one) => ({ ...one, tooOld: !this.canPlayOn(one.id) })),
      pads: this.cards.tokens.map((token, index) => ({ token, online: this.pads.isOnline(index) })),
      hosting: this.running?.view(this.cards.address),
      problem: this.problem
    }
  }

  close(): void {
    this.inbox.clear()
    this.running?.close()
    this.server = 'closed'
  }
}
