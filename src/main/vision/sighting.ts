import { clamp, scaled } from '../../protocol/geometry'
import type { Box, Pieces, Sighting } from '../../protocol/reading'
import { countOf, type Mask } from './motion'
import type { Picture } from './opencv'
import { read, type ReadOptions } from './read'
import type { Moment } from './settle'

/** A die put down by a hand moves alone for one frame at most. */
const FRAMES_OF_A_TUMBLE = 2
const TUMBLE_REACH = 0.6

function shareOf(mask: Mask, { width, height }: Moment, [x, y, across, down]: Box, margin: number): number {
  const span = (from: number, length: number, limit: number): number[] =>
    [from - margin * length, from + (1 + margin) * length].map((edge) => clamp(Math.round(edge), 0, limit))
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [span(x, across, width), span(y, down, height)]
  let count = 0
  for (let row = top; row < bottom; row++) count += countOf(mask.subarray(row * width + left, row * width + right))
  return count / (across * down)
}

/** Reads the table at a moment of rest, and adds how each die got there. */
export async function sight(moment: Moment, picture: Picture, pieces: Pieces, options: ReadOptions): Promise<Sighting> {
  const reading = await read(picture, pieces, { ...options, effort: 'live' })
  const share = (mask: Mask, box: Box, margin: number): number => shareOf(mask, moment, scaled(box, moment.width / picture.width), margin)
  const atRest = ({ box }: { box: Box }): boolean => !moment.restless || share(moment.restless, box, 0) < 0.05
  const dice = reading.dice.filter(atRest).map((die) => {
    const frames = moment.freeMotion.filter((mask) => share(mask, die.box, TUMBLE_REACH) > 0.08).length
    return { ...die, tumbled: frames >= FRAMES_OF_A_TUMBLE }
  })
  return { ...reading, dice, cards: reading.cards.filter(atRest), time: moment.time, hand: moment.hand || dice.length < reading.dice.length }
}
