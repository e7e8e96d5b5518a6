import { spentTableCards, type SquatState } from '../rules'
import { phrase } from '../wording'
import { doubtsAbout, guessesFor, type LaidCard, newlyLaid } from './cards'
import type { SquatMemory } from './memory'
import type { Story } from './story'

/** A doubtful card gets more looks for this long before anyone is asked. */
export const SECOND_LOOKS_MS = 900

/** The yellow cards that were laid after a time, and are not the table-cards of this state. */
export function newTableCards(memory: SquatMemory, state: SquatState, after: number): LaidCard[] {
  const laid = newlyLaid(memory, 'yellow', after, [...spentTableCards(state), ...state.round.table])
  // One that was picked up again before a second was laid was no table-card.
  return laid.filter(
    (card) => card.latest.status !== 'gone' || laid.some((other) => other !== card && other.time < card.latest.lastSeen)
  )
}

/** Adds the deal, if two new yellow cards lie there, and returns when they did. */
export function tellDeal(story: Story, memory: SquatMemory, after: number): number | undefined {
  const [spent, laid] = [spentTableCards(story.state), newTableCards(memory, story.state, after)]
  const [possible, faulty] = [laid.filter(({ fault }) => !fault), laid.find(({ fault }) => fault)]
  const [first, second, third] = possible
  const together = first && second && third && third.time - second.time < SECOND_LOOKS_MS
  if (together) {
    story.notice = { kind: 'foul', phrase: phrase('too-many-cards', { count: possible.length }), options: [] }
  } else if (first && second) {
    if (!(first.sure && second.sure) && memory.time - second.time < SECOND_LOOKS_MS) return undefined
    const cards = [first, second].sort((a, b) => a.track.reading.box[0] - b.track.reading.box[0])
    story.add(
      'deal',
      { type: 'table', cards: cards.map(({ number }) => number) },
      cards.map(({ track }) => track),
      doubtsAbout(cards, spent)
    )
    return second.time
  } else if (faulty?.fault && laid.length > 1) {
    const said = { colour: 'yellow' as const, number: faulty.number, fault: faulty.fault }
    const options = (first ? guessesFor(faulty, [...spent, first.number]) : []).map((number) => ({
      phrase: phrase('it-is', { number }),
      moves: [{ type: 'table' as const, cards: [first?.number ?? 0, number] }]
    }))
    story.notice = {
      kind: 'question',
      phrase: phrase(first ? 'impossible-card' : 'impossible-deal', said),
      box: faulty.track.reading.box,
      options
    }
  }
  return undefined
}
