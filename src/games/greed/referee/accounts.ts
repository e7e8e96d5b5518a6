import { isDoubtful } from '../../../core/die-doubts'
import { hasToppled, lookPlaced, TOGETHER_MS } from '../../../core/landing'
import type { Face } from '../../../core/pieces'
import { type Recorded, sameMoves } from '../../../core/reconcile'
import { SMALLEST_HEAP } from '../../../core/thrown'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE } from '../../../core/tracks'
import { contains, without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { scoreRoll } from '../score'
import { allDiceScore, type DiceMove, type DiceState } from '../state'
import { areTogether } from './habits'
import { CLOSE_RIVAL, INCUMBENCY, PLAIN_THROW, RARITY } from './odds-of-play'
import { restingAt, type Scene, surpriseAt } from './resting'
import { type Circumstances, type Step, stepsFor } from './steps'
import { type Throw, throwOf } from './throws'
import { withTurnsWeighed } from './turns'

/** One story of the last few throws. Each goes back, step by step, to the same settled state. */
export interface Account {
  state: DiceState
  /** The log of its odds against the story in which nothing was thrown. */
  score: number
  /** How much of the score it has only for being in the record already. */
  incumbency: number
  /** The dice of its last throw that counted. */
  lastRoll: readonly DieTrack[]
  last?: { step: Step; before: Account }
}

/** Only this many of the best accounts so far are carried on past each throw. */
const ACCOUNTS_CARRIED = 5
/** An account this far behind would need more than one foul or missed throw in the leader to overtake it. */
const OUT_OF_THE_RACE = 7
/** A throw that leaves an account further behind is not tried, since the rules could not make it a close call. */
const WORTH_GROWING = CLOSE_RIVAL - Math.min(...Object.values(RARITY))
/** A die that is thrown again, or that makes up a short roll, follows within this. */
const LONGEST_REPAIR_MS = 15_000
/** One hand covers a heap of dice within this. */
const ONE_SCOOP_MS = 400
/** A hand that leaves a heap uncovers all of it within this. */
const ONE_HEAP_MS = 1000

export const stepsOf = (account: Account): Step[] =>
  account.last ? [...stepsOf(account.last.before), account.last.step] : []

export const keysOf = ({ thrown }: Step): number[] => thrown.dice.map(({ id }) => id)

export const byScore = (a: Account, b: Account): number => b.score - a.score

function rarityOf({ kind, faces, oneUnseen, moves }: Step, state: DiceState, { leavesKeptDice }: Scene): number {
  if (kind !== 'legal' || oneUnseen) return 0
  if (faces.length === ALL_DICE) return RARITY.throwOfAll
  if (state.phase === 'choose' && allDiceScore(state)) return RARITY.throwOfScoringDice
  const wereIdle = moves.some(
    (move) =>
      move.type === 'take' || (move.type === 'keep' && !scoreRoll(state.rules, without(state.roll, move.dice)).points)
  )
  return (wereIdle ? RARITY.throwOfIdleDice : RARITY.throwOfSome) - leavesKeptDice * RARITY.movedAgainstHabit
}

/** Whether a die that did not look thrown shows the face of a kept one that is nowhere to be seen. */
function mayBeAKeptDie({ thrown, moves, resting }: Step, { kept }: DiceState): boolean {
  const [first] = moves
  if (thrown.evidence >= 0 || first?.type !== 'keep' || thrown.dice.length === ALL_DICE) return false
  const missing = without([...without(kept, resting.underCover), ...first.dice], facesShown(resting.seen))
  return contains(missing, facesShown(thrown.dice))
}

/** Whether five dice look put down in a heap, and the one that is taken for kept was put down with them. */
const isOneHandOver = ({ thrown: { dice, evidence, began }, resting }: Step): boolean =>
  evidence < 0 &&
  dice.length === SMALLEST_HEAP &&
  lookPlaced(dice) &&
  resting.seen.some((kept) => began - kept.since < ONE_HEAP_MS && dice.some((die) => areTogether(die, kept)))

/** How much what followed a whole set that looked put down shows it to have been handed over, and no roll. */
function signOfAHandOver({ moves: [decision] }: Step, { last }: Account): number {
  if (!last) return 0
  const { thrown, resting } = last.step
  // One of the heap can pass for a kept die, if it is put down where one with its face lay.
  const dice = [...thrown.dice, ...resting.seen.filter(({ since }) => since >= thrown.began - TOGETHER_MS)]
  if (thrown.evidence >= 0 || thrown.dice.length < SMALLEST_HEAP || dice.length < ALL_DICE) return 0
  if (decision?.type === 'stick') return RARITY.stuckOnAHeap
  const times = dice.map(({ lastSeen }) => lastSeen)
  const wereScooped =
    dice.every(({ status }) => status === 'gone') && Math.max(...times) - Math.min(...times) < ONE_SCOOP_MS
  return decision?.type === 'keep' && wereScooped ? RARITY.keptFromAScoop : 0
}

/** A kept die that is misread where it is put down also has a new face, so a new face alone is not enough. */
const plainlyFlew = ({ dice, evidence }: Throw): boolean =>
  evidence > PLAIN_THROW &&
  dice.every(({ arrival }) => arrival && Math.max(arrival.clearOfHands, arrival.underCup) > 0.5)

function contenders(accounts: readonly Account[]): Account[] {
  const floor = Math.max(...accounts.map(({ score }) => score)) - OUT_OF_THE_RACE
  return accounts
    .filter(({ score }) => score > floor)
    .sort(byScore)
    .slice(0, ACCOUNTS_CARRIED)
}

/** Grows every account that the throws allow, and gives them all, the likeliest first. */
export function accountsOf(
  settled: Account,
  throws: readonly Throw[],
  recorded: readonly Recorded<DiceMove>[],
  scene: Circumstances
): Account[] {
  function after(before: Account, thrown: Throw, faces: Face[], extraCost: number, change?: Partial<Step>): Account[] {
    if (before.state.phase === 'over') return []
    const resting = restingAt(thrown, before.lastRoll, scene)
    const afterFoul = before.last?.step.kind === 'foul' && before.last.step.thrown.evidence > PLAIN_THROW
    const inRecord = recorded.filter(({ keys }) => thrown.dice.some(({ id }) => keys.includes(id)))
    return stepsFor(before.state, thrown, faces, resting, before.lastRoll, scene).map((step) => {
      const stands = inRecord.some(({ moves }) => sameMoves(moves, step.moves))
      const oddStick = afterFoul && step.moves[0]?.type === 'stick' ? RARITY.stickAfterFoul : 0
      const oddFace = !scene.keptOutOfView && mayBeAKeptDie(step, before.state) ? RARITY.faceOfAMissingDie : 0
      return {
        state: step.after,
        score:
          before.score +
          thrown.evidence -
          rarityOf(step, before.state, scene) -
          step.cost -
          oddStick -
          oddFace -
          (isOneHandOver(step) ? RARITY.keptInAHeap : 0) -
          signOfAHandOver(step, before) -
          extraCost +
          (stands ? INCUMBENCY : 0),
        incumbency: before.incumbency + (stands ? INCUMBENCY : 0),
        lastRoll: step.kind === 'foul' ? before.lastRoll : thrown.dice,
        last: { step: change ? { ...step, ...change } : step, before }
      }
    })
  }

  /** The throw belongs to the roll before: it makes up the number, or replaces one die. */
  function repairs({ last }: Account, more: Throw): Account[] {
    if (!last || more.began - last.step.thrown.time > LONGEST_REPAIR_MS) return []
    const { thrown, kind, oneUnseen, moves, resting } = last.step
    const [lifted, ...alsoLifted] = thrown.dice.filter((die) => die.lastSeen <= more.began && endOf(die) < Infinity)
    const dice = [...without(thrown.dice, lifted ? [lifted] : []), ...more.dice]
    const whole = throwOf(dice, thrown.evidence + more.evidence)
    const legal = (accounts: Account[]): Account[] => accounts.filter((one) => one.last?.step.kind === 'legal')
    if (dice.length > ALL_DICE || alsoLifted.length) return []
    // The dice that were already lying are no part of what lay unthrown, so the roll is judged as of its last die.
    const late = { ...whole, began: more.began, replaced: lifted }
    const inView = thrown.dice.length + resting.seen.filter(({ presence }) => presence > LIKELY_A_PIECE).length
    const ifShort = oneUnseen && inView < ALL_DICE ? RARITY.strayThrownAgain : RARITY.rollCompleted
    if (!lifted)
      return (kind === 'foul' || oneUnseen) && thrown.evidence > PLAIN_THROW
        ? legal(after(last.before, late, facesShown(dice), ifShort))
        : []
    const wasSound = !isDoubtful(lifted)
    const toppled = more.dice.some((die) => hasToppled(lifted, die))
    if (more.dice.length > 1 || (wasSound && !toppled && !plainlyFlew(more))) return []
    const ifSound = toppled ? RARITY.toppled : RARITY.soundThrownAgain
    const ifUnsound = lifted.reading.doubt === 'unclear' ? RARITY.cockedThrownAgain : RARITY.doubtfulThrownAgain
    const cost = wasSound ? ifSound : ifUnsound
    const isInDoubt = wasSound && !facesShown(more.dice).includes(lifted.reading.face)
    return legal(after(last.before, late, facesShown(dice), cost, { beforeRethrow: isInDoubt ? moves : undefined }))
  }

  /** The same account, had one die of its last roll shown one of these faces. */
  function misreadings({ last }: Account, likely: readonly Face[]): Account[] {
    if (last?.step.kind !== 'legal') return []
    const { thrown, faces, oneUnseen } = last.step
    const decided = JSON.stringify(last.step.moves.slice(0, -1))
    return faces
      .flatMap((shown, index) =>
        without(likely, [shown]).flatMap((face) => {
          const die = thrown.dice[index]
          const most = die?.reading.sure ? RARITY.misread : RARITY.doubtfulMisread
          const cost = die ? surpriseAt(die, face, most) : RARITY.thrownDieUnseen + 1
          const others = faces.map((one, at) => (at === index ? face : one))
          return oneUnseen && die ? [] : after(last.before, thrown, others, cost, { oneUnseen })
        })
      )
      .filter((one) => one.last?.step.kind === 'legal' && JSON.stringify(one.last.step.moves.slice(0, -1)) === decided)
  }

  const accounts = [settled]
  let topScore = settled.score
  for (const thrown of [...throws].sort((a, b) => a.began - b.began || b.evidence - a.evidence)) {
    const earlier = contenders(
      accounts.filter(
        ({ score, last }) =>
          (last?.step.thrown.time ?? -Infinity) < thrown.began && score + thrown.evidence > topScore - WORTH_GROWING
      )
    )
    const faces = facesShown(thrown.dice)
    const grown = earlier.flatMap((before) => [...after(before, thrown, faces, 0), ...repairs(before, thrown)])
    const [best] = earlier
    const fits = grown.some(
      ({ last }) => last?.before === best && last?.step.kind === 'legal' && last.step.cost < RARITY.keptDieTurned
    )
    if (best && !fits && thrown.evidence > PLAIN_THROW && thrown.isLikeliest) {
      const kept = facesShown(restingAt(thrown, best.lastRoll, scene).seen)
      const others = misreadings(best, [...new Set(kept)])
      grown.push(
        ...others.flatMap((before) => after(before, thrown, faces, 0)).filter(({ last }) => last?.step.kind === 'legal')
      )
    }
    const weighed = withTurnsWeighed(grown, (player) => scene.wrongSide(player, thrown))
    topScore = Math.max(topScore, ...weighed.map(({ score }) => score))
    accounts.push(...contenders(weighed.filter(({ score }) => score > topScore - OUT_OF_THE_RACE)))
  }
  return accounts.sort(byScore)
}
