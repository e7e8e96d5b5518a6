import { fitWithin, gap } from '../../protocol/geometry'
import { usingUp } from '../pixel-memory'
import type { Vision } from './calls'
import { toJpeg } from './codecs'
import { patch } from './crops'
import { decodePhoto } from './decode'
import type { Candidate } from './finds'
import { locate } from './locate'
import { loadNetworks, warmUp } from './networks'
import { type Picture, pictureOf, withMats } from './opencv'
import { sureLabels } from './patches'
import { Pyramid } from './pyramid'
import { read } from './read'
import { CLEARLY_LOCATED, standouts } from './standouts'
import { NOTHING_SEEN, Watcher } from './tracking/watcher'
import { learn, type Taught } from './taught'

const PREVIEW_SIDE = 1600
const AS_CLEAR_AS_THE_BEST = 0.5

const covers = (some: Candidate[], others: Candidate[]): boolean =>
  others.every((other) => some.some(({ box }) => gap(box, other.box) < 0.3))

function preview(picture: Picture): Picture {
  const { width, height } = fitWithin(picture.width, picture.height, PREVIEW_SIDE)
  return withMats((mats) => pictureOf(mats.resized(mats.of(picture), width, height)))
}

/** Everything that the vision process does. */
export function createVision(): Vision {
  let taught: Taught = {}
  let newest: { watch: number; watcher: Watcher } | undefined
  return {
    async glimpse(glimpse, pieces, watch) {
      const networks = await loadNetworks()
      if (!newest) await warmUp(networks)
      if (!newest || watch > newest.watch) newest = { watch, watcher: new Watcher(networks, pieces, () => taught) }
      return watch === newest.watch ? usingUp(glimpse, newest.watcher.glimpse(glimpse)) : NOTHING_SEEN
    },
    look: async (part, watch) => (watch === newest?.watch ? usingUp(part, newest.watcher.look(part)) : NOTHING_SEEN),
    async readPhoto(bytes, pieces) {
      const picture = await decodePhoto(bytes)
      const reading = await read(picture, pieces, { taught, careful: true })
      return { reading, preview: await toJpeg(preview(picture)) }
    },
    async findPatches(bytes, kind, near) {
      const [networks, picture] = await Promise.all([loadNetworks(), decodePhoto(bytes)])
      const pyramid = new Pyramid(picture)
      const found = await locate(networks, pyramid, [kind], true)
      const faintest = Math.max(CLEARLY_LOCATED, ...found.map(({ score }) => score * AS_CLEAR_AS_THE_BEST))
      const isMeant = ({ box }: Candidate): boolean => !near || gap(box, near) < 0.2
      const located = found.filter((one) => isMeant(one) && (near || one.score > faintest))
      const plain = standouts(pyramid, [kind]).filter(isMeant)
      // A row of cards may be found only in part. A second thing that stands out beside a die is clutter.
      const isMissed = kind === 'card' ? plain.length > located.length && covers(plain, located) : !located.length
      return (isMissed ? plain : located)
        .sort((a, b) => a.box[0] + a.box[2] / 2 - b.box[0] - b.box[2] / 2)
        .map((candidate) => patch(pyramid, candidate))
    },
    readPatches: async (patches, kind, pieces) => sureLabels(await loadNetworks(), patches, kind, pieces),
    async learn(examples) {
      taught = await learn(await loadNetworks(), examples)
      return null
    }
  }
}
