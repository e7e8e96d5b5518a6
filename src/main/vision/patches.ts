import type { PieceSet } from '../../core/pieces'
import { PATCH_SIDE } from '../../protocol/reading'
import { type Angle, crop, PIECE_IN_PATCH } from './crops'
import { withFacesDeciphered } from './deciphering'
import type { Kind } from './finds'
import type { Networks } from './networks'
import { Pyramid } from './pyramid'
import { weigh } from './verdict'

const SIZE = { width: PATCH_SIDE, height: PATCH_SIDE }
/** The piece was shown on purpose, so the locator has no doubt to add. */
const PLAINLY_THERE = 0.9

/** The reader's crops of a stored example. */
export function cropsOf(patch: Uint8Array, views: readonly Angle[]): Uint8Array[] {
  const pyramid = new Pyramid({ ...SIZE, data: patch })
  return views.map((view) => crop(pyramid, PIECE_IN_PATCH, view))
}

export async function sureLabels(
  networks: Networks,
  patches: Uint8Array[],
  kind: Kind,
  pieces: PieceSet
): Promise<(string | null)[]> {
  const judged = await networks.judge(patches.flatMap((patch) => cropsOf(patch, [{ degrees: 0, zoom: 1 }])))
  const opinions = await withFacesDeciphered(networks, judged, () => kind === 'die')
  return opinions.map((opinion) => {
    const { doubt, ranked } = weigh(
      { kind, box: PIECE_IN_PATCH.box, score: PLAINLY_THERE },
      [opinion],
      pieces,
      {},
      SIZE
    )
    return doubt ? null : (ranked[0] ?? null)
  })
}
