import { describePlay, typedPlay } from '../../core/describe'
import { gameOf, start } from '../../core/game'
import type { Play, Replayed } from '../../core/log'
import { progress } from '../../core/statistics'
import type { GameRecord, Question, StoredEvent } from '../../protocol/events'
import type { OpenQuestion, Timeline, TimelineEntry } from '../../protocol/view'
import { shownNote, shownQuestion } from './sentences'

/** The play that an event's evidence and questions are about. */
export const subjectOf = (event: StoredEvent, seq: number): number | undefined =>
  event.type === 'play' ? seq : event.type === 'amend' ? event.changes[0]?.seq : undefined

/** Questions are stored with their events, so one that was never answered is still open after a restart. */
export function openQuestions(events: readonly StoredEvent[], { standing, plays }: Replayed): OpenQuestion[] {
  const open = new Map<string, { id: string; question: Question; play: Play; photo?: string }>()
  for (const at of standing) {
    const event = events[at]
    if (event?.type !== 'play' && event?.type !== 'amend') continue
    if (event.type === 'amend') for (const id of event.settles ?? []) open.delete(id)
    event.questions?.forEach((question, index) => {
      const play = plays.find(({ seq }) => seq === subjectOf(event, at))
      const id = `${at}.${index}`
      if (play?.moves.length) open.set(id, { id, question, play, photo: event.evidence?.photo })
    })
  }
  return [...open.values()].map(({ id, question, play: { seq, moves, before }, photo }) => ({
    ...shownQuestion(question, before),
    id,
    seq,
    moves,
    photo
  }))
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
  return { entries: [...entries.values()], progress: progress([start(setup), ...plays.map(({ after }) => after)]) }
}
