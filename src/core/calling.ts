import { listed, points } from '../util/words'
import type { PlayerScore } from './game-module'

/**
 * One sentence of the caller's. A `full` one is left out when the caller is brief. A `vital` one changes a score, and
 * is still said when the table has moved on.
 */
export interface Line {
  text: string
  weight: 'full' | 'brief' | 'vital'
  tune?: 'bust' | 'all' | 'win'
}

export const full = (text: string): Line => ({ text, weight: 'full' })
export const brief = (text: string, tune?: Line['tune']): Line => ({ text, weight: 'brief', ...(tune && { tune }) })
export const vital = (text: string, tune?: Line['tune']): Line => ({ text, weight: 'vital', ...(tune && { tune }) })

/** Speech engines drop a hyphen before a number. */
export const spokenNumber = (value: number): string => (value < 0 ? `minus ${points(-value)}` : points(value))

export const scoresAloud = (scores: readonly PlayerScore[]): Line =>
  vital(scores.map(({ name, score }) => `${name} has ${spokenNumber(score)}.`).join(' '))

export function winnersAloud(winners: readonly string[], scores: readonly PlayerScore[]): Line {
  const best = scores.find(({ name }) => name === winners[0])?.score ?? 0
  return vital(`${listed(winners)} ${winners.length > 1 ? 'share the win' : 'wins'} with ${spokenNumber(best)}!`, 'win')
}
