import type { Glimpse } from '../../protocol/reading'
import { median } from '../../util/lists'
import { cv, withMats } from './opencv'
import { contrastAt, shiftBetween } from './shake'

/** How far a colour must move, of 255, to be more than noise, and to be motion. */
const NOISE = 5
const CHANGE = 18
const SMALLEST_ARM = 0.015
/** Pixels of the picture's border that an arm covers. The shadow of a die near the edge covers fewer. */
const THINNEST_ARM = 5
const THICKER_THAN_A_DIE = 1.5
const JOINING_GAP = 5

/** One byte a pixel of a glimpse: 1 where something holds. */
export type Mask = Uint8Array

export function countOf(mask: Mask): number {
  let count = 0
  for (let at = 0; at < mask.length; at++) count += mask[at]!
  return count
}

/** How much brighter the second frame is overall, in red, green and blue. */
function gainBetween({ data: a }: Glimpse, { data: b }: Glimpse): number[] {
  return [0, 1, 2].map((channel) => {
    const ratios: number[] = []
    for (let at = channel; at < a.length; at += 4 * 149) ratios.push((b[at]! + 1) / (a[at]! + 1))
    return median(ratios)
  })
}

/** Looking back over a throw compares the same frames again. What is remembered goes when either frame does. */
function remembering<T>(compare: (first: Glimpse, second: Glimpse) => T): typeof compare {
  const known = new WeakMap<Glimpse, WeakMap<Glimpse, T>>()
  return (first, second) => {
    const results = known.get(second) ?? new WeakMap<Glimpse, T>()
    const result = results.get(first) ?? compare(first, second)
    known.set(second, results.set(first, result))
    return result
  }
}

const shakeBetween = remembering((first, second) =>
  Math.hypot(...(shiftBetween(first, second, gainBetween(first, second)[1]!) ?? []))
)

/** Gives how far a pixel differs between two frames, once a change of light and a shake of the camera are taken out. */
export function differenceBetween(first: Glimpse, second: Glimpse): (pixel: number) => number {
  const [a, b, gains] = [first.data, second.data, gainBetween(first, second)]
  let shake: number | undefined
  return (pixel) => {
    let most = 0
    for (let channel = 0, at = pixel * 4; channel < 3; channel++, at++) {
      const plain = Math.abs(Math.min(a[at]! * gains[channel]!, 255) - b[at]!)
      if (plain <= Math.max(most, NOISE)) continue
      shake ??= shakeBetween(first, second)
      most = Math.max(most, plain - (shake * (contrastAt(first, at) + contrastAt(second, at))) / 2)
    }
    return most
  }
}

export const changeBetween = remembering((first, second): Mask => {
  const difference = differenceBetween(first, second)
  const mask = new Uint8Array(first.width * first.height)
  for (let pixel = 0; pixel < mask.length; pixel++) if (difference(pixel) > CHANGE) mask[pixel] = 1
  return mask
})

/**
 * The parts of `foreground` that are large and reach in from the edge, as an arm does.
 * Given the size of a die, a part must also be thicker than one, which a scatter of dice and their shadows is not.
 */
export function handsIn(foreground: Mask, width: number, height: number, dieSize?: number): Mask {
  return withMats((mats) => {
    const [joined, labels] = [mats.blank(), mats.blank()]
    cv.dilate(
      mats.of({ width, height, data: foreground }),
      joined,
      mats.own(cv.Mat.ones(JOINING_GAP, JOINING_GAP, cv.CV_8U))
    )
    const count = cv.connectedComponents(joined, labels)
    const [label, thick] = [labels.data32S.slice(), new Set<number>()]
    if (dieSize) {
      const side = Math.round(dieSize * THICKER_THAN_A_DIE) + JOINING_GAP - 1
      cv.erode(
        joined,
        joined,
        mats.own(cv.Mat.ones(side, side, cv.CV_8U)),
        new cv.Point(-1, -1),
        1,
        cv.BORDER_CONSTANT,
        new cv.Scalar(0)
      )
      const solid = joined.data
      for (let at = 0; at < solid.length; at++) if (solid[at]) thick.add(label[at]!)
    }
    const [areas, onBorder] = [new Uint32Array(count), new Uint32Array(count)]
    for (let at = 0; at < label.length; at++) {
      if (!foreground[at]) continue
      areas[label[at]!]!++
      if (at < width || at >= label.length - width || (at + 1) % width < 2) onBorder[label[at]!]!++
    }
    const isArm = areas.map((area, index) =>
      Number(onBorder[index]! >= THINNEST_ARM && area > SMALLEST_ARM * label.length && (!dieSize || thick.has(index)))
    )
    const arms = new Uint8Array(label.length)
    for (let at = 0; at < label.length; at++) arms[at] = isArm[label[at]!]!
    return arms
  })
}
