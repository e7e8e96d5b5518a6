import { isDoubtful, withHardDiceDoubted } from '../../../core/die-doubts'
import { looksThrown } from '../../../core/landing'
import { playAt } from '../../../core/plays'
import { type Belief, isBeliefIn, reconcile, sharesKey } from '../../../core/reconcile'
import type { Conclusion, Notice, Referee } from '../../../core/referee'
import { withLatest } from '../../../core/known-tracks'
import { withoutPartSightings, withSideFacesDoubted } from '../../../core/second-finds'
import { type DieTrack, isLying } from '../../../core/tracks'
import { centreOf, holds, scaled } from '../../../protocol/geometry'
import type { Sighting } from '../../../protocol/tracks'
import { ALL_DICE } from '../faces'
import type { DiceMove, DiceState } from '../state'
import { type Account, accountsOf, keysOf } from './accounts'
import { beliefsIn, closeRivals, counted } from './doubts'
import { FEWEST_TELLING_DICE, leavesKeptDice, withKeep, withThrow } from './habits'
import { marks } from './marks'
import {
  acceptTable,
  BLANK_MEMORY,
  type Book,
  type DiceMemory,
  faceInRecord,
  settle,
  withoutOldTracks,
  withPieces
} from './memory'
import { HARD_TO_READ, HELD_UP, NOTICE_AFTER_MS, noticeFor, withRestlessDiceFirst } from './notices'
import { PLAIN_THROW } from './odds-of-play'
import { hintStillHolds, OTHER_DICE, otherDiceHaveCome } from './other-dice'
import { PATIENCE_MS } from './patience'
import { changesItsMind, keepsChangingItsMind, withRevision } from './revisions'
import { isSeated, sidesOf, withSide, wrongThrower } from './sides'
import { diceInPlay, sparesAfter, withSparesFoundAgain } from './spares'
import { accountsForAll, type Step } from './steps'
import { stickByStrip } from './strip'
import { tapped } from './taps'
import { possibleThrows } from './throws'
import { throwerIn } from './turns'

type DiceConclusion = Conclusion<DiceMove, DiceMemory>
type Weighing = DiceConclusion & { waiting: boolean; hasThrowToScore?: boolean }

/** Later evidence can change this many throws back. Beyond that, players have acted on the score. */
const REVISABLE_PLAYS = 3
/** Below this, the resting dice are just what the keep should have left. */
const GOOD_FIT = 1.5
const FAIR_LOOKS = 3

function remember(memory: DiceMemory, sighting: Sighting): DiceMemory {
  const unbroken = memory.viewBegan === sighting.viewBegan
  const { viewBegan, time } = sighting
  const { sides, manners, keeps } = memory
  const earlier = unbroken ? memory : { ...BLANK_MEMORY, sides, manners, keeps, settledUntil: viewBegan }
  const tracks = withLatest(earlier.tracks, sighting, 'die')
  const hasFound = tracks.some(({ id }) => !earlier.tracks.some((old) => old.id === id))
  const [lastFind, lastHand] = [hasFound ? time : earlier.lastFind, sighting.hand ? time : earlier.lastHand]
  return withoutOldTracks(withSparesFoundAgain({ ...earlier, viewBegan, time, tracks, lastFind, lastHand }))
}

/** How long a call of foul waits on a settled table. Undefined if it waits as any incomplete throw does. */
function waitToCallMs(foul: Step, { lastFind }: DiceMemory, { time, settled, hand }: Sighting): number | undefined {
  if (!settled) return undefined
  const isPlain = accountsForAll(foul) && foul.thrown.evidence > 2 * PLAIN_THROW
  // A kept die that one look has misread has a new face, and so passes for thrown.
  if (isPlain && foul.thrown.dice.every((die) => die.looks > 1 || looksThrown(die) > 0)) return PATIENCE_MS.plainFoul
  // A call goes away by itself if the missing dice turn up, and a player who threw too few is waiting for it.
  return hand || time - lastFind < PATIENCE_MS.uncovering ? undefined : PATIENCE_MS.stillTable
}

function waitForMoreDiceMs(memory: DiceMemory, { time, settled }: Sighting): number {
  if (time - memory.lastHand < PATIENCE_MS.uncovering) return PATIENCE_MS.underHand
  return settled && time - memory.lastFind >= PATIENCE_MS.stillTable ? PATIENCE_MS.stillTable : PATIENCE_MS.incomplete
}

/** A hand or a blur has kept a doubtful die from being looked at again, which would most likely settle it. */
const awaitsLooks = (die: DieTrack): boolean =>
  die.status !== 'gone' && (die.looks < FAIR_LOOKS || die.awaitsFocus === true) && isDoubtful(die)

