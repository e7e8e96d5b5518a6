import { isRemote, PAD, type Place } from '../../core/tournament/model'
import type { Problem } from '../../core/tournament/problems'
import { tableTitle } from '../../core/tournament/tables'
import type { Director } from './director'
import type { TableMessenger } from './table-messenger'

/** The problems that the log alone cannot show: those of computers, and of stored games. */
export function* troublesOf(director: Director, { computers, appeals }: TableMessenger): Generator<Problem> {
  const { tournament, games } = director
  const at = (place: Place, kind: Problem['kind'], text: string, key?: number): Problem => ({
    kind,
    round: place.round,
    table: place.index,
    text: `${tableTitle(tournament, place)}: ${text}`,
    key,
    fixes: []
  })
  for (const id of games.unreadable) {
    const place = director.placeOf(id)
    if (place && !place.isVoid && !place.table.result)
      yield at(place, 'damaged', 'its game cannot be read. Type its result.')
  }
  const inPlay = director.placesInPlay()
  for (const place of inPlay) {
    const { station = '', result, game } = place.table
    if (game && !result && isRemote(station) && station !== PAD && !computers.isActive(station))
      yield at(place, 'computer-gone', 'its computer has left or been revoked. Choose another, or type the result.')
  }
  for (const { game } of appeals.pendingRulings) {
    const place = director.placeOf(game)
    if (place && !place.isVoid && !computers.isOnline(place.table.station ?? ''))
      yield at(place, 'ruling-waits', 'your ruling waits for its computer. If that has gone for good, revoke it.')
  }
  for (const place of tournament.voided) {
    const { game = '' } = place.table
    const now = inPlay[place.index]
    if (now?.round === place.round && !now.table.result && appeals.playedOnInVoid(game))
      yield at(
        place,
        'void-play',
        'more steps have come for a game that no longer counts. They are kept.',
        games.keys[game]
      )
  }
}
