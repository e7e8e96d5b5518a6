import type { Description } from '../../core/game-module'
import { faceNames } from '../../core/pieces'
import { without } from '../../util/lists'
import { diceCount, points } from '../../util/words'
import { type DiceGame, stickWords } from './faces'
import { atRisk, type DiceMove, type DiceState, diceToThrow } from './state'
import { type ScoreLine, scoreRoll } from './score'

export const bustName = (game: DiceGame): string => (game === 'greed' ? 'Greed-out' : 'Farkle')

export const lineInWords = ({ name, dice, points: value }: ScoreLine): string =>
  `${faceNames(dice)}: ${name} scores ${points(value)}`

function penaltyWorking({ turns }: DiceState): string[] {
  const penalty = turns.at(-1)?.penalty
  return penalty ? [`A third bust running costs ${points(penalty)}`] : []
}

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
          working: [
            ...working,
            `A roll with no score loses the turn's ${points(state.accrued)} points`,
            ...penaltyWorking(after)
          ]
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
      return { headline: `${player} ${stickWords(state.game).does} ${points(atRisk(state))}`, working: [] }
    case 'bank':
      return move.points
        ? { headline: `${player} banks ${points(move.points)}, as typed`, working: [] }
        : { headline: `${bustName(state.game)} for ${player}, as typed`, working: penaltyWorking(after) }
    case 'adjust':
      return {
        headline: `${move.player}'s score goes ${move.points < 0 ? 'down' : 'up'} by ${points(Math.abs(move.points))}`,
        working: []
      }
    case 'take':
      return {
        headline: `${player} takes over ${points(after.accrued)}, with ${diceCount(diceToThrow(after))}`,
        working: []
      }
    case 'forfeit':
      return { headline: `${player} gives up the turn`, working: [] }
    case 'join':
    case 'leave':
      return { headline: `${move.player} ${move.type}s`, working: [] }
    case 'time':
      return { headline: 'Time: the turns are evened out', working: [] }
  }
}
