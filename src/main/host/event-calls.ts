import type { HostApi } from '../../protocol/api'
import { refuse } from '../../rules/refusal'
import { eventSheet } from '../export/event-sheets'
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

export function eventCalls(workspace: Workspace): Calls {
  const { office, games } = workspace
  const announcing = (change: () => void): void => {
    change()
    if (workspace.game && !workspace.game.demo && !games.has(workspace.game.key)) workspace.open(undefined)
    office.announce()
  }
  return {
    createEvent: (plan) => office.create(plan),
    direct: (action) => announcing(() => office.director.act(action)),
    beginRound: () => announcing(() => office.director.begin(office.desk.stations.map(({ id }) => id))),
    assignStation: (table, station) => announcing(() => office.director.assign(table, station)),
    host: (hosting) => office.host(hosting),
    stopHosting: () => office.stopHosting(),
    revoke: (station) => office.desk.revoke(station),
    exportEvent: (kind) =>
      eventSheet(office.directorView() ?? refuse('no-event', 'This computer is not directing an event.'), kind),
    findDirectors,
    joinEvent: (address, code, name) => office.join(address, code, name),
    leaveEvent: () => office.leave(),
    callDirector: (seq) =>
      (office.station ?? refuse('no-event', 'This table has not joined an event.')).call(
        workspace.openGame.session.record.id,
        seq
      )
  }
}
