import { describePlay, typedPlay } from '../../core/describe'
import { gameOf, start } from '../../core/game'
import type { Replayed } from '../../core/log'
import { progress } from '../../core/statistics'
import type { GameRecord } from '../../protocol/events'
import type { Timeline, TimelineEntry } from '../../protocol/view'
import { earlierFingerprints } from './fingerprints'
import { shownNote } from './sentences'

/** Every play ever made, with its first reading and each correction. */
export function timelineOf(record: GameRecord, { plays, standing }: Replayed): Timeline {
  const { setup, events } = record
  const [current, stands] = [new Map(plays.map((play) => [play.seq, play])), new Set(standing)]
  const entries = new Map<number, TimelineEntry>()
  events.forEach((event, seq) => {
    if (event.type === 'play') {
      const play = current.get(seq)
      const status = !play ? 'undone' : play.moves.length ? 'stands' : 'struck out'
      const accounts = play?.moves.length
        ? describePlay(play.before, play.moves)
        : [{ headline: typedPlay(gameOf(setup), event.moves), working: [] }]
      const { time, evidence, moves: first } = event
      entries.set(seq, { seq, moves: play?.moves ?? [], time, status, accounts, evidence, first, corrections: [] })
    } else if (event.type === 'amend') {
      for (const { seq: target, moves } of event.changes) {
        entries.get(target)?.corrections.push({
          time: event.time,
          moves,
          note: shownNote(event),
          undone: !stands.has(seq),
          evidence: event.evidence
        })
      }
    }
  })
  return {
    entries: [...entries.values()],
    progress: progress([start(setup), ...plays.map(({ after }) => after)]),
    earlierFingerprints: earlierFingerprints(record)
  }
}
