import type { Point } from '../../../protocol/geometry'
import { range } from '../../../util/lists'
import { cv, type Mat, type Picture, pictureOf, withMats } from '../opencv'
import type { Tones } from './change'
import type { Step } from './common-move'
import { CELL, type Cells } from './grid'

/** A corner of something on the table, in pixels of a glimpse. */
export interface Landmark {
  at: Point
  cell: number
  /** Where the camera's moves since then should have taken it. */
  expected: Point
}

const CORNERS = { most: 60, shareOfTheSharpest: 0.002, apart: 7 }
const FLOW = { window: 11, levels: 3, rounds: 12, precision: 0.03, faintest: 1e-3 }
/** In pixels of a glimpse. Shadows and bands of light are broader than this, and move by themselves. */
const BROADEST_DETAIL = 21

/** A glimpse in grey, with only what is fine in it. */
export const detailOf = ({ width, height, data }: Tones): Picture =>
  withMats((mats) => {
    const green = new Uint8Array(width * height)
    for (let at = 0; at < green.length; at++) green[at] = data[at * 3 + 1] ?? 0
    const [detail, broad] = [mats.of({ width, height, data: green }), mats.blank()]
    cv.blur(detail, broad, new cv.Size(BROADEST_DETAIL, BROADEST_DETAIL))
    cv.addWeighted(detail, 1, broad, -1, 128, detail)
    return pictureOf(detail)
  })

const pointAt = ({ data32F }: Mat, index: number): Point => [data32F[2 * index] ?? 0, data32F[2 * index + 1] ?? 0]

export const landmarksIn = (detail: Picture, covered: Cells): Landmark[] =>
  withMats((mats) => {
    const { width, height } = detail
    const cellAt = (x: number, y: number): number =>
      Math.floor(y / CELL) * Math.ceil(width / CELL) + Math.floor(x / CELL)
    const open = new Uint8Array(width * height)
    for (let at = 0; at < open.length; at++) open[at] = covered[cellAt(at % width, at / width)] ? 0 : 1
    const [corners, mask] = [mats.blank(), mats.of({ width, height, data: open })]
    cv.goodFeaturesToTrack(mats.of(detail), corners, CORNERS.most, CORNERS.shareOfTheSharpest, CORNERS.apart, mask)
    return range(corners.rows)
      .map((index) => pointAt(corners, index))
      .map((at) => ({ at, cell: cellAt(...at), expected: at }))
  })

/** From where each was expected to where it is, of those that can be found again. It needs at least one. */
export const stepsOf = (landmarks: readonly Landmark[], before: Picture, now: Picture): Step[] =>
  withMats((mats) => {
    const expected = landmarks.map((one) => one.expected)
    const matOf = (points: Point[]): Mat => mats.own(cv.matFromArray(points.length, 1, cv.CV_32FC2, points.flat()))
    const [from, to, found] = [matOf(landmarks.map(({ at }) => at)), matOf(expected), mats.blank()]
    cv.calcOpticalFlowPyrLK(
      mats.of(before),
      mats.of(now),
      from,
      to,
      found,
      mats.blank(),
      new cv.Size(FLOW.window, FLOW.window),
      FLOW.levels,
      new cv.TermCriteria(cv.TermCriteria_COUNT + cv.TermCriteria_EPS, FLOW.rounds, FLOW.precision),
      cv.OPTFLOW_USE_INITIAL_FLOW,
      FLOW.faintest
    )
    return expected.flatMap((place, index) => (found.data[index] ? [{ from: place, to: pointAt(to, index) }] : []))
  })
