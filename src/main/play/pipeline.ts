import type { Box, Glimpse, Picture, Progress } from '../../protocol/reading'
import type { Sighting, Watching } from '../../protocol/tracks'

/** A camera or a film. Each method gives the frame of exactly that time, or null if it is no longer to be had. */
export interface FrameSource {
  part(time: number, region: Box): Promise<Picture | null>
  /** As a JPEG. With `only`, in fractions of the picture, everything else is blacked out. */
  photo(time: number, only: Box[] | null): Promise<Uint8Array | null>
}

/** The watcher, in this process or another. */
export interface Eyes {
  glimpse(glimpse: Glimpse): Promise<Watching>
  look(part: Picture | null): Promise<Watching>
}

/** Whatever takes the sightings: a game, or a list of readings. */
export interface Audience {
  /** If this sighting is about to be recorded, which parts of the picture its photo may show. */
  photoWanted(sighting: Sighting): { only: Box[] | null } | undefined
  see(sighting: Sighting, jpeg: Uint8Array | null): void
}

/** A computer that never catches up with its camera must still read the table. */
const LONGEST_UNREAD_MS = 400

/** From frames to moves. The app, the demo, `croupier watch` and the tests differ only in what they pass in. */
export class Pipeline {
  private queue: Promise<unknown> = Promise.resolve()
  private waiting = 0
  private putOffSince?: number

  constructor(
    private readonly source: FrameSource,
    private readonly eyes: Eyes,
    private readonly audience: Audience
  ) {}

  /** Glimpses are taken strictly in turn. The time is theirs alone, so a film can run as fast as it decodes. */
  push(glimpse: Glimpse): Promise<Progress> {
    this.waiting++
    const taken = this.queue.then(() => this.take(glimpse))
    this.queue = taken.catch(() => undefined)
    return taken
  }

  private async take(glimpse: Glimpse): Promise<Progress> {
    this.waiting--
    const glimpsed = await this.eyes.glimpse(glimpse)
    const part = await this.partOf(glimpse.time, glimpsed.wanted)
    const { moving, idle, landing, sighting } = glimpsed.wanted ? await this.eyes.look(part) : glimpsed
    if (sighting) await this.show(sighting, glimpse.time)
    return { moving, idle, landing }
  }

  /** With a newer glimpse waiting, reading this one would only put the score further behind. */
  private async partOf(time: number, wanted: Box | undefined): Promise<Picture | null> {
    const since = this.putOffSince ?? time
    const isPutOff = wanted && this.waiting > 0 && time - since < LONGEST_UNREAD_MS
    this.putOffSince = isPutOff ? since : undefined
    return wanted && !isPutOff ? this.source.part(time, wanted) : null
  }

  private async show(sighting: Sighting, time: number): Promise<void> {
    const photo = this.audience.photoWanted(sighting)
    this.audience.see(sighting, photo ? await this.source.photo(time, photo.only) : null)
  }
}
