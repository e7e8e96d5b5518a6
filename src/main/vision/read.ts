import type { PieceSet } from '../../core/pieces'
import type { Reading } from '../../protocol/reading'
import { itemAt } from '../../util/lists'
import { adviceFor } from './advice'
import { hasAnythingOnIt, looksMirrored, SMALLEST_PICTURE } from './blind-spots'
import { examine, kindsIn, withoutEchoes } from './examine'
import { type Kind, locate } from './locate'
import { loadNetworks } from './networks'
import { type Picture, withMatsAsync } from './opencv'
import { Pyramid } from './pyramid'
import { withTaughtPieces } from './standouts'
import type { Taught } from './taught'
import { asCard, asChip, asDie, isPresent, mayBeMissed, type Verdict, weigh } from './verdict'

export interface ReadOptions {
  taught?: Taught
  /** Takes every view of every piece. */
  careful?: boolean
  onStage?: (stage: string, ms: number) => void
}

const leftToRight = (a: Verdict, b: Verdict): number => a.candidate.box[0] - b.candidate.box[0]

/** Reads one photo: locates the pieces, then reads each once, and from more views if that leaves any doubt. */
export async function read(picture: Picture, pieces: PieceSet, options: ReadOptions = {}): Promise<Reading> {
  const { taught = {}, careful } = options
  const networks = await loadNetworks()
  const began = performance.now()
  let stageBegan = began
  function onStage(stage: string): void {
    const now = performance.now()
    options.onStage?.(stage, now - stageBegan)
    stageBegan = now
  }
  return withMatsAsync(async (mats) => {
    const pyramid = new Pyramid(mats, picture)
    const kinds = kindsIn(pieces)
    const candidates = withTaughtPieces(await locate(networks, pyramid, kinds, true), pyramid, kinds, taught)
    onStage('locate')
    const subjects = candidates.map((candidate) => ({ candidate }))
    const opinions = await examine(networks, pyramid, subjects, {
      pieces,
      taught,
      picture,
      careful,
      onStage,
      mostViews: Infinity
    })
    const weighed = candidates.map((candidate, index) =>
      weigh(candidate, itemAt(opinions, index), pieces, taught, picture)
    )
    const verdicts = withoutEchoes(weighed).sort(leftToRight)
    const found = (kind: Kind): Verdict[] =>
      verdicts.filter((verdict) => verdict.candidate.kind === kind && isPresent(verdict))
    const advice = adviceFor(pyramid, found('die'))
    const mirrored = await looksMirrored(networks, pyramid, verdicts, pieces)
    const tiny = Math.max(picture.width, picture.height) < SMALLEST_PICTURE
    const unexplained = !verdicts.some(isPresent) && hasAnythingOnIt(pyramid)
    const doubted = verdicts.some((verdict) => mayBeMissed(verdict) || (isPresent(verdict) && verdict.doubt))
    onStage('weigh')
    return {
      width: picture.width,
      height: picture.height,
      ms: Math.round(performance.now() - began),
      sure: !doubted && !mirrored && !unexplained && !(tiny && hasAnythingOnIt(pyramid)),
      dice: found('die').map(asDie),
      cards: found('card').map(asCard),
      chips: found('chip').map(asChip),
      advice: tiny && !advice.includes('small') ? [...advice, 'small'] : advice,
      ...(mirrored && { mirrored })
    }
  })
}
