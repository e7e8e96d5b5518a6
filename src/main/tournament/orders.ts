import type { Appeals } from './appeals'
import type { Director } from './director'
import { championsIfOver } from './event-view'
import { MOST_GAMES_ORDERED, type Orders } from './messages'
import { FORMAT } from './older-peers'

/** The computer's table in the latest round that it has one in. If it has several, one that is still playing. */
function assignmentFor(games: string[], holding: string | undefined, director: Director): Orders['assignment'] {
  const places = games.flatMap((id) => director.placeOf(id) ?? []).filter(({ isVoid }) => !isVoid)
  const latest = places.filter(({ round }) => round === places.at(-1)?.round)
  const place = latest.find(({ table }) => !table.result) ?? latest[0]
  const game = director.games.find(place?.table.game)
  if (!place || !game) return undefined
  const { title, endsAt } = director.seatOf(place)
  const { id, started, setup, events } = game.session.record
  const soFar = holding !== id && place.table.carriedOn ? events.slice(0, place.table.carriedOn) : undefined
  return { id, started, setup, title, msLeft: endsAt && endsAt - Date.now(), events: soFar }
}

/** `holding` is the game that the computer last said it has. */
export function ordersFor(
  computer: string,
  holding: string | undefined,
  version: number,
  director: Director,
  appeals: Appeals
): Orders {
  const places = [...director.log.places]
    .filter(([id, { table }]) => table.station === computer && director.games.find(id))
    .slice(-MOST_GAMES_ORDERED)
  const games = places.map(([id]) => id)
  const seats = places.map(([id, place]) => {
    const { life = 'seated', overruled = false } = director.seatOf(place)
    return [id, { life, overruled }] as const
  })
  return {
    type: 'orders',
    format: FORMAT,
    version,
    event: director.tournament.name,
    assignment: assignmentFor(games, holding, director),
    received: Object.fromEntries(games.map((game) => [game, director.games.stepsOf(game)])),
    seats: Object.fromEntries(seats),
    champions: championsIfOver(director.tournament),
    ended: Boolean(director.tournament.ended),
    ...appeals.ordersAbout(games)
  }
}
