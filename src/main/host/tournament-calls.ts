import type { HostApi } from '../../protocol/api'
import { refuse } from '../../util/refusal'
import { tournamentSheet } from '../export/tournament-sheets'
import { findDirectors } from '../tournament/discovery'
import type { Workspace } from './workspace'

type Calls = Pick<
  HostApi,
  | 'createEvent'
  | 'direct'
  | 'beginRound'
  | 'assignStation'
  | 'host'
  | 'stopHosting'
  | 'revoke'
  | 'exportEvent'
  | 'findDirectors'
  | 'joinEvent'
  | 'leaveEvent'
  | 'callDirector'
>

export function tournamentCalls(workspace: Workspace): Calls {
  const { role, games } = workspace
  const announcing = (change: () => void): void => {
    change()
    if (workspace.game && !workspace.game.demo && !games.has(workspace.game.key)) workspace.open(undefined)
    role.announce()
  }
  return {
    createEvent: (plan) => role.create(plan),
    direct: (action) => announcing(() => role.director.act(action)),
    beginRound: () => announcing(() => role.director.begin(role.desk.stations.map(({ id }) => id))),
    assignStation: (table, station) => announcing(() => role.director.assign(table, station)),
    host: (hosting) => role.host(hosting),
    stopHosting: () => role.stopHosting(),
    revoke: (station) => role.desk.revoke(station),
    exportEvent: (kind) =>
      tournamentSheet(role.directorView() ?? refuse('no-event', 'This computer is not directing an event.'), kind),
    findDirectors,
    joinEvent: (address, code, name) => role.join(address, code, name),
    leaveEvent: () => role.leave(),
    callDirector: (seq) =>
      (role.station ?? refuse('no-event', 'This table has not joined an event.')).call(
        workspace.openGame.session.record.id,
        seq
      )
  }
}
