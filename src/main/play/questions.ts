import type { Replayed } from '../../core/log'
import { playAt } from '../../core/plays'
import type { Question, StoredEvent } from '../../protocol/events'
import type { OpenQuestion } from '../../protocol/view'
import { shownQuestion, spokenQuestion } from './sentences'

/** The play that an event's evidence and questions are about. */
export const subjectOf = (event: StoredEvent, seq: number): number | undefined =>
  event.type === 'play' ? seq : event.type === 'amend' ? event.changes[0]?.seq : undefined

type Asking = Extract<StoredEvent, { type: 'play' | 'amend' }>

/** Questions are stored with their events, so one that was never answered is still open after a restart. */
export class Questions {
  private readonly unanswered = new Map<string, { question: Question; event: Asking; at: number }>()
  /** For each amendment, what it answered, which an undo opens again. */
  private readonly answered = new Map<number, [string, { question: Question; event: Asking; at: number }][]>()

  constructor(
    private readonly events: readonly StoredEvent[],
    private readonly log: Replayed
  ) {
    for (const at of log.standing) this.stands(at)
  }

  /** Call this after each new event is applied to the log. */
  follow({ type }: StoredEvent): void {
    const at = (type === 'undo' ? this.log.undone : this.log.standing).at(-1) ?? -1
    if (type !== 'undo') return this.stands(at)
    for (const [id, asked] of this.unanswered) if (asked.at === at) this.unanswered.delete(id)
    for (const [id, asked] of this.answered.get(at) ?? []) this.unanswered.set(id, asked)
  }

  private stands(at: number): void {
    const event = this.events[at]
    if (event?.type !== 'play' && event?.type !== 'amend') return
    if (event.type === 'amend') {
      const settled = [...this.unanswered].filter(([id]) => event.settles?.includes(id))
      for (const [id] of settled) this.unanswered.delete(id)
      this.answered.set(at, settled)
    }
    event.questions?.forEach((question, index) => this.unanswered.set(`${at}.${index}`, { question, event, at }))
  }

  /** Oldest first. */
  open(): OpenQuestion[] {
    return [...this.unanswered]
      .sort(([idA, a], [idB, b]) => a.at - b.at || idA.localeCompare(idB, 'en', { numeric: true }))
      .flatMap(([id, { question, event, at }]) => {
        const play = playAt(this.log.plays, subjectOf(event, at))
        if (!play?.moves.length) return []
        const [shown, { seq, moves }] = [shownQuestion(question, play.before), play]
        const spoken = spokenQuestion(shown, play, event.evidence?.boxes ?? [])
        return [{ ...shown, spoken, id, seq, moves, photo: event.evidence?.photo }]
      })
  }
}
