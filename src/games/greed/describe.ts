import type { Description } from '../../core/game-module'
import { faceNames } from '../../core/pieces'
import { without } from '../../util/lists'
import { points } from '../../util/words'
import type { DiceGame } from './faces'
import { atRisk, type DiceMove, type DiceState } from './rules'
import { type ScoreLine, scoreRoll } from './score'

export const bustName = (game: DiceGame): string => (game === 'greed' ? 'Greed-out' : 'Farkle')

export const lineInWords = ({ name, dice, points: value }: ScoreLine): string =>
  `${faceNames(dice)}: ${name} scores ${points(value)}`

export function describeMove(state: DiceState, move: DiceMove, after: DiceState): Description {
  const player = state.next
  switch (move.type) {
    case 'roll': {
      const value = scoreRoll(state.rules, move.dice)
      const idle = without(move.dice, value.scoring)
      const working = [...value.lines.map(lineInWords), ...(idle.length ? [`${faceNames(idle)}: no score`] : [])]
      if (state.phase === 'roll-off')
        return { headline: `${player} throws ${points(value.points)} in the roll-off`, working }
      if (value.bust)
        return {
          headline: `${bustName(state.game)} for ${player}`,
          working: [...working, `A roll with no score loses the turn's ${points(state.accrued)} points`]
        }
      const total = state.accrued
        ? [`With ${points(state.accrued)} kept, ${points(state.accrued + value.points)} is at risk`]
        : []
      return { headline: `${player} throws ${points(value.points)}`, working: [...working, ...total] }
    }
    case 'keep':
      return {
        headline: `${player} keeps ${faceNames(move.dice)} for ${points(after.accrued - state.accrued)}`,
        working: []
      }
    case 'stick':
      return { headline: `${player} sticks on ${points(atRisk(state))}`, working: [] }
    case 'forfeit':
      return { headline: `${player} gives up the turn`, working: [] }
    case 'join':
    case 'leave':
      return { headline: `${move.player} ${move.type}s`, working: [] }
    case 'time':
      return { headline: 'Time: the turns are evened out', working: [] }
  }
}
