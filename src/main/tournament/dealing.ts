import { randomUUID } from 'node:crypto'
import { type Entry, isRemote, type Place, type Tournament } from '../../core/tournament/model'
import { roundAt, samePlayers } from '../../core/tournament/tables'
import type { GameRecord, StoredEvent } from '../../protocol/events'
import { canonical } from '../store/chain'
import type { TableGames } from './table-games'

/** The photos stay with the game that they were taken in, which is kept. */
const withoutEvidence = (event: StoredEvent): StoredEvent =>
  'evidence' in event ? { ...event, evidence: undefined } : event

const stepsOf = ({ events }: GameRecord): string[] => events.map((event) => canonical(withoutEvidence(event)))

function goesOnFrom(later: GameRecord, earlier: GameRecord): boolean {
  const steps = stepsOf(later)
  return stepsOf(earlier).every((step, seq) => step === steps[seq])
}

/**
 * Finds a table its game, and stores it. If these players had one in this round, their play carries on: in that game if
 * its computer is back, and otherwise in a copy, since the old computer may still be writing to the old one.
 */
export function deal(
  tournament: Tournament,
  { round, index, table }: Place,
  games: TableGames,
  isOlder: (station: string) => boolean
): Entry {
  const inRound = tournament.voided.filter((place) => place.round === round)
  const theirs = inRound.flatMap((place) => {
    const record = samePlayers(place.table.players, table.players) && games.find(place.table.game)?.session.record
    return record ? [{ place, record }] : []
  })
  const { station = '' } = table
  const older = isOlder(station)
  // An older computer takes a game up once only, and cannot be given one that has begun.
  const lastThere = inRound.filter((place) => place.table.station === station).at(-1)
  const canReturn = (place: Place): boolean =>
    (isRemote(station) ? place.table.station === station && place.index === index : !isRemote(place.table.station)) &&
    (!older || place === lastThere)
  const latest = theirs.at(-1)
  const [furthest] = theirs
    .filter(({ record }) => latest && goesOnFrom(record, latest.record))
    .reverse()
    .sort(
      (a, b) =>
        b.record.events.length - a.record.events.length || Number(canReturn(b.place)) - Number(canReturn(a.place))
    )
  const at = { type: 'game', round, table: index } as const
  if (furthest && canReturn(furthest.place)) return { ...at, game: furthest.record.id }
  const source = older ? undefined : furthest?.record
  const id = randomUUID()
  games.add({
    id,
    started: roundAt(tournament, round).began ?? Date.now(),
    setup: source?.setup ?? { ...tournament.setup, players: table.players },
    events: source?.events.map(withoutEvidence) ?? []
  })
  return { ...at, game: id, copyOf: source?.id, carriedOn: source?.events.length }
}
