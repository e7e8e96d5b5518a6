import { distance, meanPoint, type Point } from '../../../protocol/geometry'
import { least, sum } from '../../../util/lists'

/** Where something was, and where it is. */
export interface Step {
  from: Point
  to: Point
}

/** Takes each place to where it now is. */
export type Move = (place: Point) => Point

/** In pixels of a glimpse. Less than this is noise. */
const LEAST_STEP = 0.3
/** A lens bends the picture, so steps agree within this share of their length. */
const SLACK = 0.1
/** One die has too few landmarks to pass. */
const ENOUGH = { steps: 6, share: 0.4 }
/** A turn that is fitted to one cluster of dice is wild far from it, so it must explain this many times as much. */
const WORTH_A_TURN = 1.2

const lengthOf = ({ from, to }: Step): number => distance(from, to)
export const hasStayed = (step: Step): boolean => lengthOf(step) < LEAST_STEP

/** The shift that fits best, by least squares, with a turn and a zoom if `mayTurn`. */
function fitted(steps: readonly Step[], mayTurn: boolean): Move {
  const [before, after] = [meanPoint(steps.map(({ from }) => from)), meanPoint(steps.map(({ to }) => to))]
  const spokes = steps.map(({ from, to }) => ({
    x: from[0] - before[0],
    y: from[1] - before[1],
    u: to[0] - after[0],
    v: to[1] - after[1]
  }))
  const spread = sum(spokes.map(({ x, y }) => x * x + y * y))
  const cosine = mayTurn && spread ? sum(spokes.map(({ x, y, u, v }) => x * u + y * v)) / spread : 1
  const sine = mayTurn && spread ? sum(spokes.map(({ x, y, u, v }) => x * v - y * u)) / spread : 0
  return (place) => {
    const [x, y] = [place[0] - before[0], place[1] - before[1]]
    return [after[0] + cosine * x - sine * y, after[1] + sine * x + cosine * y]
  }
}

function mostThatAgree(steps: readonly Step[], moves: readonly Move[]): Step[] {
  const groups = moves.map((move) =>
    steps.filter((step) => distance(move(step.from), step.to) < LEAST_STEP + SLACK * lengthOf(step))
  )
  return least(groups, ({ length }) => -length) ?? []
}

/** The move that enough of these steps share. Those that stayed have no say, as a caption on the picture never moves. */
export function commonMove(all: readonly Step[]): Move | undefined {
  const steps = all.filter((step) => !hasStayed(step))
  const shifts = steps.map((step) => fitted([step], false))
  const turns = steps.map((step, at) => fitted([step, steps[(at + 3) % steps.length] ?? step], true))
  const [shifted, turned] = [mostThatAgree(steps, shifts), mostThatAgree(steps, turns)]
  const hasTurned = turned.length > WORTH_A_TURN * shifted.length + 2
  const agreeing = hasTurned ? turned : shifted
  return agreeing.length >= Math.max(ENOUGH.steps, ENOUGH.share * steps.length)
    ? fitted(agreeing, hasTurned)
    : undefined
}
