import { piecesOf } from '../../core/game'
import type { CallsIn } from '../../protocol/api'
import type { TOURNAMENT_CALLS } from '../../protocol/tournament-calls'
import { messageOf, refuse } from '../../util/refusal'
import { tournamentSheet } from '../export/tournament-sheets'
import { importTournamentFile, tournamentFile } from '../store/tournament-file'
import { TournamentLogs } from '../store/tournament-log'
import { sheetsOf } from '../store/tournament-workbook'
import type { Directing } from '../tournament/directing'
import { findDirectors } from '../tournament/discovery'
import { derivedFrom } from '../tournament/event-view'
import { listEvents, pastEvent, storedEvent } from '../tournament/past-events'
import type { Workspace } from './workspace'

export const QUIET_TOURNAMENT_CALLS: string[] = [
  'exportEvent',
  'findDirectors',
  'pastEvents',
  'pastEvent',
  'callPhoto',
  'readWorkbook'
]

/** Other programs make these calls too, so they keep the names in which a tournament is an "event". */
export function tournamentCalls(workspace: Workspace): CallsIn<typeof TOURNAMENT_CALLS> {
  const logs = (): TournamentLogs => new TournamentLogs(workspace.database)
  const announcing = (change: (directing: Directing) => void): void => {
    change(workspace.role.directing)
    workspace.role.directing.announce()
  }
  return {
    createEvent: (plan) => workspace.role.create(plan),
    readWorkbook: sheetsOf,
    direct: (action) => announcing(({ director }) => director.act(action)),
    beginRound: () => announcing((directing) => directing.begin()),
    assignStation: (table, station, options) =>
      announcing((directing) => directing.assign(table, station, options?.confirmed)),
    host: (options) => workspace.role.directing.startServer(options),
    stopHosting: () => workspace.role.stopServer(),
    chooseAddress: (address) => workspace.role.directing.cards.change({ address }),
    revoke: (station) => announcing(({ messenger }) => messenger.revoke(station)),
    makeCards: (count) => workspace.role.directing.cards.makeUpTo(count),
    revokeCard: (table) => workspace.role.directing.pads.revoke(table),
    dismissCall: (id) => announcing(({ messenger }) => messenger.appeals.dismiss(id)),
    async callPhoto(id) {
      const { directing, surroundings } = workspace.role
      const jpeg = directing.messenger.appeals.photoOf(id)
      if (!jpeg) return null
      try {
        return {
          jpeg,
          reading: await surroundings.readPhoto?.(jpeg, piecesOf(directing.director.tournament.setup.game))
        }
      } catch (error) {
        return { jpeg, problem: messageOf(error) }
      }
    },
    exportEvent(kind, id = workspace.role.directing.director.log.id) {
      const logged = storedEvent(logs(), id)
      if (kind !== 'event') return tournamentSheet(derivedFrom(logged.tournament), kind)
      const { name, bytes } = tournamentFile(logged, workspace.games)
      return { name, bytes }
    },
    importEvent: (bytes) => importTournamentFile(workspace.database, workspace.games, bytes),
    pastEvents: () => listEvents(logs(), workspace.role.directedId),
    pastEvent: (id) => pastEvent(storedEvent(logs(), id), workspace.library),
    resumeEvent: (id) => workspace.role.carryOn(id),
    deleteEvent(id) {
      if (id === workspace.role.directedId) refuse('in-event', 'End the event first.')
      logs().delete(id)
    },
    findDirectors,
    joinEvent: (address, code, name) => workspace.role.join(address, code, name),
    leaveEvent: () => workspace.role.leave(),
    callDirector: (seq) => workspace.role.tableClient.call(workspace.openGame.session.record.id, seq)
  }
}
