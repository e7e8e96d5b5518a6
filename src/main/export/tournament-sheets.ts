import type { EventView } from '../../protocol/tournament'
import type { Download } from '../../protocol/view'
import { toCsv } from './csv'

export function tournamentSheet(
  { tournament, standings }: Pick<EventView, 'tournament' | 'standings'>,
  kind: 'seating' | 'standings'
): Download {
  const seating = tournament.played.flatMap(({ tables, byes }, round) => [
    ...tables.flatMap(({ players, result }, table) =>
      players.map((name, seat) => [round + 1, table + 1, seat + 1, name, result?.scores[seat] ?? ''])
    ),
    ...byes.map((name) => [round + 1, 'bye', '', name, ''])
  ])
  const ranking = standings.map((row) => [
    row.rank,
    row.name,
    row.points,
    row.wins,
    row.opposition,
    row.score,
    row.withdrawn ? 'withdrawn' : ''
  ])
  const rows =
    kind === 'seating'
      ? [['Round', 'Table', 'Seat', 'Name', 'Score'], ...seating]
      : [['Rank', 'Name', 'Points', 'Wins', "Opponents' points", 'Score', 'Note'], ...ranking]
  return { name: `${kind}.csv`, bytes: Buffer.from(toCsv(rows)) }
}
