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
  look(part: Picture | null): Promise<Sighting | null>
}

/** Whatever takes the sightings: a game, or a list of readings. */
export interface Audience {
  /** If this sighting is about to be recorded, which parts of the picture its photo may show. */
  photoWanted(sighting: Sighting): { only: Box[] | null } | undefined
  see(sighting: Sighting, jpeg: Uint8Array | null): void
}

/** From frames to moves. The app, the demo, `croupier watch` and the tests differ only in what they pass in. */
export class Pipeline {
  private queue: Promise<unknown> = Promise.resolve()
  private waiting = 0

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
    const { moving, idle, wanted, sighting } = await this.eyes.glimpse(glimpse)
    // With a newer glimpse waiting, reading this one would only put the score further behind.
    const part = wanted && !this.waiting ? await this.source.part(glimpse.time, wanted) : null
    const seen = wanted ? await this.eyes.look(part) : sighting
    await this.show(seen, glimpse.time)
    // The watcher holds its sightings back while a die is landing.
    return { moving, idle, landing: !idle && !seen }
  }

  private async show(sighting: Sighting | null | undefined, time: number): Promise<void> {
    if (!sighting) return
    const photo = this.audience.photoWanted(sighting)
    this.audience.see(sighting, photo ? await this.source.photo(time, photo.only) : null)
  }
}
