// Antes can come before the deal or after the roll, and must not be taken for a part of a bet.
import { namesOf } from '../../../core/names'
import type { SquatState } from '../rules'
import type { ChipTrack, SquatMemory } from './memory'
import { BRIEFEST_VISIT_MS, chipsIn, lyingAt, paymentsIn } from './pot'
import type { Seat } from './seats'

const carriedOver = ({ results }: SquatState): number => results.at(-1)?.carried ?? 0

/** What was carried over, and every ante. */
export const dueBeforeBets = (state: SquatState): number => carriedOver(state) + state.round.hands.length

export const antesWereIn = (state: SquatState, chips: readonly ChipTrack[], time: number): boolean =>
  chipsIn(lyingAt(chips, time)) >= dueBeforeBets(state)

/** The players whose antes had not reached the pot when the die was rolled. */
export function lateWithAnte(
  state: SquatState,
  memory: SquatMemory,
  seats: readonly Seat[],
  { dealtAt, rolledAt }: { dealtAt: number; rolledAt: number }
): string[] {
  if (antesWereIn(state, memory.chips, rolledAt)) return []
  const inPot = lyingAt(memory.chips, rolledAt)
  if (chipsIn(inPot) <= carriedOver(state)) return namesOf(state)
  // Before the deal, hands pass the pot to clear the last round, so only a chip that stays there shows an ante.
  const newInPot = inPot.filter((_, index) => chipsIn(inPot.slice(0, index + 1)) > carriedOver(state))
  const isSinceTheDeal = (time: number): boolean => time > dealtAt && time <= rolledAt
  const signs = [
    ...paymentsIn({ ...memory, chips: newInPot }, seats),
    ...paymentsIn(memory, seats).filter(({ time }) => isSinceTheDeal(time)),
    // A chip that is put on another goes unseen.
    ...memory.visits.filter(({ began, ended }) => ended - began >= BRIEFEST_VISIT_MS && isSinceTheDeal(ended))
  ]
  return namesOf(state).filter((name) => !signs.some(({ player }) => player === name))
}
