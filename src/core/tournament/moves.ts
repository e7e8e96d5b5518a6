import { refuse } from '../../util/refusal'
import { type Destination, type Entry, isRemote, PAD, type Table, type Tournament } from './model'
import { MOST_SEATS } from './seating'
import { roundAt, samePlayers, tableAt, withResult, withRound, withTable } from './tables'

/** Puts new tables in a round. A game that is left without its table goes void. */
function withTables(tournament: Tournament, round: number, tables: Table[]): Tournament {
  const voided = roundAt(tournament, round).tables.flatMap((table, index) =>
    table.game && table.game !== tables[index]?.game ? [{ round, index, table }] : []
  )
  return { ...withRound(tournament, round, { tables }), voided: [...tournament.voided, ...voided] }
}

export function move(tournament: Tournament, round: number, player: string, to: Destination): Tournament {
  const old = tournament.played[round] ?? refuse('no-round', 'No round has been seated.')
  if (typeof to === 'number' && to > old.tables.length) refuse('no-table', 'There is no such table.')
  const byes = [...old.byes.filter((name) => name !== player), ...(to === 'bye' ? [player] : [])]
  const tables = [...old.tables, ...(to === old.tables.length ? [{ players: [] }] : [])].map((table: Table, index) => {
    const players = [...table.players.filter((name) => name !== player), ...(index === to ? [player] : [])]
    if (players.length === table.players.length) return table
    if (table.result) refuse('finished', `Table ${index + 1} has finished. Correct its result instead.`)
    if (players.length > MOST_SEATS) refuse('table-size', 'A table seats six at most.')
    const leftAlone = old.began !== undefined && players.length === 1 && index !== to
    if (leftAlone) byes.push(...players)
    return { players: leftAlone ? [] : players, station: table.station }
  })
  return withRound(withTables(tournament, round, tables), round, { byes })
}

export function assign(tournament: Tournament, round: number, index: number, station: string): Tournament {
  const old = tableAt(tournament, round, index)
  if (old.station === station) return tournament
  const tables = roundAt(tournament, round).tables.map((table, at) => {
    if (at === index) {
      const { players, typed, result, ahead } = old
      const travels = isRemote(old.station) || isRemote(station)
      return withResult(travels ? { players, station, typed, result, ahead } : { ...old, station })
    }
    if (table.station !== station || !isRemote(station) || station === PAD || table.result) return table
    return table.players.length
      ? refuse('station', `That computer is keeping score at table ${at + 1}.`)
      : { players: [] }
  })
  return withTables(tournament, round, tables)
}

/** Gives a table its game. One that is reinstated, or is a copy, brings back its order of play. */
export function deal(tournament: Tournament, entry: Extract<Entry, { type: 'game' }>): Tournament {
  const { round, table: index, game, copyOf } = entry
  const table = tableAt(tournament, round, index)
  if (table.game) refuse('dealt', `Table ${index + 1} has a game already.`)
  const earlier = tournament.voided.find((place) => place.table.game === (copyOf ?? game))?.table
  if (!earlier) return withTable(tournament, round, index, { game })
  if (!samePlayers(earlier.players, table.players)) refuse('players', 'That game had other players.')
  const { players, slip, confirmed, undoneRulingsSeen } = earlier
  const carriedOn = entry.carriedOn ?? earlier.carriedOn
  const typed = table.typed && players.map((name) => table.typed?.[table.players.indexOf(name)] ?? null)
  return {
    ...withTable(tournament, round, index, { game, players, carriedOn, typed, slip, confirmed, undoneRulingsSeen }),
    voided: tournament.voided.filter((place) => place.table.game !== game)
  }
}

export function rename(tournament: Tournament, from: string, to: string): Tournament {
  const renamed = (name: string): string => (name === from ? to : name)
  const inTable = (table: Table): Table => ({
    ...table,
    players: table.players.map(renamed),
    ahead: table.ahead?.map(renamed)
  })
  return {
    ...tournament,
    players: tournament.players.map((player) => ({ ...player, name: renamed(player.name) })),
    drawn: tournament.drawn?.map(renamed),
    voided: tournament.voided.map((place) => ({ ...place, table: inTable(place.table) })),
    played: tournament.played.map((round) => ({
      ...round,
      tables: round.tables.map(inTable),
      byes: round.byes.map(renamed),
      qualified: round.qualified?.map(renamed),
      ahead: round.ahead?.map(renamed)
    }))
  }
}
