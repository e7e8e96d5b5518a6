import { scaled } from '../../protocol/geometry'
import type { Box, Pieces, Reading, Sighting } from '../../protocol/reading'
import { arrivals, shareOf } from './arrival'
import type { Picture } from './opencv'
import { read, type ReadOptions } from './read'
import type { Moment } from './settle'

/** Adds to a reading how each die got there, and leaves out what is still moving. */
export function withHistory(reading: Reading, { time, hand, trail, restless }: Moment): Sighting {
  const glimpse = trail.at(-1)!
  const inGlimpse = ({ box }: { box: Box }): Box => scaled(box, glimpse.width / reading.width)
  const atRest = (piece: { box: Box }): boolean => !restless || shareOf(restless, glimpse, inGlimpse(piece)) < 0.05
  const resting = reading.dice.filter(atRest)
  const dice = arrivals(trail, resting.map(inGlimpse)).map((arrival, index) => ({ ...resting[index]!, ...arrival }))
  return {
    ...reading,
    dice,
    cards: reading.cards.filter(atRest),
    time,
    hand: hand || dice.length < reading.dice.length
  }
}

/** Reads the table at a moment of rest. */
export async function sight(moment: Moment, picture: Picture, pieces: Pieces, options: ReadOptions): Promise<Sighting> {
  return withHistory(await read(picture, pieces, { ...options, effort: 'live' }), moment)
}
