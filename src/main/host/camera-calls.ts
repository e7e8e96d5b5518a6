import { piecesOf } from '../../core/game'
import type { Zones } from '../../core/referee'
import type { HostApi, MadePlay, WindowApi } from '../../protocol/api'
import { JpegFrame, Picture, type Pieces } from '../../protocol/reading'
import type { Remote } from '../../protocol/rpc'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { Sighting } from '../../protocol/tracks'
import { usingUp } from '../pixel-memory'
import type { OpenGame } from '../play/open-game'
import { type Audience, type Eyes, type FrameSource, Pipeline } from '../play/pipeline'
import { publicReading } from '../play/refereeing'
import { photoOf } from '../store/chain'
import type { Workspace } from './workspace'

type Calls = Pick<
  HostApi,
  'watch' | 'glimpse' | 'keepFootage' | 'readPhoto' | 'newSet' | 'teach' | 'teachStep' | 'unteach' | 'forgetSet'
>

/** One window's camera, from the time that it asks to watch. */
class Watch implements Audience {
  readonly pipeline: Pipeline
  /** The plays made since the window last heard. It sends the footage of each. */
  made: MadePlay[] = []
  private shown = ''

  constructor(
    private readonly workspace: Workspace,
    window: () => Remote<WindowApi>,
    private readonly pieces: Pieces,
    private readonly referee: boolean,
    private readonly film: boolean
  ) {
    const { vision } = workspace
    const id = ++Watch.count
    const eyes: Eyes = {
      glimpse: (glimpse) => usingUp(glimpse, vision.call('glimpse', glimpse, pieces, id)),
      look: (part) => usingUp(part, vision.call('look', part, id))
    }
    const source: FrameSource = {
      part: async (time, region) => Picture.nullable().parse(await window().part(time, region)),
      photo: async (time, only) => JpegFrame.nullable().parse(await window().photo(time, only))
    }
    this.pipeline = new Pipeline(source, eyes, this)
  }

  private static count = 0

  private get game(): OpenGame | undefined {
    const { game, watcher } = this.workspace
    return watcher === this && this.referee && game && piecesOf(game.session.state.game) === this.pieces
      ? game
      : undefined
  }

  /** The zones that were placed for the camera mean nothing in a video file. */
  private get zones(): Zones {
    return this.film ? DEFAULT_SETTINGS : this.workspace.zones
  }

  photoWanted(sighting: Sighting): ReturnType<Audience['photoWanted']> {
    return this.game?.session.photoWanted(sighting, this.zones)
  }

  see(sighting: Sighting, jpeg: Uint8Array | null): void {
    const { workspace, game } = this
    if (workspace.watcher !== this) return
    const { zones } = this
    if (game) game.session.fromFilm = this.film
    const seqs = game
      ? workspace.playing((session) => session.see(sighting, zones, jpeg ? photoOf(jpeg) : undefined))
      : []
    const stillSince = Math.max(0, ...sighting.tracks.map(({ since }) => since))
    if (game) this.made.push(...seqs.map((seq) => ({ key: game.key, seq, stillSince })))
    const { news, notice, marks, potSeen, publicZones } = game?.session.view(zones) ?? {}
    const { time, hand } = sighting
    const reading = publicReading(sighting, publicZones)
    // Sightings come with every frame that moves, and most show nothing new.
    const shown = JSON.stringify([{ ...reading, ms: 0 }, hand, news, notice, marks, potSeen])
    if (shown === this.shown) return
    this.shown = shown
    workspace.sighting = { ...reading, time, hand }
    workspace.changed()
  }
}

export function cameraCalls(workspace: Workspace, window: () => Remote<WindowApi>): Calls {
  const { vision, sets, settings } = workspace
  let watch: Watch | undefined
  return {
    watch(pieces, { referee, film = false }) {
      workspace.watcher = watch = new Watch(workspace, window, pieces, referee, film)
      workspace.sighting = undefined
    },
    async glimpse(glimpse) {
      const own = watch
      if (!own || workspace.watcher !== own) return null
      if (vision.status !== 'ready') return { moving: true, idle: false, made: [] }
      return { ...(await own.pipeline.push(glimpse)), made: own.made.splice(0) }
    },
    keepFootage(key, seq, footage) {
      if (workspace.game?.key === key) workspace.game.store.keepFootage(key, seq, footage)
    },
    readPhoto: (photo, pieces) => vision.call('readPhoto', photo, pieces),
    newSet(name) {
      const id = sets.create(name)
      settings.change({ taughtSet: id })
      return id
    },
    teach: (...lesson) => workspace.teacher.teach(...lesson),
    teachStep: (...lesson) => workspace.teacher.teachStep(...lesson),
    unteach: (step) => workspace.teacher.unteach(step),
    async forgetSet(id) {
      sets.forget(id)
      if (settings.current.taughtSet === id) settings.change({ taughtSet: null })
      await vision.relearn()
    }
  }
}
