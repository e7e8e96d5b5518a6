import { itemAt } from '../../util/lists'
import type { Picture } from './opencv'
import { blankWords, halveInto, type Words, wordsOf } from './resampling'

/** A picture at full size and halved again and again, so that shrinking it never aliases. It shares the picture's bytes. */
export class Pyramid {
  readonly width: number
  readonly height: number
  private readonly levels: Words[]

  constructor(picture: Picture) {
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
      const half = blankWords(last.width >> 1, last.height >> 1)
      halveInto(half, last)
      this.levels.push(half)
    }
    return { pixels: itemAt(this.levels, depth), scale: 2 ** -depth }
  }
}
