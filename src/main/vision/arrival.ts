import { clamp, sizeOf } from '../../protocol/geometry'
import type { Box, Glimpse } from '../../protocol/reading'
import { changeBetween, countOf, differenceBetween, handsIn, type Mask } from './motion'

/** Mean difference, of 255, below which a die's place looks as it does at the end. */
const LOOKS_THE_SAME = 6
const LAST_MOMENTS_MS = 330
/** A die that is put down, or uncovered, changes in one step. */
const STEPS_OF_A_TUMBLE = 2
/** A busy computer drops frames, and one step this long holds two. */
const DOUBLE_STEP_MS = 110

export interface Arrival {
  /** When the die first lay as it does now. Undefined if it has done so all along. */
  arrived?: number
  tumbled: boolean
}

function rowsOf({ width, height }: Glimpse, [x, y, across, down]: Box, margin: number): [from: number, to: number][] {
  const span = (from: number, length: number, limit: number): number[] =>
    [from - margin * length, from + (1 + margin) * length].map((edge) => clamp(Math.round(edge), 0, limit))
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [span(x, across, width), span(y, down, height)]
  return Array.from({ length: bottom - top }, (_, row) => [(top + row) * width + left, (top + row) * width + right])
}

/** How much of the mask lies in and round the box, in areas of the box. */
export function shareOf(mask: Mask, frame: Glimpse, box: Box, margin = 0): number {
  return (
    rowsOf(frame, box, margin).reduce((count, [from, to]) => count + countOf(mask.subarray(from, to)), 0) /
    (box[2] * box[3])
  )
}

function lazily<T>(make: (index: number) => T): (index: number) => T {
  const made: T[] = []
  return (index) => (made[index] ??= make(index))
}

/** Looks back through the glimpses that led to a rest, for when and how each die got where it lies. */
export function arrivals(trail: readonly Glimpse[], boxes: readonly Box[]): Arrival[] {
  const last = trail.at(-1)!
  const difference = lazily((index) => differenceBetween(trail[index]!, last))
  const motion = (index: number): Mask => changeBetween(trail[index - 1]!, trail[index]!)
  const dieSize = Math.max(...boxes.map(sizeOf))
  const hands = lazily((index) => handsIn(changeBetween(trail[index]!, last), last.width, last.height, dieSize))

  function looksFinal(index: number, box: Box): boolean {
    const differenceAt = difference(index)
    let [total, count] = [0, 0]
    for (const [from, to] of rowsOf(last, box, 0))
      for (let pixel = from; pixel < to; pixel++, count++) total += differenceAt(pixel)
    return total <= LOOKS_THE_SAME * count
  }

  return boxes.map((box) => {
    const first = trail.findIndex((_, index) => looksFinal(index, box))
    if (first <= 0) return { tumbled: false }
    const arrived = trail[first]!.time
    let steps = 0
    for (let index = first; index > 0 && arrived - trail[index]!.time < LAST_MOMENTS_MS; index--) {
      if (shareOf(hands(index - 1), last, box) > 0.2) break
      if (shareOf(motion(index), last, box, 0.6) > 0.08)
        steps += trail[index]!.time - trail[index - 1]!.time > DOUBLE_STEP_MS ? 2 : 1
    }
    return { arrived, tumbled: steps >= STEPS_OF_A_TUMBLE }
  })
}
