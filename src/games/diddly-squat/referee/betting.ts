import { namesOf } from '../../../core/names'
import { clamp } from '../../../protocol/geometry'
import { sum } from '../../../util/lists'
import type { SquatState } from '../rules'
import { phrase } from '../wording'
import { dueBeforeBets, lateWithAnte } from './antes'
import { type Betting, betsFor } from './bets'
import type { SquatMemory } from './memory'
import { BRIEFEST_VISIT_MS, chipsIn, lyingAt, type Payment, paymentsIn } from './pot'
import type { Seat } from './seats'
import type { Story } from './story'

/** Time for a hand to clear the pot, and for its chips to be found. */
const COUNTING_MS = 450
/** Another raise that is no less likely than this, in log odds, is worth a question. */
const CLOSE_CALL = 1.2

export interface BettingTime {
  dealtAt: number
  rolledAt: number
  /** When the pot was taken, or the next round dealt. */
  closedAt: number
  /** Who has shown a card. */
  showed: string[]
}

/** Nobody follows before the dealer has raised, so the arm that seemed to toss such a chip was a bystander's or a shadow. */
function withNoFollowBeforeTheRaise(payments: readonly Payment[], dealer: string): Payment[] {
  const raisedAt = payments.find(({ player }) => player === dealer)?.time ?? -Infinity
  return payments.map((one) => (one.tossed && one.time < raisedAt ? { ...one, player: dealer } : one))
}

function bettingSeen(
  state: SquatState,
  memory: SquatMemory,
  seats: readonly Seat[],
  { dealtAt, rolledAt, closedAt, showed }: BettingTime
): Betting {
  const until = Math.min(closedAt, memory.time - COUNTING_MS)
  const late = lateWithAnte(state, memory, seats, { dealtAt, rolledAt })
  const payments = paymentsIn(memory, seats).filter(({ time }) => time > rolledAt && time < until)
  const bets = late.length ? payments : withNoFollowBeforeTheRaise(payments, state.round.dealer)
  const conduct = state.round.hands.map(({ player }) => {
    const visits = memory.visits.filter(
      (visit) => visit.player === player && visit.ended - visit.began >= BRIEFEST_VISIT_MS
    )
    const hasAnted = !late.includes(player)
    const paid = sum(bets.filter((one) => one.player === player).map(({ chips }) => chips))
    const visitedPot = visits.some(({ began, ended }) => began > rolledAt && ended < until)
    return {
      player,
      visitedPot: visitedPot && hasAnted,
      paid: Math.max(0, paid - Number(!hasAnted)),
      showed: showed.includes(player)
    }
  })
  const strays = sum(bets.filter(({ player }) => !namesOf(state).includes(player ?? '')).map(({ chips }) => chips))
  // Chips that were only pushed about, or that made up the antes, leave the pot no larger than it should be.
  const heldAt = (time: number): number => chipsIn(lyingAt(memory.chips, time))
  const growth =
    Math.max(0, ...bets.map(({ time }) => heldAt(time + COUNTING_MS))) -
    Math.max(heldAt(rolledAt), dueBeforeBets(state))
  const strayChips = clamp(growth - sum(conduct.map(({ paid }) => paid)), 0, strays)
  return { conduct, strayChips, closed: closedAt < Infinity }
}

/** Adds the raise, and each follow and pass, as far as they are known. */
export function tellBets(story: Story, memory: SquatMemory, seats: readonly Seat[], time: BettingTime): void {
  const betting = bettingSeen(story.state, memory, seats, time)
  const { conduct, closed } = betting
  const [best, ...rivals] = betsFor(story.state, betting)
  const movedOn = closed || time.showed.length > 0
  if (!best || (story.state.phase === 'raise' && !movedOn && !(best.raise && conduct[0]?.paid))) return
  if (story.state.phase === 'raise') {
    const allShown = best.stillIn.every((player) => time.showed.includes(player))
    const close = rivals.filter(
      ({ raise, stillIn, cost }) =>
        raise && best.raise && cost - best.cost < CLOSE_CALL && stillIn.join() === best.stillIn.join()
    )
    const others = [best, ...close].map(({ raise }) => ({ moves: [{ type: 'raise' as const, chips: raise }] }))
    const questions =
      close.length && allShown && best.stillIn.length > 1 ? [{ phrase: phrase('how-much-raised'), others }] : []
    story.add('raise', { type: 'raise', chips: best.raise }, [], questions)
  }
  const undecided = story.state.round.hands.filter(({ bet }) => bet === 'undecided').map(({ player }) => player)
  const acted = (player: string): boolean => best.stillIn.includes(player)
  for (const [index, player] of undecided.entries()) {
    // Doing nothing is a pass once a later player has paid, or cards are shown. Only the end tells that all passed.
    const passed = closed || (best.stillIn.length > 1 && (movedOn || undecided.slice(index).some(acted)))
    if (!acted(player) && !passed) return
    story.add(`bet ${player}`, { type: acted(player) ? 'follow' : 'pass', player })
  }
}
