import Fraction from 'fraction.js'
import { CARD_NUMBERS } from '../../../core/pieces'
import { contains, without } from '../../../util/lists'
import { puzzleOf, spentHandCards, type SquatMove, type SquatState, stepSquat } from '../rules'
import { solve } from '../solve'
import { phrase } from '../wording'
import type { Story } from './story'

type Show = Extract<SquatMove, { type: 'show' }>

const GUESSES = 4

/** The cards that are left, from the one that would do best in this round to the one that would do worst. */
function fromBestToWorst(state: SquatState): number[] {
  const puzzle = puzzleOf(state.round, state.fractions)
  return without(CARD_NUMBERS, spentHandCards(state)).sort((a, b) =>
    new Fraction(solve(puzzle, [a]).distance).compare(solve(puzzle, [b]).distance)
  )
}

/** The cards that would best explain why this player did, or did not, take the pot. */
function guessesFor(state: SquatState, player: string, takers: readonly string[]): number[] {
  const cards = fromBestToWorst(state)
  return (takers.includes(player) ? cards : cards.reverse()).slice(0, GUESSES)
}

/**
 * Once the pot has been taken, who took it says how the cards that were never seen compare. So each is asked for, and a
 * card that gives the same winners stands in for it, which keeps the chips right and the next round in step.
 * Says whether there are such cards.
 */
export function standInForUnshown(story: Story, players: readonly string[], takers: readonly string[]): boolean {
  const standIns: { move: Show; guesses: number[] }[] = []
  let { state } = story
  for (const player of players) {
    const guesses = guessesFor(state, player, takers)
    const [card] = guesses
    if (card === undefined) return false
    const move: Show = { type: 'show', player, card }
    standIns.push({ move, guesses })
    state = stepSquat(state, move)
  }
  const winners = state.results[story.state.results.length]?.winners
  if (winners?.length !== takers.length || !contains(winners, takers)) return false
  for (const { move, guesses } of standIns) {
    const asking = { phrase: phrase('which-unshown', { player: move.player }), piece: 0, others: [] }
    story.add(`show ${move.player}`, move, [], [{ ...asking, values: guesses.map(String) }])
  }
  return true
}
