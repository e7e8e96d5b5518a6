import type { Change } from '../../core/log'
import type { Shuffle } from '../../core/tournament/draw'
import { type Action, type Entry, isRemote, PAD, type Place, type Tournament } from '../../core/tournament/model'
import { refuseIfUnsettled } from '../../core/tournament/problems'
import {
  begunRounds,
  endOfRound,
  lifeOf,
  placesOf,
  tableAt,
  tablesInUse,
  tableTitle
} from '../../core/tournament/tables'
import { apply, entryFor } from '../../core/tournament/tournament'
import type { LiveTable, TournamentSeat } from '../../protocol/tournament'
import { refuse } from '../../util/refusal'
import type { OpenGame } from '../play/open-game'
import { canonical } from '../store/chain'
import { deal } from './dealing'
import type { EventLog } from './event-log'
import { liveTable, outcomeOf } from './outcomes'
import type { TableGames } from './table-games'

/** Runs a tournament. Each table's game is a stored game here too, and the log follows whatever it comes to. */
export class Director {
  constructor(
    readonly log: EventLog,
    readonly games: TableGames,
    /** Whether a joined computer is on a format older than 3. */
    private readonly isOlder: (station: string) => boolean,
    private readonly draw?: Shuffle
  ) {}

  get tournament(): Tournament {
    return this.log.tournament
  }

  /** A crash may have come between a game's last event and its result, or between a round's start and its games. */
  catchUp(): void {
    for (const [id, { isVoid }] of this.log.places) {
      this.games.take(id, isVoid)
      this.review(id)
      this.games.release()
    }
    this.dealGames()
  }

  /** Goes back to what is on the disk. */
  reload(): void {
    for (const [id, { table }] of this.log.places) if (isRemote(table.station)) this.games.forget(id)
    this.log.reload()
  }

  private dealGames(): void {
    const { tournament } = this
    const dealt = this.placesInPlay()
      .filter(({ table }) => !table.game && table.players.length > 1)
      .map((place) => deal(tournament, place, this.games, this.isOlder))
    if (dealt.length) this.log.record(...dealt)
    for (const [id, { isVoid }] of this.log.places) this.games.mark(id, isVoid)
    for (const entry of dealt) if (entry.type === 'game') this.review(entry.game)
  }

  private record(...entries: Entry[]): void {
    this.log.record(...entries)
    this.dealGames()
  }

  places(): Place[] {
    return placesOf(this.tournament)
  }

  placesInPlay(): Place[] {
    const round = begunRounds(this.tournament).length - 1
    return this.tournament.played[round]?.tables.map((table, index) => ({ round, index, table })) ?? []
  }

  placeOf(id: string): (Place & { isVoid: boolean }) | undefined {
    return this.log.places.get(id)
  }

  holds(key: number): boolean {
    return Object.values(this.games.keys).includes(key)
  }

  game(id: string): OpenGame {
    return this.games.get(id)
  }

  computerOf(id: string): string | undefined {
    return this.placeOf(id)?.table.station
  }

  gamesInPlay(): OpenGame[] {
    return this.placesInPlay().flatMap(({ table }) => this.games.find(table.game) ?? [])
  }

  private hasStarted({ table }: Place): boolean {
    return Boolean(table.slip) || this.games.stepsOf(table.game) > 0
  }

  private warningFor(place: Place, carriesOn: boolean): string | undefined {
    const [{ index }, { station = '' }, started] = [place, place.table, this.hasStarted(place)]
    if (!started && !isRemote(station)) return undefined
    const fate = carriesOn
      ? 'Play carries on from the last step that has reached this computer.'
      : 'That game will be kept, but will no longer count.'
    const told = this.isOlder(station)
      ? 'Its computer has an older Croupier, so tell the players yourself.'
      : 'The table is told as soon as it is in touch.'
    return `Table ${index + 1} ${started ? 'has started' : 'already has its game'}. ${fate}${isRemote(station) ? ` ${told}` : ''}`
  }

  /** A program that knows nothing of `confirmed` cannot answer a warning, so it is refused only where play would be lost. */
  private recordIfSure(entry: Entry, confirmed: boolean | undefined): void {
    const voided = apply(this.tournament, entry).voided.slice(this.tournament.voided.length)
    const staysHere = entry.type === 'assign' && !isRemote(entry.station)
    const atStake = confirmed === undefined ? voided.filter((place) => this.hasStarted(place) && !staysHere) : voided
    const warnings = atStake.flatMap((place) => this.warningFor(place, entry.type === 'assign') ?? [])
    if (warnings.length && !confirmed) refuse(confirmed === undefined ? 'started' : 'confirm', warnings.join(' '))
    this.record(entry)
  }

