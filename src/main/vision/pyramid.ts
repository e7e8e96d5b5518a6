import { itemAt } from '../../util/lists'
import { cv, type Mat, type Mats, type Picture, wordsOf } from './opencv'
import { halveInto } from './resampling'

/** A picture at full size and halved again and again, so that shrinking it never aliases. */
export class Pyramid {
  readonly width: number
  readonly height: number
  private readonly levels: Mat[]

  constructor(
    private readonly mats: Mats,
    picture: Picture
  ) {
    this.width = picture.width
    this.height = picture.height
    this.levels = [mats.of(picture)]
  }

  /** The smallest level that has at least `scale` of the detail, and its own scale. */
  level(scale: number): { mat: Mat; scale: number } {
    const deepest = Math.floor(Math.log2(Math.min(this.width, this.height)))
    const depth = Math.min(deepest, Math.max(0, Math.floor(1e-9 - Math.log2(scale))))
    while (this.levels.length <= depth) {
      const last = itemAt(this.levels, this.levels.length - 1)
      const half = this.mats.own(new cv.Mat(last.rows >> 1, last.cols >> 1, cv.CV_8UC4))
      halveInto(wordsOf(half), wordsOf(last))
      this.levels.push(half)
    }
    return { mat: itemAt(this.levels, depth), scale: 2 ** -depth }
  }
}
