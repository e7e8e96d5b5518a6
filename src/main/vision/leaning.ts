import { centreOf, type PictureSize } from '../../protocol/geometry'
import { mean, median } from '../../util/lists'
import { isASureDie, logit, type Verdict } from './verdict'

/** In log odds of a low view. A flat die is seldom more than 3 above what its neighbours lead one to expect. */
const ODD_ONE_OUT = 4.5
/**
 * A camera sees the top of its picture from lower down. Along the picture's longer side, the log odds gain this.
 * They level off for a view that is plainly steep.
 */
const PERSPECTIVE = { ifSteep: 18, otherwise: 45, steep: -4.5 }
/** The reader gives about one flat die in 17 a greater chance than this of being cocked. */
const SUSPECT = 0.3

export const mayLean = (die: Verdict): boolean => isASureDie(die) && die.unclear > SUSPECT

/** A die on its corner looks like a flat one seen from low down. Only the table's other dice show that the camera is not low. */
export function leansAmong(die: Verdict, table: readonly Verdict[], { width, height }: PictureSize): boolean {
  const others = table.filter((other) => other !== die && isASureDie(other))
  if (!isASureDie(die) || !others.length) return false
  const rowOf = ({ candidate }: Verdict): number => centreOf(candidate.box)[1] / Math.max(width, height)
  const expected = others.map((other) => {
    const odds = logit(other.low)
    const gain = odds < PERSPECTIVE.steep ? PERSPECTIVE.ifSteep : PERSPECTIVE.otherwise
    return odds + gain * Math.max(0, rowOf(other) - rowOf(die))
  })
  // The lowest-looking of the others may show how low the camera is, or may be cocked too.
  return logit(die.low) - mean([median(expected), Math.max(...expected)]) > ODD_ONE_OUT
}

export const asCocked = (verdict: Verdict): Verdict => ({ ...verdict, doubt: 'unclear' })
