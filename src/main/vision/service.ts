import { fitWithin, gap } from '../../protocol/geometry'
import type { Pieces, Reading } from '../../protocol/reading'
import type { Vision } from './calls'
import { toJpeg } from './codecs'
import { patch } from './crops'
import { decodePhoto } from './decode'
import { locate } from './locate'
import { loadNetworks } from './networks'
import { type Picture, pictureOf, withMats, withMatsAsync } from './opencv'
import { Pyramid } from './pyramid'
import { read } from './read'
import { type Moment, Settler } from './settle'
import { sight, withHistory } from './sighting'
import { learn, type Taught } from './taught'

const PREVIEW_SIDE = 1600
const SHOWN_ON_PURPOSE = 0.3
const AS_CLEAR_AS_THE_BEST = 0.5

function preview(picture: Picture): Picture {
  const { width, height } = fitWithin(picture.width, picture.height, PREVIEW_SIDE)
  return withMats((mats) => pictureOf(mats.resized(mats.of(picture), width, height)))
}

/** Everything that the vision process does. */
export function createVision(): Vision {
  let settler = new Settler()
  let moments: Moment[] = []
  let taught: Taught = {}
  let ahead: { frame: Uint8Array; pieces: Pieces; reading: Reading } | undefined
  return {
    async glimpse(glimpse) {
      await loadNetworks()
      const moment = settler.push(glimpse)
      if (moment) moments = [...moments.slice(-3), moment]
      return { moving: settler.moving, pausing: settler.pausing, ...(moment && { stillSince: moment.stillSince }) }
    },
    async readAhead(frame, pieces) {
      const reading = await read(await decodePhoto(frame), pieces, { taught, effort: 'live' })
      ahead = { frame, pieces, reading }
      return reading.sure
    },
    async sight(time, [newest, ...older], pieces) {
      const moment = moments.find((one) => one.time === time)
      if (!moment) return null
      if (ahead?.pieces === pieces && ahead.reading.sure && !Buffer.compare(ahead.frame, newest!))
        return withHistory(ahead.reading, moment)
      const voters = older.map((frame) => () => decodePhoto(frame))
      return sight(moment, await decodePhoto(newest!), pieces, { taught, voters })
    },
    async lookAfresh() {
      settler = new Settler()
      moments = []
      return null
    },
    async readPhoto(bytes, pieces) {
      const picture = await decodePhoto(bytes)
      const reading = await read(picture, pieces, { taught, effort: 'careful' })
      return { reading, preview: await toJpeg(preview(picture)) }
    },
    async findPatches(bytes, kind, near) {
      const [networks, picture] = await Promise.all([loadNetworks(), decodePhoto(bytes)])
      return withMatsAsync(async (mats) => {
        const pyramid = new Pyramid(mats, picture)
        const found = await locate(networks, pyramid, [kind], true)
        const faintest = Math.max(SHOWN_ON_PURPOSE, ...found.map(({ score }) => score * AS_CLEAR_AS_THE_BEST))
        return found
          .filter(({ box, score }) => (near ? gap(box, near) < 0.2 : score > faintest))
          .sort((a, b) => a.box[0] + a.box[2] / 2 - b.box[0] - b.box[2] / 2)
          .map((candidate) => patch(pyramid, candidate))
      })
    },
    async learn(examples) {
      taught = await learn(await loadNetworks(), examples)
      ahead = undefined
      return null
    }
  }
}
