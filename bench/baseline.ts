import { PIP_FACES } from '../src/core/pieces'
import { cv, type Mat, type Mats, type Picture, withMats } from '../src/main/vision/opencv'
import { centreOf, distance, fitWithin, type Point, scaled } from '../src/protocol/geometry'
import type { Box, DieReading, Reading } from '../src/protocol/reading'
import { median } from '../src/util/lists'

const WORKING_SIDE = 960
const CLUSTER_REACH = 3.7

interface Blob {
  at: Point
  width: number
}

function roundBlobs(mats: Mats, grey: Mat, level: number): Blob[] {
  const [binary, contours] = [mats.blank(), new cv.MatVector()]
  cv.threshold(grey, binary, level, 255, cv.THRESH_BINARY)
  cv.findContours(binary, contours, mats.blank(), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE)
  const blobs: Blob[] = []
  for (let index = 0; index < contours.size(); index++) {
    const contour = contours.get(index)
    const area = cv.contourArea(contour)
    if (area > 14 && area < 2500 && (4 * Math.PI * area) / cv.arcLength(contour, true) ** 2 > 0.8) {
      const { x, y, width, height } = cv.boundingRect(contour)
      blobs.push({ at: centreOf([x, y, width, height]), width: 2 * Math.sqrt(area / Math.PI) })
    }
    contour.delete()
  }
  contours.delete()
  return blobs
}

function grouped<T>(items: T[], near: (a: T, b: T) => boolean): T[][] {
  return items.reduce<T[][]>((groups, item) => {
    const touched = groups.filter((group) => group.some((other) => near(item, other)))
    return [...groups.filter((group) => !touched.includes(group)), [...touched.flat(), item]]
  }, [])
}

/** The usual tutorial method, as a baseline: round blobs that hold over several thresholds, clustered into dice. */
export function countBlobs(picture: Picture): Reading {
  const began = performance.now()
  const { width, height } = fitWithin(picture.width, picture.height, WORKING_SIDE)
  const blobs = withMats((mats) => {
    const grey = mats.converted(mats.resized(mats.of(picture), width, height), cv.COLOR_RGBA2GRAY)
    cv.medianBlur(grey, grey, 5)
    return [40, 60, 80, 100, 120, 140, 160, 180, 200].flatMap((level) => roundBlobs(mats, grey, level))
  })
  const steady = grouped(
    blobs,
    (a, b) => distance(a.at, b.at) < 3 && a.width < b.width * 1.6 && b.width < a.width * 1.6
  )
  const found = steady.filter((group) => group.length > 1).map((group) => group[0]!)
  const usual = median(found.map((pip) => pip.width))
  const pips = found.filter((pip) => pip.width > usual * 0.6 && pip.width < usual * 2)
  const dice = grouped(pips, (a, b) => distance(a.at, b.at) < usual * CLUSTER_REACH).map((group): DieReading => {
    const [x, y] = [0, 1].map((axis) => group.reduce((total, { at }) => total + at[axis]!, 0) / group.length) as Point
    const box: Box = scaled([x - usual * 2.5, y - usual * 2.5, usual * 5, usual * 5], picture.width / width)
    return { face: PIP_FACES[Math.min(group.length, 6) - 1]!, box, confidence: 1, sure: true, likely: [] }
  })
  return {
    width: picture.width,
    height: picture.height,
    ms: performance.now() - began,
    sure: true,
    dice,
    cards: [],
    chips: [],
    advice: []
  }
}
