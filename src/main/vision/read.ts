import type { PieceSet } from '../../core/pieces'
import type { Reading } from '../../protocol/reading'
import { itemAt, without } from '../../util/lists'
import { adviceFor } from './advice'
import {
  hasAnythingOnIt,
  hasFaintDie,
  hasUncountedChip,
  looksMirrored,
  SMALLEST_PICTURE,
  wereBarelyFound
} from './blind-spots'
import { type Examination, examine, kindsIn, type Subject, withoutEchoes } from './examine'
import type { Candidate, Kind } from './finds'
import { asCocked, mayLean } from './leaning'
import { locate } from './locate'
import { loadNetworks, type Networks } from './networks'
import { withOddDiceDoubted } from './odd-dice'
import type { Picture } from './opencv'
import { mayBeTried, PipTrials } from './pip-trials'
import { type Pyramid, withPyramid } from './pyramid'
import { withSecondOpinion } from './second-opinion'
import { skim } from './skim'
import { withTaughtPieces } from './standouts'
import type { Taught } from './taught'
import { isSeenFromAbove, turnToUpright } from './tilt'
import {
  asCard,
  asChip,
  asDie,
  hasDoubtfulMark,
  isASureDie,
  isPresent,
  mayBeMissed,
  type Verdict,
  weigh
} from './verdict'

export interface ReadOptions {
  taught?: Taught
  /** Takes every view of every piece. */
  careful?: boolean
  onStage?: (stage: string, ms: number) => void
}

const leftToRight = (a: Verdict, b: Verdict): number => a.candidate.box[0] - b.candidate.box[0]

const isHardToReadUpright = (verdict: Verdict): boolean =>
  verdict.candidate.kind === 'die' &&
  (verdict.doubt === 'mark' || (verdict.doubt === 'unclear' && hasDoubtfulMark(verdict)))

/** `settled` are verdicts on some of the candidates, which need no more looks. */
export async function verdictsOn(
  networks: Networks,
  pyramid: Pyramid,
  candidates: readonly Candidate[],
  examination: Examination,
  settled: readonly Verdict[] = []
): Promise<Verdict[]> {
  const { pieces, taught, picture } = examination
  async function judged(subjects: Subject[]): Promise<Verdict[]> {
    const opinions = await examine(networks, pyramid, subjects, examination)
    return subjects.map(({ candidate }, index) => weigh(candidate, itemAt(opinions, index), pieces, taught, picture))
  }
  const open = candidates.filter((one) => !settled.some(({ candidate }) => candidate === one))
  const examined = await judged(open.map((candidate) => ({ candidate })))
  // A die that may lean is compared with the others, and the skimmer is vaguer about how low it sees them from.
  const toCompare = examined.some(mayLean) ? settled.filter(isASureDie) : []
  const compared = await judged(toCompare.map(({ candidate }) => ({ candidate })))
  const upright = [...without(settled, toCompare), ...compared, ...examined]
  const unread = upright.filter(isHardToReadUpright)
  if (!unread.length || !(await isSeenFromAbove(networks, pyramid, upright, pieces))) return upright
  const turned = await judged(
    unread.map(({ candidate }) => ({ candidate, turn: turnToUpright(candidate.box, picture) }))
  )
  return upright.map((verdict) => {
    const again = turned[unread.indexOf(verdict)]
    if (!again || !isPresent(again) || again.confidence <= verdict.confidence) return verdict
    // A cocked die looks flat once it is turned, so it only gains a likelier face.
    return verdict.doubt === 'unclear' ? asCocked(again) : again
  })
}

async function withPipsHighlighted(
  networks: Networks,
  pyramid: Pyramid,
  verdicts: readonly Verdict[],
  examination: Examination
): Promise<Verdict[]> {
  const trials = new PipTrials<Verdict>(networks)
  const dice = verdicts.filter((verdict) => mayBeTried(verdict, examination)).map((die) => [die, die] as const)
  await trials.hold(pyramid, dice)
  return verdicts.map((verdict) => withSecondOpinion(verdict, trials.secondOpinionOn(verdict)))
}

async function readingOf(
  networks: Networks,
  pyramid: Pyramid,
  pieces: PieceSet,
  options: ReadOptions
): Promise<Reading> {
  const { taught = {}, careful } = options
  const picture = { width: pyramid.width, height: pyramid.height }
  const began = performance.now()
  let stageBegan = began
  function onStage(stage: string): void {
    const now = performance.now()
    options.onStage?.(stage, now - stageBegan)
    stageBegan = now
  }
  const kinds = kindsIn(pieces)
  const candidates = withTaughtPieces(await locate(networks, pyramid, kinds, true), pyramid, kinds, taught)
  onStage('locate')
  const examination = { pieces, taught, picture, careful, onStage, mostViews: Infinity }
  const settled = await skim(networks, pyramid, candidates, examination)
  const weighed = await verdictsOn(networks, pyramid, candidates, examination, settled)
  const asTheyStand = withoutEchoes(weighed).sort(leftToRight)
  const verdicts = withOddDiceDoubted(await withPipsHighlighted(networks, pyramid, asTheyStand, examination), picture)
  const found = (kind: Kind): Verdict[] =>
    verdicts.filter((verdict) => verdict.candidate.kind === kind && isPresent(verdict))
  const advice = adviceFor(pyramid, found('die'))
  const mirrored = await looksMirrored(networks, pyramid, verdicts, pieces)
  const tiny = Math.max(picture.width, picture.height) < SMALLEST_PICTURE
  const unexplained = !verdicts.some(isPresent) && hasAnythingOnIt(pyramid)
  // The locator also misses dice that need highlighting, and no referee counts a photo's.
  const doubted =
    hasFaintDie(verdicts) ||
    (pieces !== 'diddly-squat' && wereBarelyFound(verdicts)) ||
    hasUncountedChip(verdicts) ||
    [...asTheyStand, ...verdicts].some((verdict) => mayBeMissed(verdict) || (isPresent(verdict) && verdict.doubt))
  onStage('weigh')
  return {
    ...picture,
    ms: Math.round(performance.now() - began),
    sure: !doubted && !mirrored && !unexplained && !(tiny && hasAnythingOnIt(pyramid)),
    dice: found('die').map(asDie),
    cards: found('card').map(asCard),
    chips: found('chip').map(asChip),
    advice: tiny && !advice.includes('small') ? [...advice, 'small'] : advice,
    ...(mirrored && { mirrored })
  }
}

/** Locates and skims a photo's pieces, then reads those that are not plain, from more views while there is doubt. */
export async function read(picture: Picture, pieces: PieceSet, options: ReadOptions = {}): Promise<Reading> {
  const networks = await loadNetworks()
  return withPyramid(picture, (pyramid) => readingOf(networks, pyramid, pieces, options))
}
