import { bustName } from '../../../games/greed/describe'
import { stickWords } from '../../../games/greed/faces'
import { allDiceScore, type DiceState, type DiceTurn, whyNoStick } from '../../../games/greed/state'
import { points } from '../../../util/words'

export function bustInWords({ player, points: lost, penalty }: DiceTurn): string {
  const third = penalty ? `, and a third bust running costs ${points(penalty)}` : ''
  return `${player} ${lost ? `loses ${points(lost)}` : 'scores nothing'}${third}`
}

/** A bust that ends the game has no turn's panel to be shown in. */
export function lastWord({ turns, game }: DiceState): string | undefined {
  const turn = turns.at(-1)
  return turn?.outcome === 'bust' ? `${bustName(game)}! ${bustInWords(turn)}` : undefined
}

export function gesture(state: DiceState): string {
  if (state.phase !== 'choose')
    return state.turns.length
      ? 'If a die is ever read wrongly, tap it on the screen.'
      : 'Throw the dice in view, and take your hand away. There is nothing to press.'
  if (!whyNoStick(state))
    return `To ${stickWords(state.game).verb}, push all six dice into the keep strip, or let the next player throw all six.`
  return allDiceScore(state)
    ? 'Pick up all six dice, and throw them again.'
    : 'Leave the dice that you keep on the table, and throw the others.'
}
