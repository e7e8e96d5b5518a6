import type { Problem } from '../../core/tournament/problems'
import { begunRounds, placesOf, sameScores, tableTitle } from '../../core/tournament/tables'
import type { EventListing, EventView } from '../../protocol/tournament'
import { refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import { gamesOf } from '../store/tournament-file'
import type { Logged, TournamentLogs } from '../store/tournament-log'
import { derivedFrom } from './event-view'
import { outcomeOf } from './outcomes'
import { TableGames } from './table-games'

export const LOST_ENTRIES: Problem = {
  kind: 'damaged',
  text: "Part of this event's record is damaged in the data file, and has been left out. Check each round's results.",
  fixes: []
}

export const storedEvent = (logs: TournamentLogs, id: string): Logged =>
  logs.read(id) ?? refuse('no-event', 'That event is no longer stored, or is damaged.')

/** The newest first. */
export function listEvents(logs: TournamentLogs, but: string | undefined): EventListing[] {
  return logs
    .ids()
    .flatMap((id) => (id === but ? [] : (logs.read(id) ?? [])))
    .map(({ id, opening, tournament }) => ({
      id,
      name: tournament.name,
      started: opening.time,
      players: tournament.players.length,
      rounds: begunRounds(tournament).length,
      ended: Boolean(tournament.ended),
      champions: derivedFrom(tournament).champions
    }))
    .sort((a, b) => b.started - a.started)
}

/** Its results are as the event left them. A game that has been changed since is pointed out. */
export function pastEvent({ id, tournament, lost }: Logged, library: Library): EventView {
  const games = new TableGames(id, library)
  for (const [game, isVoid] of gamesOf(tournament)) games.take(game, isVoid)
  const changed = placesOf(tournament).flatMap((place): Problem[] => {
    const game = games.find(place.table.game)
    games.release()
    if (!game || sameScores(outcomeOf(game.session).scores, place.table.outcome?.scores)) return []
    const text = `The game at ${tableTitle(tournament, place)} has changed since. The standings keep the result that it had then.`
    return [{ kind: 'disagreement', round: place.round, table: place.index, key: game.key, text, fixes: [] }]
  })
  const view = derivedFrom(tournament)
  return { ...view, id, keys: games.keys, problems: [...(lost ? [LOST_ENTRIES] : []), ...view.problems, ...changed] }
}
