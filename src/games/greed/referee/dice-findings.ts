import type { Question } from '../../../protocol/events'
import { ALL_DICE, type Face, faceNames, facesOf } from '../faces'
import { type DiceState, stepDice } from '../rules'
import { scoreRoll } from '../score'
import type { Move } from '../../../core/game'
import { least } from '../../../util/lists'
import type { Decision, Judgement } from './dice-throw'
import type { Account } from './dice-tracking'
import { askAboutDie, type Finding } from '../../../core/referee'

export interface Judged extends Account, Judgement {}

/** An account that costs no more than this over the best is worth a question. */
const CLOSE_CALL = 0.6
/** With more than six dice in view, one is a stranger or is imagined, and no account can be trusted far. */
const CLOSE_CALL_IN_A_CROWD = 5
const MOST_CHOICES = 6

function movesFor(state: DiceState, { thrown }: Account, { moves, stray }: Decision): Move[] {
  const faces = thrown.map(({ face }) => face)
  // Until it is answered, a die that nobody saw is given no credit.
  const idle: Face[] = stray
    ? [least(facesOf(state.game), (face) => scoreRoll(state.rules, [...faces, face]).points)!]
    : []
  return moves.reduce(stepDice, state).phase === 'over'
    ? moves
    : [...moves, { type: 'roll', dice: [...faces, ...idle] }]
}

const answers = (choices: Question['others']): Question['others'] =>
  choices.map(({ label, moves }) => ({ label, moves }))

function whyAsk(best: Judged, rivals: Judged[]): string {
  if (best.thrown.some(({ inStrip }) => inStrip)) return 'A die landed in the keep strip. Was it thrown?'
  if (best.decisions[0]!.moves.length && best.thrown.length === ALL_DICE && !rivals.length)
    return 'All six dice scored. Whose throw is this?'
  return rivals.length ? 'Which dice were thrown?' : 'Which dice were kept?'
}

/** The likeliest play, with a question for each thing about it that could change the score. */
export function findingFor(state: DiceState, best: Judged, all: Judged[], keptOutOfView: boolean): Finding {
  const decision = best.decisions[0]!
  const moves = movesFor(state, best, decision)
  const rolled = moves.some(({ type }) => type === 'roll') ? best.thrown : []
  const inView = best.thrown.length + best.resting.length
  const close = inView > ALL_DICE ? CLOSE_CALL_IN_A_CROWD : CLOSE_CALL
  const rivals = all.filter((other) => other !== best && other.cost - best.cost < close).sort((a, b) => a.cost - b.cost)
  const choices = [best, ...rivals].flatMap((account) => {
    if (!account.decisions.length)
      return [{ label: account.foul ? 'That throw does not count' : 'That was no throw', stray: false, moves: [] }]
    return account.decisions.map((one) => ({
      label:
        rivals.length || !one.moves.length
          ? `${one.label}; thrown: ${faceNames(account.thrown.map(({ face }) => face).sort())}${one.stray ? ' and one more' : ''}`
          : one.label,
      stray: one.stray,
      moves: movesFor(state, account, one)
    }))
  })
  const distinct = choices
    .filter((choice) => choices.find(({ label }) => label === choice.label) === choice)
    .slice(0, MOST_CHOICES)
  const questions: Question[] = rolled.flatMap((die, index) => (die.sure ? [] : [askAboutDie(die, index)]))
  const inStrip = rolled.find((die) => die.inStrip)
  const keptUnseen = state.phase === 'choose' && !keptOutOfView && inView < ALL_DICE
  if (decision.stray && rolled.length) {
    const text = 'One die is missing. Throw it again alone, or tap its face.'
    questions.push({
      text,
      piece: rolled.length,
      values: [...facesOf(state.game)],
      others: answers(distinct.filter(({ stray }) => !stray))
    })
    const strays = distinct.filter(({ stray }) => stray)
    if (strays.length > 1) questions.unshift({ text: whyAsk(best, rivals), others: answers(strays) })
  } else if (distinct.length > 1 || inStrip || keptUnseen) {
    const others = [
      ...answers(distinct),
      ...(distinct.length > 1 ? [] : [{ label: 'That throw does not count', moves: [] }])
    ]
    questions.unshift({
      text: keptUnseen ? 'One die is missing. Was it kept?' : whyAsk(best, rivals),
      box: inStrip?.box,
      others
    })
  }
  return {
    moves,
    boxes: [...rolled.map(({ box }) => box), ...(decision.stray && rolled.length ? [null] : [])],
    questions
  }
}