/** Whether to record the newest throw now, or wait for evidence that is likely to come. */
function isRipe(step: Step, belief: Belief<DiceMove> | undefined, memory: DiceMemory, sighting: Sighting): boolean {
  const waitedMs = sighting.time - step.thrown.time
  const [forMore, allSeen] = [waitForMoreDiceMs(memory, sighting), accountsForAll(step)]
  if (step.kind === 'foul') return waitedMs >= (waitToCallMs(step, memory, sighting) ?? forMore)
  if (step.kind !== 'legal' || step.oneUnseen) return waitedMs >= forMore
  if (belief?.questions.length && step.thrown.dice.some(awaitsLooks)) return waitedMs >= PATIENCE_MS.incomplete
  // With all six in view, waiting can show no more of whose arm it was.
  const fitsBadly = step.cost - (allSeen ? (step.sideCost ?? 0) : 0) > GOOD_FIT
  if (belief?.questions.length || fitsBadly) return waitedMs >= (allSeen ? PATIENCE_MS.doubtful : forMore)
  return allSeen || sighting.settled || waitedMs >= PATIENCE_MS.doubtful
}

/** A hand can keep a throw waiting for longer than the two seconds after which a player wonders. */
const isHeldUp = ({ thrown }: Step, { time, excusedAt }: DiceMemory): boolean =>
  thrown.evidence > PLAIN_THROW && thrown.time > excusedAt && time - thrown.time >= PATIENCE_MS.incomplete

function weigh(memory: DiceMemory, sighting: Sighting, book: Book, inStrip: (die: DieTrack) => boolean): Account[] {
  const tracks = withHardDiceDoubted(withSideFacesDoubted(withoutPartSightings(diceInPlay(memory))))
  const [first] = memory.recorded
  const state = playAt(book.plays, first?.seq)?.before ?? book.state
  const settled = {
    state,
    score: 0,
    incumbency: 0,
    lastRoll: tracks.filter(({ id }) => memory.settledRoll.includes(id))
  }
  const unsettled = memory.recorded.flatMap(({ keys }) => keys)
  const faces = new Map(
    tracks.filter(({ id }) => !unsettled.includes(id)).map((die) => [die, faceInRecord(memory.pieces[die.id], book)])
  )
  const leftLying = leavesKeptDice(memory.keeps)
  // Where kept dice are left lying, the strip is only more table to throw on.
  const isAmongKeeps = (die: DieTrack): boolean => !leftLying && inStrip(die)
  return accountsOf(
    settled,
    possibleThrows(tracks, memory.settledUntil, isAmongKeeps, { manners: memory.manners, picture: sighting }),
    memory.recorded,
    {
      tracks,
      picture: sighting,
      keptOutOfView: book.zones.keptOutOfView,
      leavesKeptDice: leftLying,
      showsKeptDice: memory.showsKeptDice,
      countsAs: (die) => faces.get(die),
      wrongSide: (player, thrown) => wrongThrower(memory.sides, player, thrown, sighting)
    }
  )
}

/** What a throw that is beyond doubt teaches: where its player sits, how this table throws, and which dice are spare. */
function learnFrom(memory: DiceMemory, step: Step, sighting: Sighting): DiceMemory {
  const player = step.after.rolls.at(-1)?.player
  const wasChoice = step.faces.length === ALL_DICE && step.moves.length > 1 && isSeated(memory.sides, player ?? '')
  const isTelling = player !== undefined && !wasChoice && step.faces.length >= FEWEST_TELLING_DICE
  const showsAKeep = step.faces.length < ALL_DICE && accountsForAll(step)
  return {
    ...memory,
    sides: isTelling
      ? sidesOf(step.thrown, sighting).reduce((sides, side) => withSide(sides, player, side), memory.sides)
      : memory.sides,
    manners: withThrow(memory.manners, step.thrown),
    keeps: showsAKeep ? withKeep(memory.keeps, !step.resting.carried.length) : memory.keeps,
    showsKeptDice: step.faces.length < ALL_DICE ? showsAKeep : memory.showsKeptDice,
    spares: sparesAfter(memory, step)
  }
}

/** Scores nothing of what lies there now, and says why. */
const giveUpOnTable = (memory: DiceMemory, notice: Notice): Weighing => ({
  memory: acceptTable(memory),
  findings: [],
  notice,
  waiting: false
})

