import type { PieceSet } from '../../../core/pieces'
import type { Glimpse } from '../../../protocol/reading'
import type { Sighting, Watching } from '../../../protocol/tracks'
import type { Networks } from '../networks'
import type { Picture } from '../opencv'
import type { Taught } from '../taught'
import type { Request } from './attention'
import { Bands } from './bands'
import { Focus } from './focus'
import { Grid } from './grid'
import { Tracker } from './tracker'

/** A referee may wait up to two seconds for more evidence, and hears the time pass only through sightings. */
const IDLE_AFTER_MS = 2500
/** After a longer gap, such as sleep or an unplugged camera, nobody knows how the pieces got where they are. */
const LONGEST_GAP_MS = 2500
/** No hand covers so much for so long: the camera has been turned or covered, or the light has gone. */
const NEW_VIEW = { share: 0.62, afterMs: 700 }

/** However many dice keep coming, the referee hears of the table this often. */
const LONGEST_HELD_BACK_MS = 200

export const NOTHING_SEEN: Watching = { moving: true, idle: false, landing: false }

/** One unbroken view. The times are those of glimpses. */
interface View {
  tracker: Tracker
  bands: Bands
  shape: string
  lastGlimpse: number
  lastBusy: number
  lastOpen: number
  lastSighted: number
}

/** Watches a camera. It starts afresh whenever the view is broken, so that no break can pass for a throw. */
export class Watcher {
  private view?: View
  private request?: Request

  constructor(
    private readonly networks: Networks,
    private readonly pieces: PieceSet,
    private readonly taught: () => Taught = () => ({})
  ) {}

  async glimpse(glimpse: Glimpse): Promise<Watching> {
    const { time, width, height, picture } = glimpse
    const shape = [width, height, picture.width, picture.height].join()
    const { view } = this
    const gapMs = time - (view?.lastGlimpse ?? -Infinity)
    if (
      view?.shape !== shape ||
      gapMs <= 0 ||
      gapMs > LONGEST_GAP_MS ||
      view.lastGlimpse - view.lastOpen > NEW_VIEW.afterMs
    ) {
      const grid = new Grid({ width, height }, picture)
      const setting = { grid, pieces: this.pieces, taught: this.taught, focus: new Focus() }
      const bands = new Bands(picture)
      this.view = {
        tracker: new Tracker(this.networks, setting, bands.levelGlimpse(glimpse)),
        bands,
        shape,
        lastGlimpse: time,
        lastBusy: time,
        lastOpen: time,
        lastSighted: -Infinity
      }
      this.request = undefined
      return NOTHING_SEEN
    }
    const { tracker } = view
    this.request = await tracker.glimpse(view.bands.levelGlimpse(glimpse))
    view.lastGlimpse = time
    if (tracker.coveredShare < NEW_VIEW.share) view.lastOpen = time
    if (tracker.busy || this.request) view.lastBusy = time
    return this.watching(view)
  }

  private watching(view: View): Watching {
    const [{ tracker }, { request }] = [view, this]
    const idle = view.lastGlimpse - view.lastBusy > IDLE_AFTER_MS
    const sighting = request || idle ? undefined : this.sightingOf(view)
    return {
      moving: tracker.moving,
      idle,
      landing: tracker.isLanding,
      ...(request && { wanted: request.region }),
      ...(sighting && { sighting })
    }
  }

  /** Refereeing and drawing a throw that is still landing would take the time that its score needs. */
  private sightingOf(view: View): Sighting | undefined {
    if (view.tracker.awaitsADie && view.lastGlimpse - view.lastSighted < LONGEST_HELD_BACK_MS) return undefined
    view.lastSighted = view.lastGlimpse
    return view.tracker.sighting()
  }

  /** Takes the part that the last glimpse wanted, or nothing if it could not be had in time. */
  async look(part: Picture | null): Promise<Watching> {
    const { view, request } = this
    this.request = undefined
    if (view && request && part) await view.tracker.look(request, view.bands.levelPart(part, request.region))
    return view ? this.watching(view) : NOTHING_SEEN
  }
}
