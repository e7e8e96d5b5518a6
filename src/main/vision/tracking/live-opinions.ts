import { type Examination, examine } from '../examine'
import type { Candidate } from '../finds'
import type { Networks, Opinion } from '../networks'
import type { Pyramid } from '../pyramid'
import { skim } from '../skim'
import { isPresent } from '../verdict'
import type { CameraTilt } from './camera-tilt'
import type { FollowedPiece } from './followed-piece'

/** A find in the part of the picture that is being read, and the piece that was there before, if any. */
export interface Find {
  local: Candidate
  known: FollowedPiece | undefined
}

/** A score waits for the first look at its dice. The reader confirms each of them once the table is quiet. */
const maySkim = ({ local, known }: Find): boolean => local.kind === 'die' && !(known && isPresent(known.verdict))

/** What the networks make of each find: the skimmer where it is plain, and otherwise the reader, from new views. */
export async function opinionsOn(
  networks: Networks,
  pyramid: Pyramid,
  finds: readonly Find[],
  tilt: CameraTilt,
  examination: Examination
): Promise<Opinion[][]> {
  const fresh = finds.filter(maySkim).map(({ local }) => local)
  const skimmed = await skim(networks, pyramid, fresh, examination)
  const opinions = new Map(skimmed.map(({ candidate, opinion }) => [candidate, [opinion]]))
  const subjects = finds
    .filter(({ local }) => !opinions.has(local))
    .map(({ local, known }) => ({
      candidate: local,
      firstView: known?.viewsTaken ?? 0,
      turn: known && tilt.turnFor(known.verdict)
    }))
  const examined = await examine(networks, pyramid, subjects, examination)
  for (const [index, { candidate }] of subjects.entries()) opinions.set(candidate, examined[index] ?? [])
  return finds.map(({ local }) => opinions.get(local) ?? [])
}
