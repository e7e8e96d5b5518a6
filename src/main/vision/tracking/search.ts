import { type PictureSize, sizeOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { median } from '../../../util/lists'
import type { Candidate, Kind } from '../finds'
import { dieSize, locate, locateOnce, withFaintDiceSought, withPairsParted, withWedgedDice } from '../locate'
import type { Networks } from '../networks'
import type { Pyramid } from '../pyramid'
import { withTaughtPieces } from '../standouts'
import type { Taught } from '../taught'
import type { Request } from './attention'

/** In the locator's pixels: the smallest pieces are made this wide, unless that makes the largest wider than this. */
const SMALLEST_AT = 24
const LARGEST_AT = 56
/** From a low view, a die behind another is missed less than half as often at this size. */
const SMALLEST_WHEN_TILTED = 30
/** Dice that the locator hardly sees at the usual size, such as those with dark sides on a dark table, are plain at this. */
const SMALLEST_WHEN_FAINT = 40
/** Median scores. A table's dice are faint below the first, until the closer look scores as a usual table would. */
const FAINT = { below: 0.66, until: 0.87, fewestDice: 5 }
/** A review looks at another scale, so that it may find what the first look missed. */
const REVIEW_ZOOM = 1.25
/** A die of the table's colour can merge with its shadow in a close look, and be clear when it is only this wide. */
const FROM_AFAR = 21
/** Until a piece has been seen, the whole picture is taken to be best at this many pixels. */
const USUAL_SIDE = 704
/** Perspective makes one die this much larger or smaller than another on the same table, and no more. */
const SIZE_SPREAD = 1.9
/** Nearly every find that is fainter than this is a knuckle or a knot in the wood. */
const LEFT_FOR_REVIEW = 0.3
const FINDS_REMEMBERED = 15
/** A search at every scale costs several looks, so an empty table gets one no oftener than this. */
const BETWEEN_FULL_SEARCHES_MS = 4000

const isLeftForReview = ({ score }: Candidate): boolean => score < LEFT_FOR_REVIEW

interface Occasion {
  tableIsEmpty: boolean
  /** No hand or cup is in the part that is searched. */
  isUncovered: boolean
  /** Some dice of a throw have just been found. */
  expectsMoreDice: boolean
  time: number
}

/** Finds pieces in parts of the live picture. It learns how large this table's pieces are, and so needs only one pass. */
export class Search {
  private readonly sizes = new Map<Kind, number[]>()
  private dieScores: number[] = []
  private hasFaintDice = false
  private lastFullSearch = -Infinity

  constructor(
    private readonly networks: Networks,
    private readonly kinds: readonly Kind[],
    private readonly picture: PictureSize,
    private readonly taught: () => Taught,
    private readonly camera: { readonly isTilted: boolean }
  ) {}

  learn(sure: Candidate): void {
    this.sizes.set(sure.kind, [...(this.sizes.get(sure.kind) ?? []).slice(1 - FINDS_REMEMBERED), dieSize(sure)])
    if (sure.kind !== 'die') return
    this.dieScores = [...this.dieScores.slice(1 - FINDS_REMEMBERED), sure.score]
    if (this.dieScores.length >= FAINT.fewestDice)
      this.hasFaintDice = median(this.dieScores) < (this.hasFaintDice ? FAINT.until : FAINT.below)
  }

  /** How much to look at round a change, in pixels, so that the piece which made it is whole. */
  get margin(): number {
    const typical = [...this.sizes].map(([kind, sizes]) => median(sizes) * (kind === 'card' ? 2.2 : 1.3))
    const unknown = this.sizes.size < this.kinds.length ? [this.picture.width / 9] : []
    return Math.max(...typical, ...unknown)
  }

  private get smallestAt(): number {
    if (this.hasFaintDice) return SMALLEST_WHEN_FAINT
    return this.camera.isTilted ? SMALLEST_WHEN_TILTED : SMALLEST_AT
  }

  private get scale(): number {
    const typical = [...this.sizes.values()].map(median)
    const usual = USUAL_SIDE / Math.max(this.picture.width, this.picture.height)
    if (!typical.length) return Math.min(usual, 1.5)
    const forLargest = LARGEST_AT / Math.max(...typical)
    const forSmallest = this.smallestAt / Math.min(...typical)
    return Math.min(forLargest, this.sizes.has('die') ? forSmallest : Math.max(usual, forSmallest), 1.5)
  }

  private fitsTheTable(candidate: Candidate): boolean {
    const ratio = dieSize(candidate) / median(this.sizes.get(candidate.kind) ?? [dieSize(candidate)])
    return ratio < SIZE_SPREAD && ratio > 1 / SIZE_SPREAD
  }

  /** The boxes are in the region's own pixels. A piece that the region's edge cuts is left for a later look. */
  async find(
    pyramid: Pyramid,
    { region, review }: Request,
    { tableIsEmpty, isUncovered, expectsMoreDice, time }: Occasion
  ): Promise<Candidate[]> {
    const withTaught = (found: Candidate[]): Candidate[] => withTaughtPieces(found, pyramid, this.kinds, this.taught())
    if (review && tableIsEmpty && time - this.lastFullSearch >= BETWEEN_FULL_SEARCHES_MS) {
      this.lastFullSearch = time
      return withTaught(await locate(this.networks, pyramid, this.kinds, !this.sizes.size))
    }
    const found = await (review ? this.review(pyramid) : locateOnce(this.networks, pyramid, this.kinds, this.scale))
    // Only a piece brings on a review, so a throw whose dice are all faint cannot wait for one.
    const isAFaintThrow = tableIsEmpty && found.every(isLeftForReview)
    const takesFaintFinds = review || (isUncovered && (isAFaintThrow || expectsMoreDice))
    const worthReading = withTaught(
      withPairsParted(found, this.sizes.get('die') ?? []).filter((one) => takesFaintFinds || !isLeftForReview(one))
    )
    return withWedgedDice(
      pyramid,
      worthReading.filter((one) => this.fitsTheTable(one) && !this.isCut(one.box, region))
    )
  }

  private async review(pyramid: Pyramid): Promise<Candidate[]> {
    const found = await locateOnce(this.networks, pyramid, this.kinds, this.scale * REVIEW_ZOOM)
    const sizes = this.sizes.get('die')
    return sizes ? withFaintDiceSought(this.networks, pyramid, found, FROM_AFAR / median(sizes)) : found
  }

  private isCut(box: Box, [left, top, across, down]: Box): boolean {
    const [[x, y, width, height], slack] = [box, sizeOf(box) * 0.08]
    return (
      (left > 0 && x < slack) ||
      (top > 0 && y < slack) ||
      (left + across < this.picture.width && x + width > across - slack) ||
      (top + down < this.picture.height && y + height > down - slack)
    )
  }
}
