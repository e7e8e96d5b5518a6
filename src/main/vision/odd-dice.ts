import { type PictureSize, sizeOf } from '../../protocol/geometry'
import { median } from '../../util/lists'
import { asCocked, leansAmong } from './leaning'
import { isASureDie, isPresent, type Verdict } from './verdict'

/** In widths of a chip: a 16 mm die seen corner on, beside chips as small as 22 mm. */
const WIDEST_DIE = 1.15

function dwarfsTheChips(die: Verdict, table: readonly Verdict[]): boolean {
  const chips = table.filter((one) => one.candidate.kind === 'chip' && isPresent(one))
  const widths = chips.map(({ candidate }) => candidate.box[2])
  return isASureDie(die) && widths.length > 0 && sizeOf(die.candidate.box) > WIDEST_DIE * median(widths)
}

/** Doubts each sure die that does not fit the rest of its photo. */
export const withOddDiceDoubted = (table: readonly Verdict[], picture: PictureSize): Verdict[] =>
  table.map((one) => {
    if (dwarfsTheChips(one, table)) return { ...one, doubt: 'presence' }
    return leansAmong(one, table, picture) ? asCocked(one) : one
  })
