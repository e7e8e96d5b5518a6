import { PIP_FACES } from '../../../core/pieces'
import { spentHandCards } from '../rules'
import { phrase } from '../wording'
import { antesWereIn } from './antes'
import { newlyLaid, wasPlayed } from './cards'
import type { SquatMemory } from './memory'
import type { Story } from './story'

function askForTheDie(story: Story, why: 'die-unseen' | 'die-restless'): void {
  const options = PIP_FACES.map(Number)
    .filter((value) => !story.state.round.table.includes(value))
    .map((value) => ({ phrase: phrase('it-is', { number: value }), moves: [{ type: 'die' as const, value }] }))
  story.notice ??= { kind: 'question', phrase: phrase(why), options }
}

/** Asks at once for a die that has come since the deal and cannot be followed. Gives when it came, if one has. */
export function askForRestlessRoll(story: Story, { restlessSince }: SquatMemory, dealtAt: number): number | undefined {
  if (restlessSince === undefined || restlessSince <= dealtAt) return undefined
  askForTheDie(story, 'die-restless')
  return restlessSince
}

/** Asks for a die that play has gone on without. Gives when it was likely rolled, since the bets are counted from then. */
export function askForUnseenRoll(story: Story, { chips }: SquatMemory, dealtAt: number): number {
  askForTheDie(story, 'die-unseen')
  const times = [dealtAt, ...chips.map(({ since }) => since).filter((since) => since > dealtAt)]
  return times.find((time) => antesWereIn(story.state, chips, time)) ?? dealtAt
}

/** A die and then a showdown mean that a round is under way, though no deal was seen after this time. */
export function askForUnseenDeal(story: Story, memory: SquatMemory, after: number): void {
  const die = memory.dice.find(({ since, reading, arrival }) => since > after && reading.sure && arrival)
  const laid = die ? newlyLaid(memory, 'blue', die.since, spentHandCards(story.state)) : []
  if (laid.filter((card) => card.track.arrival && !card.fault && wasPlayed(card, laid)).length > 1)
    story.notice ??= { kind: 'question', phrase: phrase('deal-unseen'), options: [] }
}
