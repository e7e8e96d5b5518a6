import { beforeAll, expect, test } from 'vitest'
import { range } from '../../util/lists'
import { cv, loadOpenCv, type Mat, type Mats, withMats } from './opencv'
import { type Affine, blankWords, bytesOf, halveInto, resizeInto, warpInto, withoutAlpha, wordsOf } from './resampling'

beforeAll(loadOpenCv)

const [WIDTH, HEIGHT] = [46, 34]
const data = Uint8Array.from(range(WIDTH * HEIGHT * 4), (at) => (Math.imul(at, at * 2654435761) >>> 13) & 255)

function furthestFrom(theirs: (mats: Mats, source: Mat) => Mat, ours: typeof halveInto): number {
  return withMats((mats) => {
    const source = mats.of({ width: WIDTH, height: HEIGHT, data })
    const wanted = theirs(mats, source)
    const made = blankWords(wanted.cols, wanted.rows)
    ours(made, wordsOf({ width: WIDTH, height: HEIGHT, data }))
    return Math.max(...[...bytesOf(made)].map((value, at) => Math.abs(value - wanted.data[at])))
  })
}

test('halving is OpenCV’s, to the last bit', () =>
  expect(furthestFrom((mats, source) => mats.resized(source, WIDTH / 2, HEIGHT / 2), halveInto)).toBe(0))

test.each([
  [WIDTH, HEIGHT],
  [31, 23],
  [WIDTH, 23],
  [31, HEIGHT],
  [69, 50]
])('resizing to %i by %i is OpenCV’s, but for rounding', (width, height) => {
  const theirs = (mats: Mats, source: Mat) => {
    const result = mats.blank()
    cv.resize(source, result, new cv.Size(width, height), 0, 0, cv.INTER_LINEAR)
    return result
  }
  expect(furthestFrom(theirs, (made, source) => resizeInto(made, width, height, source))).toBeLessThanOrEqual(2)
})

// OpenCV places a pixel to a 32nd, so these steps are whole 32nds.
test.each<[string, Affine]>([
  ['turned', [0.75, -0.5, 20, 0.5, 0.75, -3.25]],
  ['mirrored', [-1.125, 0, 44.5, 0, 1.125, 0.25]],
  ['upright', [0.375, 0, 3.5, 0, 0.625, 1.25]],
  ['far over every edge', [3, 0, -30.5, 0, 3, -30.5]]
])('a crop that is %s is OpenCV’s, but for rounding', (_, affine) => {
  const theirs = (mats: Mats, source: Mat) => {
    const [result, matrix] = [mats.blank(), mats.own(cv.matFromArray(2, 3, cv.CV_64F, affine))]
    const flags = cv.INTER_LINEAR | cv.WARP_INVERSE_MAP
    cv.warpAffine(source, result, matrix, new cv.Size(40, 40), flags, cv.BORDER_REPLICATE)
    return result
  }
  expect(furthestFrom(theirs, (made, source) => warpInto(made, source, affine))).toBeLessThanOrEqual(1)
})

test('dropping alpha keeps red, green and blue in order', () => {
  const pixels = blankWords(7, 1)
  bytesOf(pixels).set(data.subarray(0, 28))
  expect(withoutAlpha(pixels)).toEqual(bytesOf(pixels).filter((_, at) => at % 4 < 3))
})

test.each([0, 1, 2, 3])('bytes that begin %i into a buffer make the same pixels', (offset) => {
  const shifted = Buffer.concat([Buffer.alloc(offset), data]).subarray(offset)
  expect(bytesOf(wordsOf({ width: WIDTH, height: HEIGHT, data: shifted }))).toEqual(data)
})
