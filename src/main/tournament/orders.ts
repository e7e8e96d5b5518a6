import type { Appeals } from './appeals'
import type { Director } from './director'
import type { Orders } from './messages'
import { FORMAT } from './older-peers'

/** The computer's table in the latest round that it has one in. If it has several, one that is still playing. */
function assignmentFor(computer: string, director: Director): Orders['assignment'] {
  const places = director.places().filter(({ table }) => table.station === computer && table.game)
  const latest = places.filter(({ round }) => round === places.at(-1)?.round)
  const place = latest.find(({ table }) => !table.result) ?? latest[0]
  if (!place?.table.game) return undefined
  const { title, endsAt } = director.seatOf(place)
  const { id, started, setup } = director.game(place.table.game).session.record
  return { id, started, setup, title, msLeft: endsAt && endsAt - Date.now() }
}

export function ordersFor(computer: string, version: number, director: Director, appeals: Appeals): Orders {
  const games = director.places().flatMap(({ table }) => (table.station === computer && table.game ? [table.game] : []))
  return {
    type: 'orders',
    format: FORMAT,
    version,
    event: director.tournament.name,
    assignment: assignmentFor(computer, director),
    received: Object.fromEntries(games.map((game) => [game, director.game(game).session.record.events.length])),
    ...appeals.ordersAbout(games)
  }
}
