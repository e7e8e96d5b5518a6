import type { Phrase } from '../../../core/phrase'
import type { Face } from '../../../core/pieces'
import { leaders, without } from '../../../util/lists'
import { attempt, Refusal } from '../../../util/refusal'
import { points } from '../../../util/words'
import { ALL_DICE } from '../faces'
import { allDiceScore, type DiceMove, type DiceState, diceToThrow, stepDice, whyNoStick } from '../rules'
import { legalKeeps, scoreRoll } from '../score'
import { phrase } from '../wording'

/** What the player must have decided, for this throw to follow. */
export interface Decision {
  phrase: Phrase
  moves: DiceMove[]
  /** One of the thrown dice is not in the picture. */
  stray: boolean
}

/** The likeliest decision comes first; with none, `foul` gives the rule and the cure. */
export interface Judgement {
  decisions: Decision[]
  foul?: Phrase
}

const foul = (said: Phrase): Judgement => ({ decisions: [], foul: said })

function afterSix(state: DiceState): Judgement {
  const decisions: Decision[] = []
  const forbidden = whyNoStick(state)
  if (allDiceScore(state))
    decisions.push({
      phrase: phrase('throws-on', { player: state.next }),
      moves: [{ type: 'keep', dice: state.roll }],
      stray: false
    })
  if (!forbidden)
    decisions.push({ phrase: phrase('stuck', { player: state.next }), moves: [{ type: 'stick' }], stray: false })
  if (decisions.length) return { decisions }
  return foul(phrase('threw-six-unable-to-stick', {}))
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
        phrase: phrase('kept', { dice, points: value }),
        moves: [{ type: 'keep', dice }],
        stray: false
      }))
    }
  }
  const refusal = attempt(() => stepDice(state, { type: 'keep', dice: apparent }))
  if (apparent.length < size || !(refusal instanceof Refusal)) return foul(phrase('no-such-keep', { size }))
  const idle = without(apparent, scoreRoll(state.rules, apparent).scoring)
  const { scoring } = scoreRoll(state.rules, state.roll)
  return foul(idle.length < size ? phrase('kept-some-idle', { idle }) : phrase('kept-only-idle', { idle, scoring }))
}

function afterThrowing(state: DiceState, count: number, resting: readonly Face[]): Judgement {
  if (state.phase !== 'choose') {
    const due = diceToThrow(state)
    if (count === due)
      return { decisions: [{ phrase: phrase('throw-of', { player: state.next }), moves: [], stray: false }] }
    return foul(phrase(count < due ? 'threw-too-few' : 'threw-too-many', { due, count }))
  }
  if (count === ALL_DICE) return afterSix(state)
  if (count < state.roll.length) return afterKeeping(state, state.roll.length - count, resting)
  if (count > ALL_DICE) return foul(phrase('more-than-six', { count }))
  return foul(phrase('kept-none', { scoring: scoreRoll(state.rules, state.roll).scoring }))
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
    return foul(phrase('dice-unseen', { seen: count + resting.length }))
  const decisions = [...withStray, ...asSeen.decisions]
  return decisions.length ? { decisions } : asSeen
}
