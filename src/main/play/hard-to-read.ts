import type { StoredEvent } from '../../protocol/events'
import { subjectOf } from './questions'

/** A cocked die or two, or a passing shadow, stays under this. */
const OFTEN = { asked: 3, ofPlays: 5 }
/** Enough to hold those plays, with their answers and the bets between them. */
const RECENT_EVENTS = 60

/** Whether most of the last few plays that the camera read needed a question about a piece in view. */
export function areHardToRead(events: readonly StoredEvent[]): boolean {
  const first = Math.max(0, events.length - RECENT_EVENTS)
  const read: number[] = []
  const asked = new Set<number | undefined>()
  for (const [index, event] of events.slice(first).entries()) {
    if (event.type !== 'play' && event.type !== 'amend') continue
    if (event.type === 'play' && event.evidence?.boxes.length) read.push(first + index)
    if (event.questions?.some(({ piece, box }) => piece !== undefined && box))
      asked.add(subjectOf(event, first + index))
  }
  return read.slice(-OFTEN.ofPlays).filter((seq) => asked.has(seq)).length >= OFTEN.asked
}
