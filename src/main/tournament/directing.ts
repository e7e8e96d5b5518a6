import type { Plan } from '../../core/tournament/model'
import { newTournament } from '../../core/tournament/tournament'
import type { DirectorView, ServerOptions } from '../../protocol/tournament'
import { messageOf, refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { Director, type TournamentRecord } from './director'
import { DOCUMENTS } from './documents'
import { BOARD_PORT, BROKER_PORT } from './messages'
import { type MessagingRecord, newMessagingRecord, TableMessenger } from './table-messenger'
import { type ServerRecord, TournamentServer } from './tournament-server'

export function storeNewTournament(database: Database, plan: Plan): void {
  const tournament = newTournament(plan)
  Document.create(database, DOCUMENTS.messaging, newMessagingRecord())
  Document.create<TournamentRecord>(database, DOCUMENTS.tournament, { tournament, keys: {} })
}

/** A tournament directed from this computer, with the server that its tables and spectators reach, if that is on. */
export class Directing {
  /** Settles once a server that was on before a restart is on again. */
  readonly resumed: Promise<void>
  private server: TournamentServer | 'off' | 'starting' | 'closed' = 'off'
  private problem?: string

  /** Takes up the stored tournament, if there is one. */
  static resume(database: Database, library: Library, changed: () => void): Directing | undefined {
    const tournament = Document.find<TournamentRecord>(database, DOCUMENTS.tournament)
    const messaging = Document.find<MessagingRecord>(database, DOCUMENTS.messaging)
    if (!tournament || !messaging) return undefined
    const director = new Director(tournament, library)
    return new Directing(database, director, new TableMessenger(messaging, director, changed), changed)
  }

  private constructor(
    private readonly database: Database,
    readonly director: Director,
    readonly messenger: TableMessenger,
    private readonly changed: () => void
  ) {
    // A crash may have come between a game's last event and its result.
    for (const game of director.gamesInPlay()) director.review(game.session.record.id)
    this.resumed = this.resumeServer()
  }

  private get running(): TournamentServer | undefined {
    return this.server instanceof TournamentServer ? this.server : undefined
  }

  private async resumeServer(): Promise<void> {
    const before = Document.find<ServerRecord>(this.database, DOCUMENTS.server)
    try {
      if (before) await this.openServer(before.value)
    } catch (error) {
      this.problem = `Hosting could not resume. ${messageOf(error)}`
    }
  }

  private async openServer(wanted: ServerRecord): Promise<void> {
    if (this.server !== 'off') refuse('hosting', 'This computer is already hosting.')
    this.server = 'starting'
    try {
      const server = await TournamentServer.open(wanted, this.messenger, () => this.view(), this.changed)
      if (this.server !== 'starting') return server.close()
      this.server = server
      Document.create(this.database, DOCUMENTS.server, server.record)
    } finally {
      if (this.server === 'starting') this.server = 'off'
    }
    this.problem = undefined
    this.changed()
  }

  startServer(options: ServerOptions): Promise<void> {
    return this.openServer({ ...options, brokerPort: BROKER_PORT, boardPort: BOARD_PORT })
  }

  stopServer(): void {
    Document.delete(this.database, DOCUMENTS.server)
    if (!this.running) return
    this.running.close()
    this.server = 'off'
  }

  /** Tells every table, after the director has changed something. */
  announce(): void {
    this.messenger.sendOrdersToAll()
    this.changed()
  }

  refreshBoard(): void {
    this.running?.board.refresh()
  }

  view(): DirectorView {
    return {
      ...this.director.view(),
      calls: this.messenger.appeals.view(),
      stations: this.messenger.computers.view(),
      hosting: this.running?.view(),
      problem: this.problem
    }
  }

  close(): void {
    this.running?.close()
    this.server = 'closed'
  }
}
