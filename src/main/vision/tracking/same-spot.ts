import { gap } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Verdict } from '../verdict'
import { type FollowedPiece, PLAINLY_THROWN } from './followed-piece'
import type { Moment } from './history'

/** No nudge hides a die for as long as the first, and a throw can. The quickest of throws takes the second. */
const AWAY_MS = { long: 1400, quickestThrow: 900 }
/** A quick hand throws this soon after a place is seen bare. */
const LONG_GONE_MS = 600
/** A place that shows a die again is read within this. */
const JUST_BACK_MS = 500
/** In widths. A die that never left is found again this near. */
const SAME_SPOT = 0.15
/** The chance that a die was only put down or uncovered, below which a throw is twice as likely. */
const LIKELY_THROWN = 1 / 3

const isADie = ({ verdict }: FollowedPiece): boolean => verdict.candidate.kind === 'die'

const liesBeside = (known: FollowedPiece, box: Box): boolean => gap(known.box, box) > SAME_SPOT

const hadTimeToBeThrown = ({ lastSeen, goneAt }: FollowedPiece, { time }: Moment): boolean =>
  time - lastSeen > AWAY_MS.long || time - (goneAt ?? time) > LONG_GONE_MS

/** Whether a find is too far off to be the die that is known there, which has been out of sight for long. */
export const mayBeThrownBeside = (known: FollowedPiece, box: Box, now: Moment): boolean =>
  isADie(known) && hadTimeToBeThrown(known, now) && liesBeside(known, box)

/** How long a die was out of sight, if it has only just seemed to come back. */
function absenceJustEnded(known: FollowedPiece, { time }: Moment): number | undefined {
  const { lastAbsence: absence } = known
  return absence && isADie(known) && time - absence.until <= JUST_BACK_MS ? absence.until - absence.from : undefined
}

/** A die that lands just beside the place of one with its face can look so like it that it seems to have come back. */
export const seemsBackButBeside = (known: FollowedPiece, box: Box, now: Moment): boolean =>
  (absenceJustEnded(known, now) ?? 0) > AWAY_MS.long && liesBeside(known, box)

export const showsAnotherMark = ({ verdict: earlier }: FollowedPiece, later: Verdict): boolean =>
  !earlier.doubt && !later.doubt && later.ranked[0] !== earlier.ranked[0]

/** Whether what seemed to be the known die, back in sight, is another. A thrown one can knock it off and take its spot. */
export async function wasFalseReturn(
  known: FollowedPiece,
  found: Verdict,
  now: Moment,
  chanceOfPlacing: () => Promise<number>
): Promise<boolean> {
  if (absenceJustEnded(known, now) !== undefined && showsAnotherMark(known, found))
    return (await chanceOfPlacing()) < LIKELY_THROWN
  return seemsBackButBeside(known, found.candidate.box, now) && (await chanceOfPlacing()) < PLAINLY_THROWN
}

/**
 * A die can land where one with its face lay, and must not be taken for that one found again.
 * `chanceOfPlacing` asks the arrival network, which is only done when nothing cheaper tells.
 */
export async function isThrownTwin(
  known: FollowedPiece,
  box: Box,
  now: Moment,
  chanceOfPlacing: () => Promise<number>
): Promise<boolean> {
  if (!isADie(known)) return false
  const isChanged = liesBeside(known, box) || !known.looksAsBefore(now)
  const wasSeenBare = known.status === 'gone'
  if (!hadTimeToBeThrown(known, now))
    return isChanged && wasSeenBare && now.time - known.lastSeen > AWAY_MS.quickestThrow
  return isChanged || (await chanceOfPlacing()) < (wasSeenBare ? LIKELY_THROWN : PLAINLY_THROWN)
}
