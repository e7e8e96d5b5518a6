import { randomUUID } from 'node:crypto'
import { gameOf, type State, summarise } from '../../core/game'
import type { Table, Tournament } from '../../core/tournament/model'
import { standings } from '../../core/tournament/standings'
import { act, type Action, roundTitle, withTable } from '../../core/tournament/tournament'
import { type DirectorView, HERE, type LiveTable, type TournamentSeat } from '../../protocol/tournament'
import { refuse } from '../../util/refusal'
import type { Library } from '../play/library'
import type { OpenGame } from '../play/open-game'
import type { Document } from '../store/document'

export interface TournamentRecord {
  tournament: Tournament
  /** The store's key for each game id. */
  keys: Record<string, number>
}

export interface Place {
  round: number
  index: number
  table: Table
}

function resultOf(state: State, players: readonly string[]): Table['result'] {
  if (state.phase !== 'over') return undefined
  const finished = new Map(
    gameOf(state)
      .scores(state)
      .flatMap(({ name, score, left }) => (left ? [] : [[name, score] as const]))
  )
  return { scores: players.map((name) => finished.get(name) ?? null), typed: false }
}

function liveTable({ key, session: { state } }: OpenGame, players: readonly string[]): LiveTable {
  const { scores, next } = summarise(state)
  return {
    key,
    scores: players.map((name) => scores[name] ?? 0),
    status: next === null ? 'Finished' : `${next} to play, ${gameOf(state).stake(state)}`
  }
}

/** Runs a tournament. Each table's game is a stored game here too, and its result is worked out from its events. */
export class Director {
  /** Held so that the round's games stay folded in memory. */
  private inPlay = new Map<string, OpenGame>()

  constructor(
    private readonly document: Document<TournamentRecord>,
    private readonly library: Library
  ) {}

  get tournament(): Tournament {
    return this.document.value.tournament
  }

  /** Gives every table of a round in play a game, then stores the tournament. */
  private save(tournament: Tournament): void {
    const keys = { ...this.document.value.keys }
    const round = tournament.played.length - 1
    const { began, tables = [] } = tournament.played[round] ?? {}
    tables.forEach(({ game, players }, index) => {
      if (game || began === undefined || players.length < 2) return
      const id = randomUUID()
      keys[id] = this.library.store.add({ id, started: began, setup: { ...tournament.setup, players }, events: [] })
      tournament = withTable(tournament, round, index, { game: id })
    })
    const kept = new Set(tournament.played.flatMap((one) => one.tables.map(({ game }) => game)))
    const dropped = Object.entries(keys).filter(([id]) => !kept.has(id))
    this.document.update({ tournament, keys: Object.fromEntries(Object.entries(keys).filter(([id]) => kept.has(id))) })
    for (const [, key] of dropped) if (!this.library.game(key).session.record.events.length) this.library.delete(key)
    this.inPlay = new Map([...this.inPlay].filter(([id]) => tables.some(({ game }) => game === id)))
  }

  places(): Place[] {
    return this.tournament.played.flatMap(({ tables }, round) =>
      tables.map((table, index) => ({ round, index, table }))
    )
  }

  placeOf(id: string): Place | undefined {
    return this.document.value.keys[id] === undefined ? undefined : this.places().find(({ table }) => table.game === id)
  }

  holds(key: number): boolean {
    return Object.values(this.document.value.keys).includes(key)
  }

  game(id: string): OpenGame {
    const key = this.document.value.keys[id] ?? refuse('no-game', 'That game is not part of this event.')
    const game = this.inPlay.get(id) ?? this.library.game(key)
    this.inPlay.set(id, game)
    return game
  }

  computerOf(id: string): string | undefined {
    return this.placeOf(id)?.table.station
  }

  private tablesInPlay(): Table[] {
    return this.tournament.played.filter(({ began }) => began !== undefined).at(-1)?.tables ?? []
  }

  gamesInPlay(): OpenGame[] {
    return this.tablesInPlay().flatMap(({ game }) => (game ? [this.game(game)] : []))
  }

  private refuseIfStarted(table: Table | undefined, number: number): void {
    if (table?.game && this.game(table.game).session.record.events.length)
      refuse('started', `Table ${number} has started. A player can leave the game there, or you can type its result.`)
  }

  act(action: Action): void {
    const after = act(this.tournament, action)
    const kept = new Set(after.played.flatMap(({ tables }) => tables.map(({ game }) => game)))
    for (const { table, index } of this.places()) if (!kept.has(table.game)) this.refuseIfStarted(table, index + 1)
    this.save(after)
  }

  /** Starts the seated round. Tables with no computer yet take the free ones of `stations`, in order. */
  begin(stations: readonly string[]): void {
    const { played } = this.tournament
    const round = played.at(-1)
    if (!round || round.began !== undefined) refuse('no-round', 'Seat a round first.')
    const lone = round.tables.findIndex(({ players }) => players.length < 2)
    if (lone >= 0) refuse('table-size', `Table ${lone + 1} has only one player. Move that player, or give a bye.`)
    const free = stations.filter((id) => !round.tables.some(({ station }) => station === id))
    const tables = round.tables.map((table) => ({ ...table, station: table.station ?? free.shift() }))
    this.save({ ...this.tournament, played: [...played.slice(0, -1), { ...round, tables, began: Date.now() }] })
  }

  /** An empty `station` leaves the table with no computer. A game that has started carries on here, or not at all. */
  assign(index: number, station: string): void {
    const round = this.tournament.played.length - 1
    const tables = this.tournament.played[round]?.tables ?? []
    const remote = station !== '' && station !== HERE
    if (remote) this.refuseIfStarted(tables[index], index + 1)
    const rival = tables.findIndex((table, at) => at !== index && table.station === station && !table.result)
    if (remote && rival >= 0) refuse('station', `That computer is keeping score at table ${rival + 1}.`)
    this.save(withTable(this.tournament, round, index, { station, ...(remote && { game: undefined }) }))
  }

  /** Brings a table's result into line with its game. A typed result stands, and so does one of a round that is closed. */
  review(id: string): void {
    const place = this.placeOf(id)
    if (!place || place.table.result?.typed || this.tournament.played[place.round + 1]?.began !== undefined) return
    const result = resultOf(this.game(id).session.state, place.table.players)
    if (JSON.stringify(result) !== JSON.stringify(place.table.result))
      this.save(withTable(this.tournament, place.round, place.index, { result }))
  }

  seatOf({ round, index, table }: Place): TournamentSeat {
    const { minutes, played } = this.tournament
    const began = played[round]?.began
    const endsAt = minutes && began !== undefined ? began + minutes * 60_000 : undefined
    return {
      title: `${roundTitle(this.tournament, round)}, table ${index + 1}`,
      endsAt,
      remote: Boolean(table.station) && table.station !== HERE
    }
  }

  view(): Pick<DirectorView, 'tournament' | 'standings' | 'live'> {
    const { tournament } = this
    const live = this.tablesInPlay().flatMap(({ game, players }) =>
      game ? [[game, liveTable(this.game(game), players)] as const] : []
    )
    return { tournament, standings: standings(tournament), live: Object.fromEntries(live) }
  }
}
