import { centreOf, sizeOf } from '../../protocol/geometry'
import { PATCH_SIDE } from '../../protocol/reading'
import type { Candidate } from './locate'
import { CROP } from './networks'
import { cv, type Mat, type Mats, pictureOf, withMats } from './opencv'
import type { Pyramid } from './pyramid'

// As in models/training/reader_samples.py.
const MARGIN = 1.25
const CARD_MARGIN = [1.05, 0.95] as const

/** One way of looking at a piece. Where views disagree, there is doubt. */
export interface View {
  degrees: number
  zoom: number
  mirrored?: boolean
}

type Placed = Pick<Candidate, 'box' | 'axes'>

function warp(mats: Mats, pyramid: Pyramid, { box, axes }: Placed, view: View, side: number): Mat {
  const turn = (view.degrees * Math.PI) / 180 + (axes ? axes.bearing - Math.PI / 2 : 0)
  const across = (axes ? axes.breadth * CARD_MARGIN[0] : sizeOf(box) * MARGIN) / view.zoom / CROP
  const down = (axes ? axes.length * CARD_MARGIN[1] : sizeOf(box) * MARGIN) / view.zoom / CROP
  const { mat, scale } = pyramid.level(1.15 / Math.max(across, down))
  const flip = view.mirrored ? -1 : 1
  const [a, c] = [Math.cos(turn) * across * scale * flip, Math.sin(turn) * across * scale * flip]
  const [b, d] = [-Math.sin(turn) * down * scale, Math.cos(turn) * down * scale]
  const [x, y] = centreOf(box)
  const half = (side - 1) / 2
  const toSource = [a, b, x * scale - 0.5 - (a + b) * half, c, d, y * scale - 0.5 - (c + d) * half]
  const result = mats.blank()
  const matrix = mats.own(cv.matFromArray(2, 3, cv.CV_64F, toSource))
  cv.warpAffine(
    mat,
    result,
    matrix,
    new cv.Size(side, side),
    cv.INTER_LINEAR | cv.WARP_INVERSE_MAP,
    cv.BORDER_REPLICATE
  )
  return result
}

/** The RGB bytes that the reader takes. */
export const crop = (pyramid: Pyramid, piece: Placed, view: View): Uint8Array =>
  withMats((mats) => mats.converted(warp(mats, pyramid, piece, view, CROP), cv.COLOR_RGBA2RGB).data.slice())

/** A crop with enough round it to be turned later. */
export const patch = (pyramid: Pyramid, piece: Placed): Uint8Array =>
  withMats((mats) => pictureOf(warp(mats, pyramid, piece, { degrees: 0, zoom: 1 }, PATCH_SIDE)).data)

const inPatch = CROP / MARGIN
export const PIECE_IN_PATCH: Placed = {
  box: [(PATCH_SIDE - inPatch) / 2, (PATCH_SIDE - inPatch) / 2, inPatch, inPatch]
}