  act(action: Action): void {
    this.recordIfSure(
      entryFor(this.tournament, action, this.draw),
      action.type === 'move' ? action.confirmed : undefined
    )
  }

  /** Starts the seated round. Tables that have nothing yet take their pads, or else the free ones of `computers`. */
  begin(computers: readonly string[], hasPad: (index: number) => boolean = () => false): void {
    const { tournament } = this
    const round = tournament.played.length - 1
    const seated = tournament.played[round]
    if (!seated || seated.began !== undefined) refuse('no-round', 'Seat a round first.')
    refuseIfUnsettled(tournament)
    const lone = seated.tables.findIndex(({ players }) => players.length === 1)
    if (lone >= 0) refuse('table-size', `Table ${lone + 1} has only one player. Move that player, or give a bye.`)
    if (!tablesInUse(seated).length) refuse('no-table', 'Nobody is at a table. Seat the round again.')
    const open = seated.tables.flatMap(({ players, station }, index) =>
      players.length && station === undefined ? [index] : []
    )
    const before = (index: number): string => tournament.played[round - 1]?.tables[index]?.station ?? ''
    const usesPad = (index: number): boolean =>
      before(index) === PAD || (hasPad(index) && !computers.includes(before(index)))
    const wanting = open.filter((index) => !usesPad(index))
    const free = computers
      .filter((id) => !tablesInUse(seated).some(({ station }) => station === id))
      .slice(0, wanting.length)
    // A computer stays at the table that it stands on.
    const roving = free.filter((id) => !wanting.some((index) => before(index) === id))
    const entries = open.flatMap((table): Entry[] => {
      const staying = free.includes(before(table)) && open.find((index) => before(index) === before(table)) === table
      const station = usesPad(table) ? PAD : staying ? before(table) : roving.shift()
      return station ? [{ type: 'assign', round, table, station }] : []
    })
    this.games.release()
    this.record(...entries, { type: 'begin', round, time: Date.now() })
  }

  /** An empty `station` puts the table on paper. */
  assign(index: number, station: string, confirmed?: boolean, round = this.tournament.played.length - 1): void {
    const table = tableAt(this.tournament, round, index)
    if (table.station === station) return
    if (table.result && !table.result.typed) refuse('finished', `Table ${index + 1} has finished.`)
    if (this.isOlder(station) && this.games.stepsOf(table.game))
      refuse('started', `Table ${index + 1} has started, and that computer's Croupier is too old to carry a game on.`)
    this.recordIfSure({ type: 'assign', round, table: index, station }, confirmed)
  }

  /** Brings the log into line with a game, in whichever round it is. */
  review(id: string): void {
    const place = this.placeOf(id)
    const game = place && !place.isVoid && this.games.find(id)
    const outcome = game && outcomeOf(game.session)
    if (outcome && canonical(outcome) !== canonical(place.table.outcome ?? {}))
      this.log.record({ type: 'outcome', game: id, outcome })
  }

  /** For a game that no other computer writes to. Scores that had been confirmed need not be confirmed again. */
  ruleHere(id: string, changes: Change[], ruling: string, note?: string): void {
    const counted = (): boolean | undefined => {
      const played = this.placeOf(id)?.table.played
      return played && !played.waitsFor
    }
    const countedBefore = counted()
    this.game(id).session.amend(changes, { note, ruling })
    this.review(id)
    const place = this.placeOf(id)
    if (place && !place.isVoid && countedBefore && counted() === false)
      this.log.record({ type: 'accept', round: place.round, table: place.index })
  }

  seatOf(place: Place & { isVoid?: boolean }): TournamentSeat {
    const { round, table, isVoid } = place
    return {
      title: tableTitle(this.tournament, place),
      endsAt: isVoid ? undefined : endOfRound(this.tournament, round),
      remote: isRemote(table.station),
      life: isVoid ? 'void' : lifeOf(table, !table.played && this.games.stepsOf(table.game) > 0),
      overruled: !isVoid && Boolean(table.typed)
    }
  }

  live(): Record<string, LiveTable> {
    const tables = this.placesInPlay().flatMap(({ table }) => {
      const game = this.games.find(table.game)
      return game ? [[game.session.record.id, liveTable(table, game)] as const] : []
    })
    return Object.fromEntries(tables)
  }
}
