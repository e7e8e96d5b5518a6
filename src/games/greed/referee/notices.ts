import { sameMoves } from '../../../core/reconcile'
import type { Notice } from '../../../core/referee'
import { isLying } from '../../../core/tracks'
import type { Answer } from '../../../protocol/events'
import type { Sighting } from '../../../protocol/tracks'
import { contains, sum } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { phrase } from '../wording'
import { type Account, keysOf, stepsOf } from './accounts'
import { counted } from './doubts'
import { foulIn } from './fouls'
import { type Book, type DiceMemory, faceInRecord } from './memory'
import { CLOSE_CALL, PLAIN_THROW } from './odds-of-play'
import { PATIENCE_MS } from './patience'
import { keepsChangingItsMind } from './revisions'
import { accountsForAll, type Step } from './steps'

/** Long enough for a late die to stop, and well within the two seconds after which a player wonders. */
export const NOTICE_AFTER_MS = 1200

export const HARD_TO_READ: Notice = { kind: 'question', phrase: phrase('hard-to-read'), options: [] }
export const HELD_UP: Notice = { kind: 'info', phrase: phrase('held-up'), options: [] }
export const RESTLESS: Notice = { kind: 'question', phrase: phrase('restless'), options: [] }

/** Dice that the camera cannot follow come before any foul that the lack of them has caused, but not before a throw on offer. */
export function withRestlessDiceFirst(
  notice: Notice | undefined,
  { restlessSince = -Infinity }: Sighting,
  { excusedAt, settledUntil }: DiceMemory
): Notice | undefined {
  const awaitsAnAnswer = notice?.kind === 'question' && notice.options.length > 0
  return !awaitsAnAnswer && restlessSince > Math.max(excusedAt, settledUntil) ? RESTLESS : notice
}

/** Dice that may have been thrown and have scored nothing are never passed over in silence. */
function unscoredThrow([best, ...others]: readonly Account[], { time, notice }: DiceMemory): Notice | undefined {
  // A question outlasts its dice, which may be picked up before anybody has read it.
  const isAsked = ({ moves }: Step): boolean =>
    notice?.kind === 'question' && notice.options.some((option) => sameMoves(option.moves, moves))
  const rivals = others.filter(
    ({ last }) => last && last.before === best && (last.step.thrown.dice.every(isLying) || isAsked(last.step))
  )
  const [rival] = rivals
  if (!best || !rival?.last || time - rival.last.step.thrown.time < NOTICE_AFTER_MS) return undefined
  const { kind, moves, thrown, faces } = rival.last.step
  // Several readings of what was thrown all say that something was.
  const odds = sum(
    rivals.filter(({ last }) => last?.step.kind === kind).map(({ score }) => Math.exp(score - best.score))
  )
  const close = odds > Math.exp(-CLOSE_CALL)
  if (kind === 'foul') return close ? { kind: 'info', phrase: phrase('not-scored'), options: [] } : undefined
  const options = [{ phrase: phrase('score-it'), moves }]
  if (close) return { kind: 'question', phrase: phrase('was-it-thrown'), options }
  const onlyGathered = contains([...best.state.kept, ...best.state.roll], faces)
  return thrown.dice.length === ALL_DICE && kind === 'legal' && !onlyGathered
    ? { kind: 'aside', phrase: phrase('put-down'), options }
    : undefined
}

/** Only a part of it was seen, and that went while it still waited to be called foul. */
function wasSnatched(step: Step): boolean {
  const { dice, evidence, time } = step.thrown
  return (
    step.kind === 'foul' &&
    evidence > 2 * PLAIN_THROW &&
    !accountsForAll(step) &&
    dice.every(({ status, lastSeen }) => status === 'gone' && lastSeen - time < PATIENCE_MS.incomplete)
  )
}

/** The next throw can follow at once, so this is said through that one too. */
const snatchedThrow = (best: Account): Notice | undefined =>
  stepsOf(best).slice(-2).some(wasSnatched) ? { kind: 'question', phrase: phrase('snatched'), options: [] } : undefined

function knockedDie({ tracks, pieces }: DiceMemory, best: Account, book: Book): Notice | undefined {
  const thrown = counted(best).flatMap(keysOf)
  const knocked = tracks.find((die) => {
    const origin = tracks.find((old) => old !== die && pieces[old.id] === pieces[die.id])
    const turned = origin && origin.since < die.since && origin.reading.face !== die.reading.face
    return turned && isLying(die) && die.reading.sure && !thrown.includes(die.id) && die === tracks.at(-1)
  })
  const face = knocked && faceInRecord(pieces[knocked.id], book)
  if (!face || face === knocked.reading.face || best.state.phase !== 'choose') return undefined
  return { kind: 'info', phrase: phrase('turned-over', { face }), options: [] }
}

/** The camera may be the one at fault, so a foul that is nearly as well explained by legal play can be overruled. */
function innocentReading([foul, ...others]: readonly Account[]): Answer[] {
  const legal = others.find(({ last }) => last?.before === foul?.last?.before && last?.step.kind === 'legal')
  if (!foul || !legal?.last || foul.score - legal.score >= CLOSE_CALL) return []
  return [{ moves: legal.last.step.moves }]
}

export function noticeFor(accounts: readonly Account[], memory: DiceMemory, book: Book): Notice | undefined {
  const [best] = accounts
  if (!best) return undefined
  const last = stepsOf(best).at(-1)
  if (last?.kind === 'foul' && last.thrown.dice.some(({ status }) => status !== 'gone'))
    return { kind: 'foul', phrase: foulIn(last, best.state), options: innocentReading(accounts) }
  if (keepsChangingItsMind(memory) && memory.settledUntil > (memory.revisedAt.at(-1) ?? Infinity)) return HARD_TO_READ
  return unscoredThrow(accounts, memory) ?? snatchedThrow(best) ?? knockedDie(memory, best, book)
}
