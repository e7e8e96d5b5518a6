import { clamp, type PictureSize } from '../../../protocol/geometry'
import type { Box, Glimpse } from '../../../protocol/reading'
import { mean } from '../../../util/lists'
import type { Picture } from '../opencv'

/** A line is a row, or a column for a camera on its side. */
type Lines = 'rows' | 'columns'

const SAMPLES_A_LINE = 15
/** Added to a pixel's three colours, so that the noise of dark lines counts for little. */
const BLACK_LEVEL = 12
/** The table's own steps are what is left when this long is averaged. */
const USUAL_MS = 3000
/** A band's edge is a step of this much, in logarithms, all along a line. Softer bands change a die evenly. */
const EDGE = { leastStep: 0.04, leastSamples: 13 }
/** As a share of the lines. The walls of a shaking tray are fewer. */
const FEWEST_EDGES = 0.05
/** Torn frames and knocks come and go, so bands must be in this share of the latest glimpses. */
const LATELY = { ms: 500, shareToStart: 0.6, shareToStop: 0.15 }

const LOG_OF = Float32Array.from({ length: 3 * 255 + 1 }, (_, light) => Math.log(light + BLACK_LEVEL))

/** How much brighter each line is than the one before, at each of its samples. */
function stepsIn({ width, height, data }: Picture, lines: Lines): Float32Array {
  const [count, length, between, along] = lines === 'rows' ? [height, width, width, 1] : [width, height, 1, width]
  const lightAt = (at: number): number => LOG_OF[(data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0)] ?? 0
  const steps = new Float32Array(count * SAMPLES_A_LINE)
  for (let sample = 0; sample < SAMPLES_A_LINE; sample++) {
    const start = Math.floor(((sample + 0.5) * length) / SAMPLES_A_LINE) * along
    for (let line = 0, before = lightAt(start * 4); line < count; line++) {
      const light = lightAt((start + line * between) * 4)
      steps[line * SAMPLES_A_LINE + sample] = light - before
      before = light
    }
  }
  return steps
}

function shareOfEdges(steps: Float32Array): number {
  let edges = 0
  for (let start = 0; start < steps.length; start += SAMPLES_A_LINE) {
    let [rises, falls] = [0, 0]
    for (let at = start; at < start + SAMPLES_A_LINE; at++) {
      rises += Number((steps[at] ?? 0) > EDGE.leastStep)
      falls += Number((steps[at] ?? 0) < -EDGE.leastStep)
    }
    edges += Number(Math.max(rises, falls) >= EDGE.leastSamples)
  }
  return (edges * SAMPLES_A_LINE) / steps.length
}

/** It goes by each line's median, which dice and arms leave alone. */
function gainsAgainst(steps: Float32Array): number[] {
  const levels: number[] = []
  for (let start = 0; start < steps.length; start += SAMPLES_A_LINE)
    levels.push((levels.at(-1) ?? 0) + (steps.slice(start, start + SAMPLES_A_LINE).sort()[SAMPLES_A_LINE >> 1] ?? 0))
  const middle = mean(levels)
  return levels.map((level) => Math.exp(middle - level))
}

/** Finds the bands that lie along one kind of line. */
class BandFinder {
  private usualSteps?: Float32Array
  private glimpses = 0
  private lastTime = -Infinity
  private bandedShare = 0
  /** What would level each line of the last glimpse, if it needs that. */
  gains?: number[]

  constructor(private readonly lines: Lines) {}

  take(glimpse: Glimpse): void {
    const weightOver = (ms: number): number => 1 - Math.exp((this.lastTime - glimpse.time) / ms)
    const steps = this.lessTheUsual(stepsIn(glimpse, this.lines), Math.max(1 / ++this.glimpses, weightOver(USUAL_MS)))
    const isBanded = shareOfEdges(steps) > FEWEST_EDGES
    this.bandedShare += weightOver(LATELY.ms) * (Number(isBanded) - this.bandedShare)
    this.lastTime = glimpse.time
    const needsLevelling = this.bandedShare > (this.gains ? LATELY.shareToStop : LATELY.shareToStart)
    this.gains = needsLevelling ? gainsAgainst(steps) : undefined
  }

  /** These steps count towards the usual ones with this weight. */
  private lessTheUsual(steps: Float32Array, weight: number): Float32Array {
    const usual = (this.usualSteps ??= new Float32Array(steps.length))
    for (let at = 0; at < steps.length; at++) {
      usual[at] = weight * (steps[at] ?? 0) + (1 - weight) * (usual[at] ?? 0)
      steps[at] = (steps[at] ?? 0) - (usual[at] ?? 0)
    }
    return steps
  }

  /** The gains for `count` lines from `first`, in a copy of the glimpse that has `all`. */
  gainsFor(first: number, count: number, all: number): Float32Array {
    const { gains = [1] } = this
    return Float32Array.from({ length: count }, (_, line) => {
      const place = clamp(((first + line + 0.5) * gains.length) / all - 0.5, 0, gains.length - 1)
      const [lower = 1, upper = 1] = [gains[Math.floor(place)], gains[Math.ceil(place)]]
      return lower + (upper - lower) * (place % 1)
    })
  }
}

/** Takes out the hard bands that a dimmed LED lamp rolls over a picture, under which no die looks the same twice. */
export class Bands {
  private readonly rows = new BandFinder('rows')
  private readonly columns = new BandFinder('columns')

  constructor(private readonly picture: PictureSize) {}

  levelGlimpse(glimpse: Glimpse): Glimpse {
    this.rows.take(glimpse)
    this.columns.take(glimpse)
    return this.levelled(glimpse, 0, 0, glimpse)
  }

  /** For this region of the last glimpse's picture. */
  levelPart(part: Picture, [left, top]: Box): Picture {
    return this.levelled(part, left, top, this.picture)
  }

  private levelled<Part extends Picture>(part: Part, left: number, top: number, whole: PictureSize): Part {
    if (!this.rows.gains && !this.columns.gains) return part
    const { width, height } = part
    const [ofRows, ofColumns] = [
      this.rows.gainsFor(top, height, whole.height),
      this.columns.gainsFor(left, width, whole.width)
    ]
    const data = new Uint8ClampedArray(part.data)
    for (let row = 0, at = 0; row < height; row++)
      for (let column = 0; column < width; column++, at += 4) {
        const gain = (ofRows[row] ?? 1) * (ofColumns[column] ?? 1)
        for (let colour = at; colour < at + 3; colour++) data[colour] = (data[colour] ?? 0) * gain
      }
    return { ...part, data: new Uint8Array(data.buffer) }
  }
}
