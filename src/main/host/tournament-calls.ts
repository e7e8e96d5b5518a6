import type { CallsIn } from '../../protocol/api'
import type { TOURNAMENT_CALLS } from '../../protocol/tournament-calls'
import { tournamentSheet } from '../export/tournament-sheets'
import type { Directing } from '../tournament/directing'
import { findDirectors } from '../tournament/discovery'
import type { Workspace } from './workspace'

export const QUIET_TOURNAMENT_CALLS: string[] = ['exportEvent', 'findDirectors']

/** Other programs make these calls too, so they keep the names in which a tournament is an "event". */
export function tournamentCalls(workspace: Workspace): CallsIn<typeof TOURNAMENT_CALLS> {
  const { role, games } = workspace
  const announcing = (change: (directing: Directing) => void): void => {
    change(role.directing)
    if (workspace.game && !workspace.game.demo && !games.has(workspace.game.key)) workspace.open(undefined)
    role.directing.announce()
  }
  return {
    createEvent: (plan) => role.create(plan),
    direct: (action) => announcing(({ director }) => director.act(action)),
    beginRound: () => announcing(({ director, messenger }) => director.begin(messenger.computers.activeIds)),
    assignStation: (table, station) => announcing(({ director }) => director.assign(table, station)),
    host: (options) => role.directing.startServer(options),
    stopHosting: () => role.stopServer(),
    revoke: (station) => role.directing.messenger.revoke(station),
    exportEvent: (kind) => tournamentSheet(role.directing.view(), kind),
    findDirectors,
    joinEvent: (address, code, name) => role.join(address, code, name),
    leaveEvent: () => role.leave(),
    callDirector: (seq) => role.tableClient.call(workspace.openGame.session.record.id, seq)
  }
}
