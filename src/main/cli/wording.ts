import { winnersInWords } from '../../core/describe'
import { gameOf, scoresOf, type State, summarise } from '../../core/game'
import type { Reading } from '../../protocol/reading'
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
  const { over, next } = summarise(state)
  const game = gameOf(state)
  const width = Math.max(...state.players.map(({ name }) => name.length))
  return [
    `${game.title}: ${over ? winnersInWords(state.winners) : `${next} to play`}`,
    ...scoresOf(state).map(([name, score]) => `  ${name.padEnd(width)} ${points(score).padStart(7)}`),
    ...game.summary(state).lines.map((line) => `  ${line}`)
  ].join('\n')
}
