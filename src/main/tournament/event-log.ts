import { reseating } from '../../core/tournament/draw'
import type { Entry, Place, Tournament } from '../../core/tournament/model'
import { placesOf } from '../../core/tournament/tables'
import { apply } from '../../core/tournament/tournament'
import type { Logged, TournamentLogs } from '../store/tournament-log'

/** The event in hand. An entry is on the disk before `tournament` shows it. */
export class EventLog {
  readonly id: string
  private held: Tournament
  private byGame?: Map<string, Place & { isVoid: boolean }>
  private readonly padItems = new Set<string>()

  constructor(
    private readonly logs: TournamentLogs,
    { id, tournament, entries }: Logged
  ) {
    this.id = id
    this.held = tournament
    this.noteItems(entries)
  }

  get tournament(): Tournament {
    return this.held
  }

  /** The table of every game, void or not. */
  get places(): ReadonlyMap<string, Place & { isVoid: boolean }> {
    const keyed = (places: Place[], isVoid: boolean): [string, Place & { isVoid: boolean }][] =>
      places.flatMap((place) => (place.table.game ? [[place.table.game, { ...place, isVoid }]] : []))
    return (this.byGame ??= new Map([...keyed(this.held.voided, true), ...keyed(placesOf(this.held), false)]))
  }

  private noteItems(entries: readonly Entry[]): void {
    for (const entry of entries) if ('item' in entry) this.padItems.add(entry.item)
  }

  reload(): void {
    const { tournament = this.held, entries = [] } = this.logs.read(this.id) ?? {}
    this.held = tournament
    this.byGame = undefined
    this.padItems.clear()
    this.noteItems(entries)
  }

  hasItem(item: string): boolean {
    return this.padItems.has(item)
  }

  /** Keeps all of the entries or none, along with any new seating that they call for. */
  record(...entries: Entry[]): void {
    const after = entries.reduce(apply, this.held)
    const seating = reseating(after)
    const settled = seating ? apply(after, seating) : after
    this.logs.append(this.id, seating ? [...entries, seating] : entries)
    this.noteItems(entries)
    this.held = settled
    this.byGame = undefined
  }
}
