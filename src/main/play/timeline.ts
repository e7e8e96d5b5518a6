import type { GameRecord, StoredEvent } from '../../protocol/events'
import type { OpenQuestion, Timeline, TimelineEntry } from '../../protocol/view'
import { account } from '../../core/describe'
import { start } from '../../core/game'
import type { Replayed } from '../../core/log'
import { printMove } from '../../core/record/record'
import { progress } from '../../core/statistics'

/** The play that an event's evidence and questions are about. */
const subjectOf = (event: StoredEvent, seq: number): number | undefined =>
  event.type === 'play' ? seq : event.type === 'amend' ? event.changes[0]?.seq : undefined

/** Questions are stored with their events, so one that was never answered is still open after a restart. */
export function openQuestions(events: readonly StoredEvent[], { standing, plays }: Replayed): OpenQuestion[] {
  const open = new Map<string, OpenQuestion>()
  for (const at of standing) {
    const event = events[at]!
    if (event.type !== 'play' && event.type !== 'amend') continue
    if (event.type === 'amend') for (const id of event.settles ?? []) open.delete(id)
    event.questions?.forEach((question, index) => {
      const { seq = 0, moves = [] } = plays.find((play) => play.seq === subjectOf(event, at)) ?? {}
      if (moves.length)
        open.set(`${at}.${index}`, { ...question, id: `${at}.${index}`, seq, moves, photo: event.evidence?.photo })
    })
  }
  return [...open.values()]
}

/** Every play ever made, with its first reading and each correction. */
export function timelineOf({ setup, events }: GameRecord, { plays, standing }: Replayed): Timeline {
  const [current, stands] = [new Map(plays.map((play) => [play.seq, play])), new Set(standing)]
  const entries = new Map<number, TimelineEntry>()
  events.forEach((event, seq) => {
    if (event.type === 'play') {
      const play = current.get(seq)
      const status = !play ? 'undone' : play.moves.length ? 'stands' : 'struck out'
      const accounts = play?.moves.length
        ? account(play.before, play.moves)
        : [{ headline: event.moves.map(printMove).join(', '), working: [] }]
      const { time, evidence, moves: first } = event
      entries.set(seq, { seq, moves: play?.moves ?? [], time, status, accounts, evidence, first, corrections: [] })
    } else if (event.type === 'amend') {
      for (const { seq: target, moves } of event.changes) {
        entries.get(target)?.corrections.push({
          time: event.time,
          moves,
          note: event.note,
          undone: !stands.has(seq),
          evidence: event.evidence
        })
      }
    }
  })
  return { entries: [...entries.values()], progress: progress([start(setup), ...plays.map(({ after }) => after)]) }
}
