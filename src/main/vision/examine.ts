import type { PieceSet } from '../../core/pieces'
import { centreOf, gap, holds, type PictureSize, shareInside, sizeOf } from '../../protocol/geometry'
import { itemAt, range } from '../../util/lists'
import { type Angle, crop, stackCrop } from './crops'
import { withFacesDeciphered } from './deciphering'
import type { Candidate, Kind } from './finds'
import type { Networks, Opinion } from './networks'
import type { Pyramid } from './pyramid'
import type { Taught } from './taught'
import { deservesMoreViews, isPresent, type Verdict, weigh } from './verdict'

// Small turns only: in a low view, "up" is what tells the top face from a side.
export const UPRIGHT_VIEWS: Angle[] = [
  { degrees: 0, zoom: 1 },
  { degrees: 9, zoom: 1.08, mirrored: true },
  { degrees: -12, zoom: 0.93 },
  { degrees: -5, zoom: 1, mirrored: true },
  { degrees: 15, zoom: 1.02 },
  { degrees: -16, zoom: 1.12, mirrored: true }
]
const CARD_VIEWS: Angle[] = [
  { degrees: 0, zoom: 1 },
  { degrees: 180, zoom: 1 },
  { degrees: 8, zoom: 1.12 },
  { degrees: 188, zoom: 1.12 },
  { degrees: -8, zoom: 0.94 },
  { degrees: 172, zoom: 0.94 }
]
// Edges are counted along rows, so a stack stays level.
const CHIP_VIEWS: Angle[] = [
  { degrees: 0, zoom: 1 },
  { degrees: 2, zoom: 0.94, mirrored: true },
  { degrees: -2, zoom: 1.04, mirrored: true }
]

function viewsOf(kind: Kind, pieces: PieceSet): Angle[] {
  if (kind !== 'die') return kind === 'card' ? CARD_VIEWS : CHIP_VIEWS
  return pieces === 'greed' ? UPRIGHT_VIEWS.map((view) => ({ ...view, mirrored: false })) : UPRIGHT_VIEWS
}

export const kindsIn = (pieces: PieceSet): Kind[] => (pieces === 'diddly-squat' ? ['die', 'card', 'chip'] : ['die'])

export interface Subject {
  candidate: Candidate
  /** A piece that has been looked at before goes on to views that it has not had. */
  firstView?: number
  /** In degrees, added to each view. */
  turn?: number
}

export interface Examination {
  pieces: PieceSet
  taught: Taught
  picture: PictureSize
  mostViews: number
  /** Takes every view, even of a piece that the first leaves no doubt about. */
  careful?: boolean
  onStage?: (stage: string) => void
}

/** The reader's opinions of each subject: one, and more from other views if that leaves any doubt. */
export async function examine(
  networks: Networks,
  pyramid: Pyramid,
  subjects: readonly Subject[],
  { pieces, taught, picture, mostViews, careful, onStage }: Examination
): Promise<Opinion[][]> {
  const files = subjects.map(({ candidate, firstView = 0, turn = 0 }) => ({
    candidate,
    firstView,
    turn,
    opinions: [] as Opinion[]
  }))
  async function takeViews(chosen: typeof files, upTo: number): Promise<void> {
    const wanted = chosen.flatMap((file) => {
      const views = viewsOf(file.candidate.kind, pieces)
      return range(Math.min(upTo, views.length))
        .slice(file.opinions.length)
        .map((index) => itemAt(views, (file.firstView + index) % views.length))
        .map((view) => ({ ...file, view: { ...view, degrees: view.degrees + file.turn } }))
    })
    const chips = wanted.filter(({ candidate }) => candidate.kind === 'chip')
    const crops = wanted.map(({ candidate, view }) => crop(pyramid, candidate, view))
    const stackCrops = chips.map(({ candidate, view }) => stackCrop(pyramid, candidate, view))
    onStage?.('crop')
    const isOfADie = (index: number): boolean => itemAt(wanted, index).candidate.kind === 'die'
    const judged = await withFacesDeciphered(networks, await networks.judge(crops), isOfADie)
    const counted = await networks.count(stackCrops)
    wanted.forEach((one, index) => one.opinions.push({ ...itemAt(judged, index), counts: counted[chips.indexOf(one)] }))
    onStage?.('read')
  }
  await takeViews(files, 1)
  await takeViews(
    files.filter(
      ({ candidate, opinions }) => careful || deservesMoreViews(weigh(candidate, opinions, pieces, taught, picture))
    ),
    mostViews
  )
  return files.map(({ opinions }) => opinions)
}

/** Many chips have little dice printed round the rim. A real die is over a third as wide as a chip. */
const isPrintedOn = (die: Candidate, chip: Candidate): boolean =>
  die.kind === 'die' &&
  chip.kind === 'chip' &&
  sizeOf(die.box) < chip.box[2] * 0.28 &&
  shareInside(die.box, chip.box) > 0.6

/** Flat chips that overlap, one above the other in the picture, can also be found together as a stack. */
const isMadeOfFlatChips = ({ candidate: { kind, box }, doubt, ranked }: Verdict, all: readonly Verdict[]): boolean =>
  kind === 'chip' &&
  Boolean(doubt) &&
  ranked[0] !== '1' &&
  all.filter(
    (part) =>
      part.candidate.kind === 'chip' &&
      !part.doubt &&
      part.ranked[0] === '1' &&
      holds(box, centreOf(part.candidate.box))
  ).length >= 2

/** A card's corner has the card's number too, and its box can reach well beyond the card. */
const isCornerOf = (part: Verdict, whole: Verdict): boolean =>
  part.candidate.kind === 'card' &&
  part.ranked[0] === whole.ranked[0] &&
  part.candidate.score < whole.candidate.score &&
  sizeOf(part.candidate.box) < 0.62 * sizeOf(whole.candidate.box) &&
  holds(whole.candidate.box, centreOf(part.candidate.box))

/** Drops a lesser find that is only a part of a better one, or the same thing taken for another kind. */
export function withoutEchoes(verdicts: Verdict[]): Verdict[] {
  const echoes = ({ candidate: one, presence }: Verdict, { candidate: other, presence: rival }: Verdict): boolean => {
    const ratio = sizeOf(one.box) / sizeOf(other.box)
    if (isPrintedOn(one, other)) return true
    if (one.kind !== other.kind) return rival > presence && gap(one.box, other.box) < 0.25 && ratio > 0.7 && ratio < 1.4
    if (ratio < 0.62 && shareInside(one.box, other.box) > 0.85) return rival > Math.min(presence, 0.9)
    return ratio > 1.6 && shareInside(other.box, one.box) > 0.85 && rival > presence && presence <= 0.9
  }
  return verdicts.filter(
    (one) =>
      !isMadeOfFlatChips(one, verdicts) &&
      !verdicts.some((other) => other !== one && isPresent(other) && (echoes(one, other) || isCornerOf(one, other)))
  )
}
