import Fraction from 'fraction.js'
import { CARD_NUMBERS } from '../../../core/pieces'
import { contains, least, without } from '../../../util/lists'
import { puzzleOf, spentHandCards, type SquatMove, type SquatState, stepSquat } from '../rules'
import { solve } from '../solve'
import { phrase } from '../wording'
import type { Story } from './story'

type Show = Extract<SquatMove, { type: 'show' }>

const cardsLeft = (state: SquatState): number[] => without(CARD_NUMBERS, spentHandCards(state))

/** The card that would do best in this round, or else worst. */
function standInFor(state: SquatState, tookThePot: boolean): number | undefined {
  const puzzle = puzzleOf(state.round, state.fractions)
  const distanceOf = (card: number): number => new Fraction(solve(puzzle, [card]).distance).valueOf()
  return least(cardsLeft(state), (card) => (tookThePot ? distanceOf(card) : -distanceOf(card)))
}

/**
 * Who took the pot says how the cards that were never seen compare. So each is asked for, and one that gives the same
 * winners stands in for it, which keeps the chips right and the next round in step. False if none gives those winners.
 */
export function standInForUnshown(story: Story, players: readonly string[], takers: readonly string[]): boolean {
  const shows: Show[] = []
  let { state } = story
  for (const player of players) {
    const card = standInFor(state, takers.includes(player))
    if (card === undefined) return false
    const show: Show = { type: 'show', player, card }
    shows.push(show)
    state = stepSquat(state, show)
  }
  const winners = state.results[story.state.results.length]?.winners
  if (winners?.length !== takers.length || !contains(winners, takers)) return false
  const values = cardsLeft(story.state).map(String)
  for (const show of shows) {
    const question = { phrase: phrase('which-unshown', { player: show.player }), piece: 0, values, others: [] }
    story.add(`show ${show.player}`, show, [], [question])
  }
  return true
}
