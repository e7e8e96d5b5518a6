import { gap, shareInside, sizeOf } from '../../protocol/geometry'
import type { Pieces, Reading } from '../../protocol/reading'
import { adviceFor } from './advice'
import { crop, stackCrop, type View } from './crops'
import { type Candidate, type Kind, locate } from './locate'
import { loadNetworks, type Opinion } from './networks'
import { type Picture, withMatsAsync } from './opencv'
import { Pyramid } from './pyramid'
import type { Taught } from './taught'
import { asCard, asChip, asDie, deservesMoreViews, isPresent, mayBeMissed, type Verdict, weigh } from './verdict'

export interface ReadOptions {
  taught?: Taught
  /** `live` skips the search at other scales when the table looks empty; `careful` takes every view of every piece. */
  effort?: 'live' | 'usual' | 'careful'
  /** Other frames of the same still table, which vote. Each is fetched only if it is needed. */
  voters?: (() => Picture | Promise<Picture>)[]
  onStage?: (stage: string, ms: number) => void
}

// Small turns only: in a low view, "up" is what tells the top face from a side.
const UPRIGHT_VIEWS: View[] = [
  { degrees: 0, zoom: 1 },
  { degrees: 9, zoom: 1.08, mirrored: true },
  { degrees: -12, zoom: 0.93 },
  { degrees: -5, zoom: 1, mirrored: true },
  { degrees: 15, zoom: 1.02 },
  { degrees: -16, zoom: 1.12, mirrored: true }
]
const CARD_VIEWS: View[] = [0, 180, 8, 188, -8, 172].map((degrees, index) => ({
  degrees,
  zoom: [1, 1.12, 0.94][index >> 1]!
}))
// Edges are counted along rows, so a stack stays level.
const CHIP_VIEWS: View[] = [
  { degrees: 0, zoom: 1 },
  { degrees: 2, zoom: 0.94, mirrored: true },
  { degrees: -2, zoom: 1.04, mirrored: true }
]

function viewsOf(kind: Kind, pieces: Pieces): View[] {
  if (kind !== 'die') return kind === 'card' ? CARD_VIEWS : CHIP_VIEWS
  return pieces === 'greed' ? UPRIGHT_VIEWS.map((view) => ({ ...view, mirrored: false })) : UPRIGHT_VIEWS
}

/** Many chips have little dice printed round the rim. A real die is over a third as wide as a chip. */
const isPrintedOn = (die: Candidate, chip: Candidate): boolean =>
  die.kind === 'die' &&
  chip.kind === 'chip' &&
  sizeOf(die.box) < chip.box[2] * 0.28 &&
  shareInside(die.box, chip.box) > 0.6

/** Drops a lesser find that is only a part of a better one, or the same thing taken for another kind. */
function withoutEchoes(verdicts: Verdict[]): Verdict[] {
  const echoes = ({ candidate: one, presence }: Verdict, { candidate: other, presence: rival }: Verdict): boolean => {
    const ratio = sizeOf(one.box) / sizeOf(other.box)
    if (isPrintedOn(one, other)) return true
    if (one.kind !== other.kind) return rival > presence && gap(one.box, other.box) < 0.25 && ratio > 0.7 && ratio < 1.4
    if (ratio < 0.62 && shareInside(one.box, other.box) > 0.85) return rival > Math.min(presence, 0.9)
    return ratio > 1.6 && shareInside(other.box, one.box) > 0.85 && rival > presence && presence <= 0.9
  }
  return verdicts.filter((one) => !verdicts.some((other) => other !== one && isPresent(other) && echoes(one, other)))
}

const leftToRight = (a: Verdict, b: Verdict): number => a.candidate.box[0] - b.candidate.box[0]

/** Locates the pieces, then reads each once, and from more views if that leaves any doubt. */
export async function read(picture: Picture, pieces: Pieces, options: ReadOptions = {}): Promise<Reading> {
  const { taught = {}, effort = 'usual', voters = [], onStage } = options
  const networks = await loadNetworks()
  const began = performance.now()
  let mark = began
  const lap = (stage: string): void => onStage?.(stage, -mark + (mark = performance.now()))
  return withMatsAsync(async (mats) => {
    const frames = [new Pyramid(mats, picture)]
    const kinds: Kind[] = pieces === 'diddly-squat' ? ['die', 'card', 'chip'] : ['die']
    const candidates = await locate(networks, frames[0]!, kinds, effort !== 'live')
    lap('locate')
    const opinions = new Map(candidates.map((candidate) => [candidate, [] as Opinion[]]))
    const look = async (chosen: Candidate[], mostViews: number): Promise<void> => {
      const wanted = chosen.flatMap((candidate) =>
        viewsOf(candidate.kind, pieces)
          .map((view, index) => ({ candidate, view, frame: index % (voters.length + 1) }))
          .slice(opinions.get(candidate)!.length, mostViews)
      )
      while (wanted.some(({ frame }) => frame >= frames.length))
        frames.push(new Pyramid(mats, await voters[frames.length - 1]!()))
      const crops = wanted.map(({ candidate, view, frame }) => crop(frames[frame]!, candidate, view))
      const chips = wanted.filter(({ candidate }) => candidate.kind === 'chip')
      const stackCrops = chips.map(({ candidate, view, frame }) => stackCrop(frames[frame]!, candidate, view))
      lap('crop')
      const [judged, counted] = [await networks.judge(crops), await networks.count(stackCrops)]
      for (const [index, one] of wanted.entries())
        opinions.get(one.candidate)!.push({ ...judged[index]!, counts: counted[chips.indexOf(one)] })
      lap('read')
    }
    const verdictOn = (candidate: Candidate): Verdict =>
      weigh(candidate, opinions.get(candidate)!, pieces, taught, picture)
    await look(candidates, 1)
    await look(
      candidates.filter((one) => effort === 'careful' || deservesMoreViews(verdictOn(one))),
      Infinity
    )
    const verdicts = withoutEchoes(candidates.map(verdictOn)).sort(leftToRight)
    const found = (kind: Kind): Verdict[] =>
      verdicts.filter((verdict) => verdict.candidate.kind === kind && isPresent(verdict))
    const dice = found('die').map(asDie)
    const advice = adviceFor(
      frames[0]!,
      dice,
      found('die').map(({ candidate }) => opinions.get(candidate)![0]!)
    )
    lap('weigh')
    return {
      width: picture.width,
      height: picture.height,
      ms: Math.round(performance.now() - began),
      sure: !verdicts.some((verdict) => mayBeMissed(verdict) || (isPresent(verdict) && verdict.doubt)),
      dice,
      cards: found('card').map(asCard),
      chips: found('chip').map(asChip),
      advice
    }
  })
}
