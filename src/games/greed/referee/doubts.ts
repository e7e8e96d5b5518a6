import { askAboutDie, isDoubtful } from '../../../core/die-doubts'
import type { Phrase } from '../../../core/phrase'
import { type Belief, sameMoves } from '../../../core/reconcile'
import { mayBeSideFace } from '../../../core/second-finds'
import { isLying } from '../../../core/tracks'
import type { Answer, Question } from '../../../protocol/events'
import { contains, without } from '../../../util/lists'
import { rollCount } from '../archive'
import { ALL_DICE, facesOf } from '../faces'
import { piecesIn } from '../pieces'
import { atRisk, type DiceMove, type DiceState } from '../state'
import { phrase } from '../wording'
import { type Account, keysOf, stepsOf } from './accounts'
import { LONG_HIDDEN_MS } from './company'
import { CLOSE_CALL, CLOSE_RIVAL, CLOSE_TO_THROWN, RARITY } from './odds-of-play'
import type { Step } from './steps'

const MOST_ANSWERS = 5

export const counted = (account: Account): Step[] => stepsOf(account).filter(({ kind }) => kind !== 'foul')

const outcomeOf = (state: DiceState): string =>
  JSON.stringify([
    state.players,
    state.next,
    atRisk(state),
    rollCount(state),
    state.rolls.at(-1)?.dice.length,
    state.rollOff
  ])

/** Being recorded makes a play no surer, or its question would vanish as soon as it was asked. */
const meritOf = ({ score, incumbency }: Account): number => score - incumbency

/** Whether a die that one account takes for kept came as a throw did, and the rival has it in that throw. */
function throwsAKeptDie(rival: Account, best: Account): boolean {
  const [steps, own] = [counted(best), counted(rival)]
  return steps.some(({ thrown, resting }, index) => {
    const dice = own[index]?.thrown.dice ?? []
    const [extra, ...more] = without(dice, thrown.dice)
    if (!extra?.reading.sure || more.length || !contains(dice, thrown.dice)) return false
    const cameJustThen = extra.since - extra.earliest < LONG_HIDDEN_MS
    return resting.carried.includes(extra) && cameJustThen && !mayBeSideFace(extra, dice)
  })
}

/** A rival in which more was thrown is close enough from further behind. */
export function closeRivals([best, ...others]: readonly Account[]): Account[] {
  if (!best) return []
  const marginFor = (rival: Account): number => {
    if (counted(rival).length > counted(best).length) return CLOSE_CALL
    return throwsAKeptDie(rival, best) ? CLOSE_TO_THROWN : CLOSE_RIVAL
  }
  return others.filter((rival) => meritOf(best) - meritOf(rival) < marginFor(rival))
}

/**
 * A rival's steps up to its reading of a play, as one. Play can go on before "Was that a throw?" is answered, and
 * that throw must stay on offer. A whole set does not, since every hand-over would be asked about.
 */
function asOnePlay([first, second, ...later]: readonly Step[]): Step | undefined {
  if (!first || !second) return first
  if (later.length || first.faces.length === ALL_DICE || first.kind !== 'legal') return undefined
  return { ...second, moves: [...first.moves, ...second.moves], followsUnscored: true }
}

/** What the rivals make of the play at `index`, where that would score differently. Undefined stands for "no throw". */
function otherReadings(steps: readonly Step[], index: number, rivals: readonly Account[]): (Step | undefined)[] {
  const [step, seen] = [steps[index], new Set<string>()]
  if (!step) return []
  seen.add(outcomeOf(step.after))
  return rivals.flatMap((rival) => {
    const own = counted(rival)
    if (!steps.slice(0, index).every(({ moves }, at) => sameMoves(moves, own[at]?.moves ?? []))) return []
    const overlaps = ({ thrown: { dice, replaced } }: Step): boolean =>
      [...dice, replaced].some((die) => die && keysOf(step).includes(die.id))
    const place = own.findIndex(overlaps)
    const reading = asOnePlay(own.slice(index, place + 1))
    const outcome = reading ? outcomeOf(reading.after) : 'no throw'
    if ((place >= 0 && !reading) || seen.has(outcome)) return []
    seen.add(outcome)
    return [reading]
  })
}

