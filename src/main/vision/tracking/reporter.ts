import type { Reading } from '../../../protocol/reading'
import type { Track } from '../../../protocol/tracks'
import { withoutEchoes } from '../examine'
import { isPresent, mayBeMissed, PRESENT } from '../verdict'
import type { FollowedPiece } from './followed-piece'

export interface Report {
  /** The pieces on the table that the referee is told of. */
  real: FollowedPiece[]
  /** Theirs, and for the last time, those of pieces that have gone since the report before. */
  tracks: Track[]
}

/** What a photo would say of these tracks, from left to right. */
export function readingsOf(tracks: readonly Track[]): Pick<Reading, 'dice' | 'cards' | 'chips'> {
  const inView = tracks
    .filter(({ status, presence }) => status === 'lying' && presence >= PRESENT)
    .sort((a, b) => a.reading.box[0] - b.reading.box[0])
  return {
    dice: inView.flatMap((track) => (track.kind === 'die' ? [track.reading] : [])),
    cards: inView.flatMap((track) => (track.kind === 'card' ? [track.reading] : [])),
    chips: inView.flatMap((track) => (track.kind === 'chip' ? [track.reading] : []))
  }
}

/** Chooses which followed pieces the referee hears of, and sees that it hears the end of each. */
export class Reporter {
  private reported = new Set<number>()

  hasReported({ id }: FollowedPiece): boolean {
    return this.reported.has(id)
  }

  report(pieces: readonly FollowedPiece[], time: number): Report {
    const present = pieces.filter(({ goneAt }) => goneAt === undefined)
    const verdicts = withoutEchoes(present.map(({ verdict }) => verdict))
    const real = present
      .filter(({ verdict }) => verdicts.includes(verdict) && (isPresent(verdict) || mayBeMissed(verdict)))
      // An echo does not become a piece when what it echoed is picked up, unless it is seen again.
      .filter((piece) => piece.status !== 'hidden' || this.hasReported(piece))
    const tracks = real.flatMap((piece) => piece.track() ?? [])
    const ended = pieces
      .filter((piece) => this.hasReported(piece) && !real.includes(piece))
      .flatMap((piece) => piece.track() ?? [])
      // One that turned out to be a part of another, or no piece at all, is withdrawn.
      .map((track): Track =>
        track.status === 'gone' ? track : { ...track, status: 'gone', goneAt: time, presence: 0 }
      )
    this.reported = new Set(tracks.map(({ id }) => id))
    return { real, tracks: [...tracks, ...ended] }
  }
}
