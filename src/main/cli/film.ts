import { piecesOf } from '../../core/game'
import type { PieceSet } from '../../core/pieces'
import type { Zones } from '../../core/referee'
import { scaled } from '../../protocol/geometry'
import { type Box, IDLE_GLIMPSE_MS, type Picture } from '../../protocol/reading'
import { Sentry } from '../../protocol/sentry'
import type { Sighting } from '../../protocol/tracks'
import { type Audience, type FrameSource, Pipeline } from '../play/pipeline'
import type { Session } from '../play/session'
import { photoOf } from '../store/chain'
import { isZip, readReport } from '../support/report'
import { toJpeg } from '../vision/codecs'
import { loadNetworks } from '../vision/networks'
import { Watcher } from '../vision/tracking/watcher'
import { framesOfReport } from './report-frames'
import { framesOf } from './video'
import { glimpseOf, pixelsOf, type VideoFrame, wholeOf } from './video-frame'

function blackedOut(picture: Picture, only: Box[]): Picture {
  const { width, height } = picture
  const data = new Uint8Array(picture.data.length)
  for (const zone of only) {
    const [x, y, across, down] = scaled(zone, width, height).map(Math.round) as Box
    for (let row = Math.max(0, y); row < Math.min(height, y + down); row++) {
      const [from, to] = [(row * width + Math.max(0, x)) * 4, (row * width + Math.min(width, x + across)) * 4]
      data.set(picture.data.subarray(from, to), from)
    }
  }
  return { width, height, data }
}

/** Plays a film, or a problem report, through the app's pipeline, on the film's own clock. */
export async function playFilm(
  path: string,
  pieces: PieceSet,
  audience: Audience,
  onFrame?: (time: number) => void
): Promise<void> {
  const watcher = new Watcher(await loadNetworks(), pieces)
  let current: VideoFrame | undefined
  const source: FrameSource = {
    part: async (_, region) => (current ? pixelsOf(current, region) : null),
    async photo(_, only) {
      const picture = current && pixelsOf(current, wholeOf(current))
      return picture ? toJpeg(only ? blackedOut(picture, only) : picture) : null
    }
  }
  const pipeline = new Pipeline(source, watcher, audience)
  const sentry = new Sentry()
  let [idle, nextCheck] = [false, 0]
  for await (const frame of isZip(path) ? framesOfReport(readReport(path)) : framesOf(path)) {
    const { time } = (current = frame)
    onFrame?.(time)
    if (idle && time < nextCheck) continue
    nextCheck = time + IDLE_GLIMPSE_MS
    if (idle && !sentry.passes(frame, time)) continue
    idle = (await pipeline.push(glimpseOf(frame))).idle
  }
}

export interface RefereeOptions {
  zones: Zones
  withPhotos?: boolean
  afterEach?(sighting: Sighting): void
  onFrame?(time: number): void
}

export function refereeFilm(
  path: string,
  session: Session,
  { zones, withPhotos, afterEach, onFrame }: RefereeOptions
): Promise<void> {
  const audience: Audience = {
    photoWanted: (sighting) => (withPhotos ? session.photoWanted(sighting, zones) : undefined),
    see(sighting, jpeg) {
      session.see(sighting, zones, jpeg ? photoOf(jpeg) : undefined)
      afterEach?.(sighting)
    }
  }
  return playFilm(path, piecesOf(session.state.game), audience, onFrame)
}
