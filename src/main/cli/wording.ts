import type { Reading } from '../../protocol/reading'
import { winnersInWords } from '../../core/describe'
import { GAME_TITLES, scoresOf, type State, summarise } from '../../core/game'
import { sum } from '../../util/lists'
import { counted, points } from '../../util/words'

export function readingInWords({ dice, cards, chips, sure }: Reading): string {
  const doubt = (certain: boolean): string => (certain ? '' : '?')
  const parts = [
    dice.map((die) => die.face + doubt(die.sure)).join(' '),
    ...cards.map((card) => `${card.colour} ${card.number}${doubt(card.sure)}`),
    chips.length ? counted(sum(chips.map(({ count }) => count)), 'chip') + doubt(chips.every((chip) => chip.sure)) : ''
  ]
  return `${parts.filter(Boolean).join(', ') || 'no pieces'}${sure ? '' : ' (not sure)'}`
}

export function summaryInWords(state: State): string {
  const { over, next, pot } = summarise(state)
  const width = Math.max(...state.players.map(({ name }) => name.length))
  return [
    `${GAME_TITLES[state.game]}: ${over ? winnersInWords(state.winners) : `${next} to play`}`,
    ...scoresOf(state).map(([name, score]) => `  ${name.padEnd(width)} ${points(score).padStart(7)}`),
    ...(pot ? [`  ${counted(pot, 'chip')} in the pot`] : [])
  ].join('\n')
}
