import { centreOf, clamp, sizeOf } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import { itemAt, range } from '../../../util/lists'
import { CLIP } from '../networks'
import type { Tones } from './change'
import type { Grid } from './grid'

/** When each frame of a clip is, before the die was first seen at rest. Training uses the same, and the same span. */
const MS_BEFORE = [1200, 1000, 850, 700, 600, 500, 400, 300, 200, 100, 50, 0]
/** In widths of the die. */
const SPAN = 9
/** A camera's frames come unevenly, so one that is this much too late is still the nearest. */
const SLACK_MS = 20

/** Two places in the glimpse for each pixel along one side of the clip. Beyond the picture, its border is repeated. */
function placesAlong(centre: number, span: number, limit: number): Int32Array {
  const count = 2 * CLIP.side
  return Int32Array.from(range(count), (at) =>
    clamp(Math.floor(centre + ((at + 0.5) / count - 0.5) * span), 0, limit - 1)
  )
}

/** Each pixel is the mean of four. `upper` and `lower` are where two rows of the glimpse start. */
function fillRow(row: Uint8Array, data: Uint8Array, upper: number, lower: number, columns: Int32Array): void {
  for (let column = 0, to = 0; column < columns.length; column += 2) {
    const left = columns[column] ?? 0
    const right = columns[column + 1] ?? 0
    for (let channel = 0; channel < 3; channel++) {
      const above = (data[upper + left + channel] ?? 0) + (data[upper + right + channel] ?? 0)
      row[to++] = (above + (data[lower + left + channel] ?? 0) + (data[lower + right + channel] ?? 0) + 2) >> 2
    }
  }
}

/** The table round a die in the moments before it lay there, one frame above another, as the arrival network takes it. */
export function clipOf(
  grid: Grid,
  history: readonly { time: number; tones: Tones }[],
  box: Box,
  since: number
): Uint8Array {
  const [scale, [x, y], { width, height }] = [grid.glimpseScale, centreOf(box), grid.glimpse]
  const span = sizeOf(box) * SPAN * scale
  const columns = placesAlong(x * scale, span, width).map((column) => column * 3)
  const rows = placesAlong(y * scale, span, height).map((row) => row * width * 3)
  const clip = new Uint8Array(CLIP.frames * CLIP.side ** 2 * 3)
  let to = 0
  for (const ms of MS_BEFORE) {
    const { data } = (history.filter(({ time }) => time <= since - ms + SLACK_MS).at(-1) ?? itemAt(history, 0)).tones
    for (let row = 0; row < rows.length; row += 2, to += CLIP.side * 3)
      fillRow(clip.subarray(to), data, itemAt(rows, row), itemAt(rows, row + 1), columns)
  }
  return clip
}
