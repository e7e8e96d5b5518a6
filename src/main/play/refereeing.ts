import type { Move, State } from '../../core/game'
import type { Conclusion, Notice, Referee, Scorebook, Tap } from '../../core/referee'
import { centreOf, holds, scaled } from '../../protocol/geometry'
import type { Box, Reading } from '../../protocol/reading'
import type { Sighting } from '../../protocol/tracks'
import type { GameView } from '../../protocol/view'

type Book = Scorebook<State, Move>

/** A reading with nothing in it but the pieces within `zones`, or all of them if there are none. */
export function publicReading(
  { width, height, ms, sure, dice, cards, chips, advice }: Reading,
  zones: Box[] | undefined
): Reading {
  const isPublic = ({ box }: { box: Box }): boolean =>
    !zones || zones.some((zone) => holds(scaled(zone, width, height), centreOf(box)))
  return {
    width,
    height,
    ms,
    sure,
    advice,
    dice: dice.filter(isPublic),
    cards: cards.filter(isPublic),
    chips: chips.filter(isPublic)
  }
}

/** Keeps a referee's memory between sightings. The memory moves on only once the findings have been recorded. */
export class Refereeing {
  notice?: Notice
  private memory: unknown
  private pending?: { sighting: Sighting; memory: unknown; nextSeq: number; conclusion: Conclusion<Move, unknown> }

  constructor(private readonly referee: Referee<State, Move>) {
    this.memory = referee.blankMemory
  }

  /** Changes nothing, so it can be asked before a photo is fetched and again after. */
  conclude(sighting: Sighting, book: Book): Conclusion<Move, unknown> {
    const { pending, memory } = this
    if (pending?.sighting === sighting && pending.memory === memory && pending.nextSeq === book.nextSeq)
      return pending.conclusion
    const conclusion = this.referee.see(memory, sighting, book)
    this.pending = { sighting, memory, nextSeq: book.nextSeq, conclusion }
    return conclusion
  }

  accept({ memory, notice }: Conclusion<Move, unknown>): void {
    this.memory = memory
    this.notice = notice
  }

  tapped(tap: Tap, book: Book): void {
    this.accept({ memory: this.referee.tapped(this.memory, tap, book), findings: [] })
  }

  publicZones(book: Book, memory = this.memory): Box[] | undefined {
    return this.referee.publicZones?.(memory, book)
  }

  view(book: Book): Pick<GameView, 'marks' | 'potSeen' | 'publicZones'> {
    const { referee, memory } = this
    return {
      marks: referee.marks(memory, book),
      potSeen: referee.potSeen?.(memory, book),
      publicZones: this.publicZones(book)
    }
  }
}
