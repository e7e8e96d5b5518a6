import { playAt } from '../../../core/plays'
import { reconcile } from '../../../core/reconcile'
import type { Conclusion, Referee, Tap } from '../../../core/referee'
import { withLatest } from '../../../core/known-tracks'
import { endOf, isLying, LIKELY_A_PIECE } from '../../../core/tracks'
import { centreOf, holds } from '../../../protocol/geometry'
import type { Sighting, Track } from '../../../protocol/tracks'
import type { SquatMove, SquatState } from '../rules'
import { BLANK_MEMORY, type Book, type SquatMemory } from './memory'
import { potOf, withVisits } from './pot'
import { tellRound } from './round'
import { type Seat, seatsAt } from './seats'
import { marks, potSeen, publicZones } from './showing'

/** A card that has lain untouched for this long has been played. */
const LAID_AFTER_MS = 200
/** What happened this long before a deal can still matter: an early ante, or an old card pushed aside. */
const BEFORE_THE_DEAL_MS = 8000
/** Bounds the work of a round in which people fiddle with their chips. */
const MOST_REMEMBERED = 150

function remember(before: SquatMemory, sighting: Sighting, book: Book, seats: readonly Seat[]): SquatMemory {
  const { viewBegan, time, width, height } = sighting
  const memory =
    before.viewBegan === viewBegan
      ? before
      : { ...BLANK_MEMORY, round: book.state.results.length, settledUntil: viewBegan - 1 }
  const pot = potOf(book, sighting)
  const current = <T extends Track>(tracks: T[]): T[] =>
    tracks.filter((track) => endOf(track) > memory.settledUntil - BEFORE_THE_DEAL_MS).slice(-MOST_REMEMBERED)
  const cards = current(withLatest(memory.cards, sighting, 'card'))
  const laid = cards.flatMap((card) => {
    const free = isLying(card) && !card.touchedByHand && time - card.since >= LAID_AFTER_MS
    const at = memory.laid[card.id] ?? (free ? time : undefined)
    return at === undefined ? [] : [[card.id, at] as const]
  })
  return {
    ...memory,
    viewBegan,
    time,
    picture: { width, height },
    lastHand: sighting.hand ? time : memory.lastHand,
    restlessSince: sighting.restlessSince,
    cards,
    laid: Object.fromEntries(laid),
    dice: current(withLatest(memory.dice, sighting, 'die')),
    chips: current(
      withLatest(memory.chips, sighting, 'chip').filter(({ reading }) => holds(pot, centreOf(reading.box)))
    ),
    visits: withVisits(memory.visits, sighting, pot, seats)
      .filter(({ ended }) => ended > memory.settledUntil - BEFORE_THE_DEAL_MS)
      .slice(-MOST_REMEMBERED)
  }
}

/** What was undone is still on the table, and would be entered again at once. It stays undone until play goes on. */
function isBeingPutRight({ steppedAt, cards, chips, dice }: SquatMemory): boolean {
  if (steppedAt === undefined) return false
  return ![...cards, ...chips, ...dice].some(({ since, presence }) => since > steppedAt && presence > LIKELY_A_PIECE)
}

function see(before: SquatMemory, sighting: Sighting, book: Book): Conclusion<SquatMove, SquatMemory> {
  const firstSeq = before.viewBegan === sighting.viewBegan ? before.recorded[0]?.seq : undefined
  const settled = playAt(book.plays, firstSeq)?.before ?? book.state
  const seats = seatsAt(settled, book.zones, sighting)
  const memory = remember(before, sighting, book, seats)
  const { story, dealtAt, rolledAt, unseenRollAt, nextDealtAt } = tellRound(settled, memory, seats)
  if (story.beliefs.length && isBeingPutRight(memory)) return { memory, findings: [] }
  const { findings, recorded } = reconcile(memory.recorded, story.beliefs, book)
  const tracked = [...memory.cards, ...memory.dice].map(({ id }) => id)
  const pieces = Object.fromEntries([
    ...Object.entries(memory.pieces).filter(([id]) => tracked.includes(Number(id))),
    ...recorded.flatMap(
      ({ seq }, at) => story.beliefs[at]?.tracks.map(({ id }, index) => [id, { seq, index }] as const) ?? []
    )
  ])
  const lastNotice = story.notice && JSON.stringify(story.notice.phrase)
  const told = {
    ...memory,
    pieces,
    lastNotice,
    recorded,
    dealtAt,
    rolledAt,
    unseenRollAt,
    round: settled.results.length
  }
  // A new deal makes the round before it final, and the deal with it.
  const next = {
    dealtAt: nextDealtAt,
    rolledAt: undefined,
    round: story.state.results.length,
    settledUntil: nextDealtAt ?? 0,
    recorded: []
  }
  return {
    memory: nextDealtAt === undefined ? told : { ...told, ...next },
    findings,
    notice: lastNotice === memory.dismissed ? undefined : story.notice
  }
}

function tapped(memory: SquatMemory, tap: Tap, { state }: Book): SquatMemory {
  if (tap === 'dismissal') return { ...memory, dismissed: memory.lastNotice }
  const sameRound = state.results.length === memory.round
  const [dealt, rolled] = [state.phase !== 'deal', !['deal', 'die'].includes(state.phase)]
  const dealtAt = dealt ? ((sameRound ? memory.dealtAt : undefined) ?? memory.time) : undefined
  const rolledAt = rolled
    ? ((sameRound ? (memory.rolledAt ?? memory.unseenRollAt) : undefined) ?? memory.time)
    : undefined
  // Ending or correcting the last round must not lose a deal that is half laid.
  const settledUntil = tap !== 'step' && !dealt ? (memory.rolledAt ?? memory.settledUntil) : (rolledAt ?? memory.time)
  const steppedAt = tap === 'step' ? memory.time : undefined
  return { ...memory, round: state.results.length, dealtAt, rolledAt, settledUntil, steppedAt, recorded: [] }
}

/** Reads the cards and the die, and works the bets out from the chips, the hands that bring them, and who shows. */
export const squatReferee: Referee<SquatState, SquatMove, SquatMemory> = {
  blankMemory: BLANK_MEMORY,
  see,
  tapped,
  marks,
  potSeen,
  publicZones
}
