import { endOf, LIKELY_A_PIECE } from '../../../core/tracks'
import { sum } from '../../../util/lists'
import { type Result, spentHandCards, type SquatState } from '../rules'
import { phrase } from '../wording'
import { tellBets } from './betting'
import { layAsThePotWent, newlyLaid, wasPlayed } from './cards'
import { newTableCards, tellDeal } from './deal'
import { tellRolls } from './die'
import type { SquatMemory } from './memory'
import { chipsIn, collectionsIn, lyingAt, wasAtThePotDuring } from './pot'
import { ownerOfCard, type Seat } from './seats'
import { tellShowdown } from './showdown'
import { Story } from './story'
import { askForRestlessRoll, askForUnseenDeal, askForUnseenRoll } from './unseen'

/** The pot has been taken once it is down to this share of what it held. */
const EMPTIED = 0.5
/** Chips that a hand only pushed aside are found again within this. */
const TAKEN_FOR_MS = 700

/** When the pot was first taken after this time, or Infinity if it has not been. */
function potTakenAt(memory: SquatMemory, seats: readonly Seat[], after: number): number {
  const emptied = ({ began, ended }: { began: number; ended: number }): boolean =>
    began > after &&
    memory.time - ended >= TAKEN_FOR_MS &&
    chipsIn(lyingAt(memory.chips, ended + TAKEN_FOR_MS)) <= EMPTIED * chipsIn(lyingAt(memory.chips, began))
  return collectionsIn(memory, seats).find(emptied)?.began ?? Infinity
}

function takersOf(memory: SquatMemory, seats: readonly Seat[], from: number, until: number): string[] {
  const collections = collectionsIn(memory, seats).filter(({ began }) => began >= from && began < until)
  return [...new Set(collections.map(({ player }) => player))]
}

/** Cards that are only moved, or lost in a shadow, are found again within this. */
const CLEARED_FOR_MS = 2000

/** When the last yellow card was taken off the table after this time, or Infinity if one is still there. */
function tableClearedAt({ cards, time }: SquatMemory, after: number): number {
  const yellow = cards.filter(({ reading, presence }) => reading.colour === 'yellow' && presence > LIKELY_A_PIECE)
  const clearedAt = Math.max(...yellow.map(endOf))
  return clearedAt > after && time - clearedAt >= CLEARED_FOR_MS ? clearedAt : Infinity
}

function checkPayout(
  story: Story,
  { winners, share }: Result,
  memory: SquatMemory,
  seats: readonly Seat[],
  after: number
): void {
  const collections = collectionsIn(memory, seats)
    .filter(({ began, ended }) => began > after && memory.time - ended >= TAKEN_FOR_MS)
    // A shadow beside the winner's arm can pass for another's.
    .filter((visit) => !wasAtThePotDuring(winners, visit, memory.visits))
  const takenBy = (player: string): number =>
    sum(collections.filter((one) => one.player === player).map(({ chips }) => chips))
  const taker = seats.find(({ player }) => !winners.includes(player) && takenBy(player) > Math.max(1, share / 2))
  if (taker)
    story.notice = { kind: 'foul', phrase: phrase('wrong-taker', { player: taker.player, winners }), options: [] }
}

export interface Telling {
  story: Story
  dealtAt?: number
  rolledAt?: number
  unseenRollAt?: number
  /** When the round after this one was dealt, if it has been. */
  nextDealtAt?: number
}

/** Tells the round from the last settled state, with all that has been seen of it. */
export function tellRound(settled: SquatState, memory: SquatMemory, seats: readonly Seat[]): Telling {
  const story = new Story(settled)
  const dealtAt =
    settled.phase === 'deal' ? tellDeal(story, memory, memory.settledUntil) : (memory.dealtAt ?? memory.settledUntil)
  if (dealtAt === undefined) askForUnseenDeal(story, memory, memory.settledUntil)
  if (dealtAt === undefined || settled.phase === 'over') return { story }
  const nextDeal = newTableCards(memory, story.state, dealtAt).filter(({ fault }) => !fault)[1]?.time ?? Infinity
  const laid = newlyLaid(memory, 'blue', dealtAt, spentHandCards(story.state)).filter(({ time }) => time < nextDeal)
  const blue = laid.filter((card) => wasPlayed(card, laid))
  const firstShown = blue.find(({ track }) => track.arrival)?.time ?? Infinity
  const wentOnAt = Math.min(nextDeal, firstShown)
  const rolledAt =
    story.state.phase === 'die'
      ? tellRolls(story, memory, Math.max(dealtAt, memory.settledUntil), wentOnAt)
      : (memory.rolledAt ?? dealtAt)
  if (rolledAt === undefined) {
    const askForTheRoll = wentOnAt < Infinity ? askForUnseenRoll : askForRestlessRoll
    return { story, dealtAt, unseenRollAt: askForTheRoll(story, memory, dealtAt) }
  }
  const takenAt = potTakenAt(memory, seats, rolledAt)
  const closedAt = Math.min(nextDeal, takenAt, tableClearedAt(memory, rolledAt))
  const cards = laid
    .filter((card) => blue.includes(card) || layAsThePotWent(card, takenAt))
    .filter(({ time }) => time > rolledAt || story.state.phase === 'show')
  const showed = cards.flatMap(({ track, fault }) => (fault ? [] : (ownerOfCard(seats, track.reading.box) ?? [])))
  if (['raise', 'answer'].includes(story.state.phase))
    tellBets(story, memory, seats, { dealtAt, rolledAt, closedAt, showed })
  if (story.state.phase === 'show') {
    const takers = takersOf(memory, seats, takenAt, nextDeal)
    tellShowdown(story, memory, seats, cards, { closed: closedAt < Infinity, takers })
  }
  const result = story.state.results[settled.results.length]
  if (result) checkPayout(story, result, memory, seats, rolledAt)
  if (!result || story.state.phase !== 'deal') return { story, dealtAt, rolledAt }
  const nextDealtAt = tellDeal(story, memory, rolledAt)
  if (nextDealtAt === undefined) askForUnseenDeal(story, memory, closedAt)
  return { story, dealtAt, rolledAt, nextDealtAt }
}