function conclude(memory: DiceMemory, sighting: Sighting, book: Book, inStrip: (die: DieTrack) => boolean): Weighing {
  if (hintStillHolds(memory)) return giveUpOnTable(memory, OTHER_DICE)
  const accounts = weigh(memory, sighting, book, inStrip)
  const [best] = accounts
  if (!best) return { memory, findings: [], waiting: false }
  const newest = best.last?.step
  const rivals = closeRivals(accounts)
  const beliefs = beliefsIn(best, rivals)
  const belief = newest?.kind === 'foul' ? undefined : beliefs.at(-1)
  const known =
    belief && memory.recorded.some((play) => isBeliefIn(play, belief) && (play.asked || !belief.questions.length))
  const hasThrowToScore = belief !== undefined && !known
  if (newest && !known && !isRipe(newest, belief, memory, sighting)) {
    const notice = isHeldUp(newest, memory) ? HELD_UP : undefined
    return { memory, findings: [], notice, waiting: true, hasThrowToScore }
  }
  if ((newest || sighting.settled) && otherDiceHaveCome(memory)) return giveUpOnTable(memory, OTHER_DICE)
  const { findings, recorded } = reconcile(memory.recorded, beliefs, book)
  const lastArrival = memory.tracks.at(-1)?.since ?? -Infinity
  // A die that is still on its way can make an earlier play look doubtful for a moment.
  const disturbs = findings.some(({ type, questions }) => type === 'revision' || questions.length)
  const revises = findings.some(({ type }) => type === 'revision')
  const hasNewMind = changesItsMind(memory, beliefs, findings)
  const patienceMs = revises && newest && !accountsForAll(newest) ? PATIENCE_MS.incomplete : PATIENCE_MS.doubtful
  if (disturbs && memory.time - lastArrival < patienceMs)
    return { memory, findings: [], waiting: true, hasThrowToScore }
  const isGuess = beliefs.some(({ questions }) => questions.length)
  if (hasNewMind && isGuess && keepsChangingItsMind(memory)) return giveUpOnTable(memory, HARD_TO_READ)
  const step = counted(best).at(-1)
  const isNew = step && !memory.recorded.some((play) => sharesKey(play, { keys: keysOf(step) }))
  const isBeyondDoubt =
    (belief?.questions ?? []).every(({ piece }) => piece !== undefined) &&
    rivals.every((rival) => rival.last?.step.thrown !== newest?.thrown || throwerIn(rival) === throwerIn(best))
  const taught = isNew && isBeyondDoubt ? learnFrom(memory, step, sighting) : memory
  const updated = withPieces({ ...(hasNewMind ? withRevision(taught) : taught), recorded })
  return {
    memory: settle(updated, recorded.length - REVISABLE_PLAYS > 0 ? recorded.length - REVISABLE_PLAYS : 0),
    findings,
    notice: noticeFor(accounts, updated, book),
    waiting: memory.time - lastArrival < NOTICE_AFTER_MS
  }
}

/** Changes when anything does that could change an account. While evidence is awaited, so does the time. */
function digestOf({ tracks, weighed, time }: DiceMemory, { settled, restlessSince }: Sighting): string {
  const waited = weighed?.waiting ? [settled, Math.floor(time / 200)] : []
  const newest = tracks.at(-1)?.since ?? 0
  const each = tracks.map(({ id, status, looks, lastSeen }) => [id, looks, status === 'gone', lastSeen >= newest])
  return [...waited, restlessSince, ...each, tracks.some(({ status }) => status === 'hidden')].join()
}

function see(before: DiceMemory, sighting: Sighting, book: Book): DiceConclusion {
  const seen = remember(before, sighting)
  if (digestOf(seen, sighting) === seen.weighed?.digest) return { memory: seen, findings: [], notice: seen.notice }
  const strip = scaled(book.zones.strip, sighting.width, sighting.height)
  const inStrip = ({ reading }: DieTrack): boolean => holds(strip, centreOf(reading.box))
  const { waiting, hasThrowToScore, ...weighed } = conclude(seen, sighting, book, inStrip)
  const quiet = !hasThrowToScore && !weighed.findings.length && weighed.memory.tracks.some(isLying)
  const { memory, findings, ...said } = (quiet && stickByStrip(weighed.memory, book, inStrip)) || weighed
  const notice = withRestlessDiceFirst(said.notice, sighting, memory)
  const digest = digestOf({ ...memory, weighed: { digest: '', waiting } }, sighting)
  return { memory: { ...memory, notice, weighed: { digest, waiting } }, findings, notice }
}

/** Keeps several accounts of the last few throws alive, records the likeliest, and puts the record right when another wins. */
export const diceReferee: Referee<DiceState, DiceMove, DiceMemory> = {
  blankMemory: BLANK_MEMORY,
  see,
  tapped,
  marks
}
