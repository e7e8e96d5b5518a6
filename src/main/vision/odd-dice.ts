import { type PictureSize, shareInside, sizeOf } from '../../protocol/geometry'
import { median } from '../../util/lists'
import { asCocked, leansAmong } from './leaning'
import { isASureDie, isPresent, PERHAPS_PRESENT, type Verdict } from './verdict'

/** In widths of a chip: a 16 mm die seen corner on, beside chips as small as 22 mm. */
const WIDEST_DIE = 1.15
/** A die with more of its box than this inside another's could not be read. */
const SIDE_FACE_SHARE = 0.75

function dwarfsTheChips(die: Verdict, table: readonly Verdict[]): boolean {
  const chips = table.filter((one) => one.candidate.kind === 'chip' && isPresent(one))
  const widths = chips.map(({ candidate }) => candidate.box[2])
  return isASureDie(die) && widths.length > 0 && sizeOf(die.candidate.box) > WIDEST_DIE * median(widths)
}

const liesInsideASureDie = ({ candidate: { kind, box }, doubt }: Verdict, table: readonly Verdict[]): boolean =>
  kind === 'die' &&
  doubt === 'presence' &&
  table.some((other) => isASureDie(other) && shareInside(box, other.candidate.box) > SIDE_FACE_SHARE)

/** Doubts each sure die that does not fit the rest of its photo. A likely side face is left out, as one that may be missed. */
export const withOddDiceDoubted = (table: readonly Verdict[], picture: PictureSize): Verdict[] =>
  table.map((one) => {
    if (liesInsideASureDie(one, table)) return { ...one, presence: Math.min(one.presence, PERHAPS_PRESENT) }
    if (dwarfsTheChips(one, table)) return { ...one, doubt: 'presence' }
    return leansAmong(one, table, picture) ? asCocked(one) : one
  })
