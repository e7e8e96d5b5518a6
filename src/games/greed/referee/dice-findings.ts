import { askAboutDie } from '../../../core/die-doubts'
import type { Phrase } from '../../../core/phrase'
import type { Face } from '../../../core/pieces'
import type { Finding } from '../../../core/referee'
import type { Question } from '../../../protocol/events'
import { least } from '../../../util/lists'
import { ALL_DICE, facesOf } from '../faces'
import { type DiceMove, type DiceState, stepDice } from '../rules'
import { scoreRoll } from '../score'
import { phrase } from '../wording'
import type { Decision, Judgement } from './dice-throw'
import type { Account } from './dice-tracking'

export interface Judged extends Account, Judgement {}

/** An account that costs no more than this over the best is worth a question. */
const CLOSE_CALL = 0.6
/** With more than six dice in view, one is a stranger or is imagined, and no account can be trusted far. */
const CLOSE_CALL_IN_A_CROWD = 5
const MOST_CHOICES = 6

function movesFor(state: DiceState, { thrown }: Account, { moves, stray }: Decision): DiceMove[] {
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
  choices.map((choice) => ({ phrase: choice.phrase, moves: choice.moves }))

function whyAsk(best: Judged, rivals: Judged[]): Phrase {
  if (best.thrown.some(({ inStrip }) => inStrip)) return phrase('landed-in-strip')
  if (best.decisions[0]!.moves.length && best.thrown.length === ALL_DICE && !rivals.length) return phrase('whose-throw')
  return phrase(rivals.length ? 'which-thrown' : 'which-kept')
}

/** The likeliest play, with a question for each thing about it that could change the score. */
export function findingFor(state: DiceState, best: Judged, all: Judged[], keptOutOfView: boolean): Finding<DiceMove> {
  const decision = best.decisions[0]!
  const moves = movesFor(state, best, decision)
  const rolled = moves.some(({ type }) => type === 'roll') ? best.thrown : []
  const inView = best.thrown.length + best.resting.length
  const close = inView > ALL_DICE ? CLOSE_CALL_IN_A_CROWD : CLOSE_CALL
  const rivals = all.filter((other) => other !== best && other.cost - best.cost < close).sort((a, b) => a.cost - b.cost)
  const choices = [best, ...rivals].flatMap((account) => {
    if (!account.decisions.length)
      return [{ phrase: phrase(account.foul ? 'throw-void' : 'no-throw'), stray: false, moves: [] }]
    return account.decisions.map((one) => ({
      phrase:
        rivals.length || !one.moves.length
          ? {
              ...one.phrase,
              values: {
                ...one.phrase.values,
                thrown: account.thrown.map(({ face }) => face).sort(),
                unseen: Number(one.stray)
              }
            }
          : one.phrase,
      stray: one.stray,
      moves: movesFor(state, account, one)
    }))
  })
  const distinct = choices
    .filter(
      (choice) => choices.find((other) => JSON.stringify(other.phrase) === JSON.stringify(choice.phrase)) === choice
    )
    .slice(0, MOST_CHOICES)
  const questions: Question[] = rolled.flatMap((die, index) => (die.sure ? [] : [askAboutDie(die, index)]))
  const inStrip = rolled.find((die) => die.inStrip)
  const keptUnseen = state.phase === 'choose' && !keptOutOfView && inView < ALL_DICE
  if (decision.stray && rolled.length) {
    questions.push({
      phrase: phrase('die-missing'),
      piece: rolled.length,
      values: [...facesOf(state.game)],
      others: answers(distinct.filter(({ stray }) => !stray))
    })
    const strays = distinct.filter(({ stray }) => stray)
    if (strays.length > 1) questions.unshift({ phrase: whyAsk(best, rivals), others: answers(strays) })
  } else if (distinct.length > 1 || inStrip || keptUnseen) {
    const others = [...answers(distinct), ...(distinct.length > 1 ? [] : [{ phrase: phrase('throw-void'), moves: [] }])]
    questions.unshift({
      phrase: keptUnseen ? phrase('missing-die-kept') : whyAsk(best, rivals),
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
