import { itemAt } from '../../util/lists'
import type { Picture } from './opencv'
import { blankWords, halveInto, type Words, wordsOf } from './resampling'
import { withScratch } from './scratch'

/** A picture at full size and halved again and again, so that shrinking it never aliases. It shares the picture's bytes. */
export class Pyramid {
  readonly width: number
  readonly height: number
  private readonly levels: Words[]

  /** `room` is where to put the half-size level, in place of fresh memory. */
  constructor(
    picture: Picture,
    private readonly room?: Uint8Array
  ) {
    this.width = picture.width
    this.height = picture.height
    this.levels = [wordsOf(picture)]
  }

  /** The smallest level that has at least `scale` of the detail, and its own scale. */
  level(scale: number): { pixels: Words; scale: number } {
    const deepest = Math.floor(Math.log2(Math.min(this.width, this.height)))
    const depth = Math.min(deepest, Math.max(0, Math.floor(1e-9 - Math.log2(scale))))
    while (this.levels.length <= depth) {
      const last = itemAt(this.levels, this.levels.length - 1)
      const [width, height, data] = [last.width >> 1, last.height >> 1, this.levels.length === 1 && this.room]
      const half = data ? wordsOf({ width, height, data }) : blankWords(width, height)
      halveInto(half, last)
      this.levels.push(half)
    }
    return { pixels: itemAt(this.levels, depth), scale: 2 ** -depth }
  }

  /** The same among the levels that have been made, for a look at too little to be worth another. */
  levelAtHand(scale: number): { pixels: Words; scale: number } {
    return this.level(Math.max(scale, 2 ** (1 - this.levels.length)))
  }
}

/** Lends a pyramid for one job, which must keep none of its levels. */
export const withPyramid = <Result>(picture: Picture, job: (pyramid: Pyramid) => Promise<Result>): Promise<Result> =>
  withScratch((picture.width >> 1) * (picture.height >> 1) * 4, (room) => job(new Pyramid(picture, room)))
