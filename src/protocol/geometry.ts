import { mean } from '../util/lists'
import type { Box } from './reading'

export type Point = [x: number, y: number]

export interface PictureSize {
  width: number
  height: number
}

export const centreOf = ([x, y, width, height]: Box): Point => [x + width / 2, y + height / 2]

export const middleOf = ({ width, height }: PictureSize): Point => [width / 2, height / 2]

export const meanPoint = (points: readonly Point[]): Point => [
  mean(points.map(([x]) => x)),
  mean(points.map(([, y]) => y))
]

export const sizeOf = ([, , width, height]: Box): number => Math.max(width, height)

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

/** Between centres, in widths of the smaller piece. A referee asks thousands of times a throw, so it makes no lists. */
export function gap(a: Box, b: Box): number {
  const across = a[0] + a[2] / 2 - (b[0] + b[2] / 2)
  const down = a[1] + a[3] / 2 - (b[1] + b[3] / 2)
  return Math.sqrt(across ** 2 + down ** 2) / Math.min(Math.max(a[2], a[3]), Math.max(b[2], b[3]))
}

export const holds = ([x, y, width, height]: Box, point: Point): boolean =>
  point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height

export const scaled = ([x, y, width, height]: Box, across: number, down = across): Box => [
  x * across,
  y * down,
  width * across,
  height * down
]

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high)

/** The share of `part` that lies inside `whole`. */
export function shareInside(part: Box, whole: Box): number {
  const overlap = (start: 0 | 1, size: 2 | 3): number =>
    Math.max(0, Math.min(part[start] + part[size], whole[start] + whole[size]) - Math.max(part[start], whole[start]))
  return (overlap(0, 2) * overlap(1, 3)) / (part[2] * part[3])
}

/** Whole-pixel dimensions with the longer side at most `side`. */
export function fitWithin(width: number, height: number, side: number): { width: number; height: number } {
  const scale = Math.min(1, side / Math.max(width, height))
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) }
}

/** With `share` of its size added on each side. */
export const grown = ([x, y, width, height]: Box, share: number): Box => [
  x - width * share,
  y - height * share,
  width * (1 + 2 * share),
  height * (1 + 2 * share)
]

/** In radians. */
export const bearingOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0])

/** The smaller angle between two bearings. */
export const turnBetween = (a: number, b: number): number => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)))
