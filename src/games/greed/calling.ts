import { brief, full, type Line, spokenNumber, vital } from '../../core/calling'
import { type Face, faceAloud } from '../../core/pieces'
import { diceCount, listed, points } from '../../util/words'
import { turnCount } from './archive'
import { bustName } from './describe'
import { ALL_DICE, stickWords } from './faces'
import { BUSTS_THAT_COST, whyNoTakeOver } from './rules'
import { scoreRoll } from './score'
import {
  allDiceScore,
  atRisk,
  currentPlayer,
  type DiceMove,
  type DiceState,
  diceToThrow,
  minimumToStick,
  scoreToBeat
} from './state'

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six']

/** Such as "three fours and a one". */
function facesAloud(dice: readonly Face[]): string {
  return listed(
    [...new Set(dice)].map((face) => {
      const count = dice.filter((one) => one === face).length
      return count > 1 ? `${COUNTS[count]} ${faceAloud(face).many}` : faceAloud(face).one
    })
  )
}

const scoreOf = ({ players }: DiceState, player: string): number =>
  players.find(({ name }) => name === player)?.score ?? 0

function lastTurn(state: DiceState): Line {
  const needed = scoreToBeat(state) - currentPlayer(state).score
  if (needed < 0) return brief(`${state.next} is in the lead.`)
  return brief(`${state.next} must beat ${points(scoreToBeat(state))}, and needs more than ${points(needed)}.`)
}

function turnBegins(state: DiceState): Line[] {
  if (state.phase === 'over') return []
  const { next, offer, rules, lastTurns } = state
  const left = diceCount(ALL_DICE - (offer?.kept.length ?? 0))
  const warned = rules.threeBusts && currentPlayer(state).bustsRunning === BUSTS_THAT_COST - 1
  return [
    brief(`${next} to throw.`),
    ...(offer && !whyNoTakeOver(state) ? [brief(`Or take over ${points(offer.points)}, with ${left}.`)] : []),
    ...(warned ? [full(`Another bust would cost ${points(rules.threeBusts ?? 0)}.`)] : []),
    ...(lastTurns ? [lastTurn(state)] : [])
  ]
}

/** Where the turn stands. */
export function recap(state: DiceState): Line[] {
  const { next, rules, roll, phase } = state
  if (phase !== 'choose' && !state.accrued) return turnBegins(state)
  const risk = `${next} has ${points(atRisk(state))} at risk`
  if (phase !== 'choose') return [brief(`${risk}, with ${diceCount(diceToThrow(state))} to throw.`)]
  if (allDiceScore(state))
    return [brief(`All six score! ${risk}${rules.mustRollOn ? ', and must throw them again' : ''}.`, 'all')]
  const short = minimumToStick(state) - atRisk(state)
  return [
    brief(`${risk}, with ${diceCount(roll.length - scoreRoll(rules, roll).scoring.length)} left.`),
    ...(short > 0 ? [full(`${points(short)} more are needed to ${stickWords(state.game).verb}.`)] : [])
  ]
}

function turnEnds(before: DiceState, after: DiceState): Line[] {
  const turn = after.turns.at(-1)
  if (!turn) return []
  const { player, outcome, penalty } = turn
  const [amount, total] = [points(turn.points), `${player} has ${spokenNumber(scoreOf(after, player))}.`]
  const ending = {
    stick: vital(`${player} ${stickWords(after.game).does} ${amount}. ${total}`),
    bust: vital(`${bustName(after.game)}! ${player} ${turn.points ? `loses ${amount}` : 'scores nothing'}.`, 'bust'),
    forfeit: vital(`${player} gives up the turn.`)
  }[outcome]
  return [
    ending,
    ...(penalty ? [vital(`A third bust running costs ${points(penalty)}. ${total}`)] : []),
    ...(after.lastTurns?.length && !before.lastTurns ? [vital('Last round!')] : []),
    ...turnBegins(after)
  ]
}

function rollOff(before: DiceState, dice: Face[], after: DiceState): Line[] {
  const thrown = brief(`${before.next} throws ${points(scoreRoll(before.rules, dice).points)}.`)
  if (after.phase !== 'roll-off') return [thrown, vital(`${after.next} starts.`), ...turnBegins(after)]
  const tie = after.rollOff.thrown.length ? [] : [brief(`A tie: ${listed(after.rollOff.waiting)} throw again.`)]
  return [thrown, ...tie, ...turnBegins(after)]
}

export function call(before: DiceState, move: DiceMove, after: DiceState): Line[] {
  if (turnCount(after) > turnCount(before)) return turnEnds(before, after)
  switch (move.type) {
    case 'roll': {
      if (before.phase === 'roll-off') return rollOff(before, move.dice, after)
      const { scoring, lines, points: value } = scoreRoll(before.rules, move.dice)
      const named = lines.length === 1 && new Set(scoring).size > 2 ? lines[0]?.name.replace('$', '') : undefined
      return [full(`${named ?? facesAloud(scoring)}, for ${points(value)}.`), ...recap(after)]
    }
    case 'keep':
      return [full(`Keeping ${points(after.accrued)}, with ${diceCount(diceToThrow(after))} to throw.`)]
    case 'take':
      return [brief(`${after.next} takes over ${points(after.accrued)}, with ${diceCount(diceToThrow(after))}.`)]
    case 'adjust':
      return [vital(`Adjusted. ${move.player} has ${spokenNumber(scoreOf(after, move.player))}.`)]
    case 'join':
    case 'leave':
      return [vital(`${move.player} ${move.type}s.`), ...(after.next === before.next ? [] : turnBegins(after))]
    default:
      return [vital('Time. Last round!'), ...(before.phase === 'roll-off' ? turnBegins(after) : [lastTurn(after)])]
  }
}