/** Two of the six are nowhere to be seen, and nothing shows that they were kept. They may have been thrown out of view. */
const lacksDice = ({ faces, resting, cost }: Step): boolean =>
  faces.length + resting.seen.length <= ALL_DICE - 2 && cost >= 2 * RARITY.keptDieUnseen

/** What to ask about a step that needs confirming even with no rival. */
function ownDoubt(step: Step): Phrase | undefined {
  if (step.kind !== 'after-missed') return lacksDice(step) ? phrase('which-thrown') : undefined
  return step.faces.length === ALL_DICE ? phrase('missed-end-of-turn', {}) : phrase('missed-throw')
}

function whatIsInDoubt(step: Step, others: readonly (Step | undefined)[]): Phrase {
  const own = ownDoubt(step)
  if (own && (step.kind === 'after-missed' || !others.length)) return own
  if (others.includes(undefined)) return phrase('was-it-thrown')
  if (others.some((other) => other?.beforeRethrow)) return phrase('same-roll')
  if (others.some((other) => other?.followsUnscored)) return phrase('throw-before')
  const sameDice = (other: Step | undefined): boolean =>
    other !== undefined && keysOf(other).join() === keysOf(step).join()
  if (!others.every(sameDice)) return phrase('which-thrown')
  if ([step, ...others].some((one) => one?.moves.some(({ type }) => type === 'take'))) return phrase('taken-over', {})
  if (step.faces.length < ALL_DICE) return phrase('which-kept')
  return others.some((other) => other?.kind === 'after-missed') ? phrase('stick-or-missed', {}) : phrase('whose-throw')
}

function questionsAbout(step: Step, others: readonly (Step | undefined)[], game: DiceState['game']): Question[] {
  const { thrown, moves, faces, oneUnseen, beforeRethrow } = step
  const first = piecesIn(moves).length - faces.length
  // A throw that follows the end of the game is no roll. One that follows a missed roll has its one question already.
  const aboutFaces = first === 0
  const dice = aboutFaces
    ? thrown.dice.flatMap((die, index) =>
        isDoubtful(die) || die.reading.face !== faces[index] ? [askAboutDie(die.reading, index)] : []
      )
    : []
  const answer = (other: Step | undefined): Answer =>
    other ? { moves: other.moves } : { phrase: phrase('no-throw'), moves: [] }
  if (oneUnseen && aboutFaces) {
    const missing = { phrase: phrase('die-missing'), piece: faces.length - 1, values: [...facesOf(game)] }
    return [...dice, { ...missing, others: others.slice(0, MOST_ANSWERS).map(answer) }]
  }
  if (beforeRethrow) {
    const answers = [
      { phrase: phrase('was-cocked'), moves },
      { phrase: phrase('first-roll-stands'), moves: beforeRethrow }
    ]
    return [{ phrase: phrase('same-roll'), box: thrown.dice.at(-1)?.reading.box, others: answers }, ...dice]
  }
  const choices = ownDoubt(step) && !others.includes(undefined) ? [...others, undefined] : others
  const answers = [step, ...choices.slice(-MOST_ANSWERS)].map(answer)
  return [...(choices.length ? [{ phrase: whatIsInDoubt(step, others), others: answers }] : []), ...dice]
}

/** The plays of the likeliest account, each with a question for whatever about it could change the score. */
export function beliefsIn(best: Account, rivals: readonly Account[]): Belief<DiceMove>[] {
  const steps = counted(best)
  return steps.map((step, index) => {
    const { thrown, moves, faces } = step
    const boxes = faces.map((_, at) => thrown.dice[at]?.reading.box ?? null)
    return {
      keys: keysOf(step),
      moves,
      boxes: piecesIn(moves).length === faces.length ? boxes : [],
      questions: questionsAbout(step, otherReadings(steps, index, rivals), best.state.game),
      inView: thrown.dice.some(isLying)
    }
  })
}
