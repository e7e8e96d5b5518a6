import { areScattered, IN_FLIGHT_MS } from '../../../core/landing'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE } from '../../../core/tracks'
import { mayHaveBeenLeftUnderAnArm, mayHaveBeenLeftUnderAPour, wasPushed } from '../../../core/twins'
import { median, without } from '../../../util/lists'
import { lookedPutDown, mayBeKeptUnderTheHand } from './company'
import type { Throw } from './throws'

/** A die that left this long before the last of its roll did may have been set aside, and not scooped up with them. */
export const AHEAD_OF_THE_REST_MS = 450
/** A die that was seen this shortly before a throw landed had no time to be picked up and thrown. */
const TOO_LATE_MS = 900
/** One sweep of a hand gathers dice within this. A die that left earlier may have been put aside out of sight. */
const ONE_SWEEP_MS = 1000

const liesOutsideASlam = (die: DieTrack, { dice }: Throw): boolean =>
  dice.every(({ arrival }) => (arrival?.ways?.slammed ?? 0) > 0.5) && areScattered([...dice, die])

function wasPutAside(die: DieTrack, thrown: Throw, all: readonly DieTrack[]): boolean {
  return (
    die.since < thrown.began - IN_FLIGHT_MS ||
    liesOutsideASlam(die, thrown) ||
    (lookedPutDown(die, all) && !wasPushed(die, all))
  )
}

/** For each of these dice, the first of `left` with its face. */
const originsOf = (dice: readonly DieTrack[], left: readonly DieTrack[]): DieTrack[] =>
  facesShown(dice).reduce<DieTrack[]>(
    (found, face) => found.concat(without(left, found).find(({ reading }) => reading.face === face) ?? []),
    []
  )

/** The dice of a roll that were picked up together for this throw, with no sign of their being put down before it. */
export function gatheredFrom(roll: readonly DieTrack[], thrown: Throw, all: readonly DieTrack[]): DieTrack[] {
  const landed = Math.max(...roll.map(({ since }) => since))
  const newcomers = without(all, thrown.dice).filter(
    ({ since, earliest, presence }) => since > landed && earliest <= thrown.time && presence > LIKELY_A_PIECE
  )
  const putAside = newcomers.filter((die) => wasPutAside(die, thrown, all))
  const longHidden = without(newcomers, putAside).filter(
    (die) =>
      mayHaveBeenLeftUnderAnArm(die, all) || mayHaveBeenLeftUnderAPour(die, all) || mayBeKeptUnderTheHand(die, all)
  )
  const left = roll.filter(({ lastSeen }) => lastSeen < thrown.began).sort((a, b) => a.lastSeen - b.lastSeen)
  const inHand = without(left, originsOf(putAside, left)).filter(
    (die) => endOf(die) < thrown.began && thrown.began - die.lastSeen > TOO_LATE_MS
  )
  const times = inHand.map(({ lastSeen }) => lastSeen)
  const ahead = inHand.filter(({ lastSeen }) => Math.max(...times) - lastSeen > AHEAD_OF_THE_REST_MS)
  return without(inHand, originsOf(longHidden, ahead)).filter(({ lastSeen }) => median(times) - lastSeen < ONE_SWEEP_MS)
}
