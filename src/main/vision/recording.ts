import { fitWithin } from '../../protocol/geometry'
import { type Glimpse, GLIMPSE_SIDE, type Pieces, type Sighting, VOTING_FRAMES } from '../../protocol/reading'
import { loadNetworks } from './networks'
import { type Picture, pictureOf, withMats } from './opencv'
import { Settler } from './settle'
import { sight } from './sighting'

type Frame = Picture & { time: number }

export function glimpseOf(frame: Frame): Glimpse {
  const { width, height } = fitWithin(frame.width, frame.height, GLIMPSE_SIDE)
  return { time: frame.time, ...withMats((mats) => pictureOf(mats.resized(mats.of(frame), width, height))) }
}

/** The live pipeline, on a recording's own clock. */
export async function* sightingsIn(
  frames: AsyncIterable<Frame>,
  pieces: Pieces,
  onFrame?: (time: number) => void
): AsyncGenerator<Sighting> {
  await loadNetworks()
  const settler = new Settler()
  let ring: Frame[] = []
  for await (const frame of frames) {
    onFrame?.(frame.time)
    const moment = settler.push(glimpseOf(frame))
    const voters = ring.filter(({ time }) => moment && time >= moment.stillSince).map((older) => () => older)
    if (moment) yield await sight(moment, frame, pieces, { voters })
    ring = [frame, ...ring].slice(0, VOTING_FRAMES - 1)
  }
}
