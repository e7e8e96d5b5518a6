import { ALL_DICE, type Face, faceNames } from '../faces'
import { allDiceScore, type DiceMove, type DiceState, diceToThrow, stepDice, whyNoStick } from '../rules'
import { legalKeeps, scoreRoll } from '../score'
import { leaders, without } from '../../../util/lists'
import { attempt, Refusal } from '../../../util/refusal'
import { diceCount, points } from '../../../util/words'

/** What the player must have decided, for this throw to follow. */
export interface Decision {
  label: string
  moves: DiceMove[]
  /** One of the thrown dice is not in the picture. */
  stray: boolean
}

/** The likeliest decision comes first; with none, `foul` gives the rule and the cure. */
export interface Judgement {
  decisions: Decision[]
  foul?: string
}

const foul = (text: string): Judgement => ({ decisions: [], foul: text })

function afterSix(state: DiceState): Judgement {
  const decisions: Decision[] = []
  const forbidden = whyNoStick(state)
  if (allDiceScore(state))
    decisions.push({ label: `${state.next} throws on`, moves: [{ type: 'keep', dice: state.roll }], stray: false })
  if (!forbidden)
    decisions.push({ label: `${state.next} stuck: the next player's throw`, moves: [{ type: 'stick' }], stray: false })
  if (decisions.length) return { decisions }
  return foul(
    `${forbidden!.message} That throw does not count: put the scoring dice back in the keep strip and throw the others.`
  )
}

// Every account of one sighting asks for the same keeps.
const knownKeeps = new WeakMap<DiceState, ReturnType<typeof legalKeeps>>()

function afterKeeping(state: DiceState, size: number, resting: readonly Face[]): Judgement {
  const unexplained = (dice: readonly Face[]): number => without(resting, [...state.kept, ...dice]).length
  if (!knownKeeps.has(state)) knownKeeps.set(state, legalKeeps(state.rules, state.roll))
  const keeps = leaders(
    knownKeeps.get(state)!.filter(({ dice }) => dice.length === size),
    ({ dice }) => -unexplained(dice)
  )
  const setAside = without(resting, state.kept)
  const apparent = without(setAside, without(setAside, state.roll)).slice(0, size)
  if (keeps[0] && unexplained(keeps[0].dice) <= unexplained(apparent)) {
    const worthAsking = keeps.filter(
      (keep, index) => keeps.findIndex((other) => other.points === keep.points) === index
    )
    return {
      decisions: worthAsking.map(({ dice, points: value }) => ({
        label: `Kept ${faceNames(dice)} for ${points(value)}`,
        moves: [{ type: 'keep', dice }],
        stray: false
      }))
    }
  }
  const refusal = attempt(() => stepDice(state, { type: 'keep', dice: apparent }))
  if (apparent.length < size || !(refusal instanceof Refusal))
    return foul(
      `Every kept die must score, and no ${diceCount(size)} of ${faceNames(state.roll)} do. Throw the others too.`
    )
  const idle = without(apparent, scoreRoll(state.rules, apparent).scoring)
  const cure =
    idle.length < size
      ? `Throw ${faceNames(idle)} too, as part of this roll.`
      : `Put ${faceNames(scoreRoll(state.rules, state.roll).scoring)} in the keep strip, and throw the others.`
  return foul(`${refusal.message} ${cure}`)
}

function afterThrowing(state: DiceState, count: number, resting: readonly Face[]): Judgement {
  if (state.phase !== 'choose') {
    const due = diceToThrow(state)
    if (count === due) return { decisions: [{ label: `${state.next}'s throw`, moves: [], stray: false }] }
    const cure =
      count < due
        ? `Throw the other ${diceCount(due - count)} to complete the roll.`
        : 'Put the kept dice back, and throw again.'
    return foul(`${state.next} must throw ${diceCount(due)}, not ${count}. ${cure}`)
  }
  if (count === ALL_DICE) return afterSix(state)
  if (count < state.roll.length) return afterKeeping(state, state.roll.length - count, resting)
  if (count > ALL_DICE)
    return foul(`The game has six dice, and ${count} were thrown. Take the others away, and throw again.`)
  const scoring = faceNames(scoreRoll(state.rules, state.roll).scoring)
  return foul(
    `At least one scoring die of the last roll must be kept, and kept dice stay kept. Put ${scoring} back in the keep strip and throw the others, or throw all six for the next turn.`
  )
}

/** Applies the rules to a throw of `count` dice, with `resting` lying unthrown, and accounts for all six. */
export function judgeThrow(
  state: DiceState,
  count: number,
  resting: readonly Face[],
  keptOutOfView: boolean
): Judgement {
  const unseen = ALL_DICE - count - resting.length
  const asSeen = afterThrowing(state, count, resting)
  if (unseen <= 0 || (asSeen.decisions.length && (keptOutOfView || state.phase !== 'choose'))) return asSeen
  const withStray = afterThrowing(state, count + 1, resting).decisions.map((decision) => ({ ...decision, stray: true }))
  if (unseen > 1 && !keptOutOfView && state.phase === 'choose')
    return foul(
      `Only ${diceCount(count + resting.length)} of the six can be seen. Bring the kept dice into view, and throw any stray die again.`
    )
  const decisions = [...withStray, ...asSeen.decisions]
  return decisions.length ? { decisions } : asSeen
}
