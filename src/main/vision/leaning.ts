import { centreOf, type PictureSize } from '../../protocol/geometry'
import { median } from '../../util/lists'
import { isASureDie, logit, type Verdict } from './verdict'

/** In log odds of a low view. A flat die is seldom more than 4 from its neighbours. */
const ODD_ONE_OUT = 5
/** A camera sees the top of its picture from lower down. Along the picture's longer side, the log odds gain this. */
const PERSPECTIVE = 18
/** The reader gives about one flat die in 17 a greater chance than this of being cocked. */
const SUSPECT = 0.3

export const mayLean = (die: Verdict): boolean => isASureDie(die) && die.unclear > SUSPECT

/** A die on its corner looks like a flat one seen from low down. Only the table's other dice show that the camera is not low. */
export function leansAmong(die: Verdict, table: readonly Verdict[], { width, height }: PictureSize): boolean {
  const others = table.filter((other) => other !== die && isASureDie(other))
  if (!isASureDie(die) || !others.length) return false
  const rowOf = ({ candidate }: Verdict): number => centreOf(candidate.box)[1] / Math.max(width, height)
  const expectedFrom = (other: Verdict): number =>
    logit(other.low) + PERSPECTIVE * Math.max(0, rowOf(other) - rowOf(die))
  return logit(die.low) - median(others.map(expectedFrom)) > ODD_ONE_OUT
}

export const asCocked = (verdict: Verdict): Verdict => ({ ...verdict, doubt: 'unclear' })
