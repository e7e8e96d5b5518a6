import { centreOf, sizeOf } from '../../protocol/geometry'
import { type Box, PATCH_SIDE } from '../../protocol/reading'
import type { Candidate } from './finds'
import { CROP, STACK_CROP } from './networks'
import type { Pyramid } from './pyramid'
import { type Affine, bytesOf, warpInto, withoutAlpha, type Words } from './resampling'

// As in models/training/reader_samples.py.
const MARGIN = 1.25
const CARD_MARGIN = [1.05, 0.95] as const
// As in models/training/counter_samples.py.
const STACK_MARGIN = 1.2
const STACK_EXTRA_HEIGHT = 0.12

/** One way of looking at a piece. Where views disagree, there is doubt. */
export interface Angle {
  degrees: number
  zoom: number
  mirrored?: boolean
}

type Placed = Pick<Candidate, 'box' | 'axes'>

/** A crop's size, its turn, and how many of the picture's pixels each of its own spans. */
interface Framing {
  width: number
  height: number
  bearing: number
  steps: [across: number, down: number]
}

function square({ box, axes }: Placed, side: number): Framing {
  const across = axes ? axes.breadth * CARD_MARGIN[0] : sizeOf(box) * MARGIN
  const down = axes ? axes.length * CARD_MARGIN[1] : across
  return {
    width: side,
    height: side,
    bearing: axes ? axes.bearing - Math.PI / 2 : 0,
    steps: [across / CROP, down / CROP]
  }
}

function stretched([, , width, height]: Box): Framing {
  const [across, down] = [width * STACK_MARGIN, (height + width * STACK_EXTRA_HEIGHT) * STACK_MARGIN]
  return { ...STACK_CROP, bearing: 0, steps: [across / STACK_CROP.width, down / STACK_CROP.height] }
}

/** Every crop is drawn here, and then copied. */
const canvas = new Int32Array(Math.max(PATCH_SIDE ** 2, STACK_CROP.width * STACK_CROP.height))

function warp(pyramid: Pyramid, box: Box, { width, height, bearing, steps }: Framing, view: Angle): Words {
  const turn = (view.degrees * Math.PI) / 180 + bearing
  const [across, down] = [steps[0] / view.zoom, steps[1] / view.zoom]
  // A tall crop's detail is in its rows.
  const { pixels, scale } = pyramid.level(1.15 / (height > width ? down : Math.max(across, down)))
  const flip = view.mirrored ? -1 : 1
  const [a, c] = [Math.cos(turn) * across * scale * flip, Math.sin(turn) * across * scale * flip]
  const [b, d] = [-Math.sin(turn) * down * scale, Math.cos(turn) * down * scale]
  const [x, y] = centreOf(box)
  const [u, v] = [(width - 1) / 2, (height - 1) / 2]
  const toSource: Affine = [a, b, x * scale - 0.5 - a * u - b * v, c, d, y * scale - 0.5 - c * u - d * v]
  const result = { width, height, words: canvas.subarray(0, width * height) }
  warpInto(result, pixels, toSource)
  return result
}

/** The RGB bytes that the reader takes. */
export const crop = (pyramid: Pyramid, piece: Placed, view: Angle): Uint8Array =>
  withoutAlpha(warp(pyramid, piece.box, square(piece, CROP), view))

/** The RGBA bytes that the skimmer takes. */
export const skimCrop = (pyramid: Pyramid, piece: Placed, view: Angle): Uint8Array =>
  bytesOf(warp(pyramid, piece.box, square(piece, CROP), view)).slice()

/** The RGB bytes that the counter takes. */
export const stackCrop = (pyramid: Pyramid, { box }: Placed, view: Angle): Uint8Array =>
  withoutAlpha(warp(pyramid, box, stretched(box), view))

/** A crop with enough round it to be turned later. */
export const patch = (pyramid: Pyramid, piece: Placed): Uint8Array =>
  bytesOf(warp(pyramid, piece.box, square(piece, PATCH_SIDE), { degrees: 0, zoom: 1 })).slice()

const inPatch = CROP / MARGIN
export const PIECE_IN_PATCH: Placed = {
  box: [(PATCH_SIDE - inPatch) / 2, (PATCH_SIDE - inPatch) / 2, inPatch, inPatch]
}
