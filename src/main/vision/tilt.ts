import type { PieceSet } from '../../core/pieces'
import { bearingOf, centreOf, middleOf, type PictureSize } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import { itemAt } from '../../util/lists'
import { crop } from './crops'
import type { Networks } from './networks'
import type { Pyramid } from './pyramid'
import { isASureDie, type Verdict, weigh } from './verdict'

const DICE_TRIED = { fewest: 2, most: 4 }

/**
 * From a low view, only "up" tells a die's top from its side. So if dice that are sure are as sure of the same
 * face upside down, the camera is overhead. The highest in the picture are tried, since a tilted camera sees
 * those from lowest.
 */
export async function isSeenFromAbove(
  networks: Networks,
  pyramid: Pyramid,
  verdicts: readonly Verdict[],
  pieces: PieceSet
): Promise<boolean> {
  const tried = verdicts
    .filter(isASureDie)
    .sort((a, b) => a.candidate.box[1] - b.candidate.box[1])
    .slice(0, DICE_TRIED.most)
  if (tried.length < DICE_TRIED.fewest) return false
  const turned = await networks.judge(tried.map(({ candidate }) => crop(pyramid, candidate, { degrees: 180, zoom: 1 })))
  const agreeing = tried.filter(({ candidate, ranked }, at) => {
    const upsideDown = weigh(candidate, [itemAt(turned, at)], pieces, {}, pyramid)
    return !upsideDown.doubt && upsideDown.ranked[0] === ranked[0]
  })
  return agreeing.length >= tried.length * 0.75
}

/** Under an overhead camera a die shows the side that faces the middle. This turn, in degrees, puts that side below. */
export const turnToUpright = (box: Box, picture: PictureSize): number =>
  (bearingOf(middleOf(picture), centreOf(box)) * 180) / Math.PI + 90
