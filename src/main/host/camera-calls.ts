import { piecesOf } from '../../core/game'
import type { HostApi } from '../../protocol/api'
import type { Pieces } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { sha256 } from '../store/chain'
import type { Workspace } from './workspace'

type Calls = Pick<
  HostApi,
  'watch' | 'glimpse' | 'readAhead' | 'sight' | 'keepFootage' | 'readPhoto' | 'newSet' | 'teach' | 'forgetSet'
>

export function cameraCalls(workspace: Workspace): Calls {
  const { vision, sets, settings } = workspace
  let watching: { pieces: Pieces; referee: boolean } | undefined
  let stale = false
  return {
    watch(pieces, { referee }) {
      workspace.watcher = watching = { pieces, referee }
      workspace.sighting = undefined
      stale = true
    },
    async glimpse(glimpse) {
      if (!watching || workspace.watcher !== watching) return null
      if (vision.status !== 'ready') return { moving: true }
      if (stale) {
        stale = false
        await vision.call('lookAfresh')
      }
      return vision.call('glimpse', glimpse)
    },
    readAhead: async (frame) => Boolean(watching && (await vision.call('readAhead', frame, watching.pieces))),
    async sight(time, frames) {
      const asked = watching
      const sighting = asked && (await vision.call('sight', time, frames, asked.pieces))
      if (!sighting || workspace.watcher !== asked) return []
      workspace.sighting = sighting
      const { game } = workspace
      if (!asked.referee || !game || piecesOf(game.session.state.game) !== asked.pieces) return []
      const photo = { hash: sha256(frames[0]!), jpeg: frames[0]! }
      return workspace
        .playing((session) => session.see(sighting, game.demo ? DEFAULT_SETTINGS : settings.current, photo))
        .map((seq) => ({ key: game.key, seq }))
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
    async forgetSet(id) {
      sets.forget(id)
      if (settings.current.taughtSet === id) settings.change({ taughtSet: null })
      await vision.relearn()
    }
  }
}
