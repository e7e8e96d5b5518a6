import { readFile } from 'node:fs/promises'
import { version } from '../../../package.json'
import { piecesOf } from '../../core/game'
import type { CallsIn } from '../../protocol/api'
import type { Imported, SAFETY_CALLS } from '../../protocol/safety'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { ownFile } from '../installation'
import { stampOf } from '../store/backups'
import { kindOf } from '../store/file-kinds'
import { readAnyGame } from '../store/game-file'
import { importSettingsFile } from '../store/settings-file'
import { importTournamentFile } from '../store/tournament-file'
import { scrubber } from '../support/anonymous'
import { Archive } from '../support/everything'
import { recentLog } from '../support/log'
import { writeReport } from '../support/report'
import type { Workspace } from './workspace'

export const QUIET_SAFETY_CALLS: string[] = ['yourData', 'exportPart', 'problemReport', 'notices']

function knownNames({ games, settings, database }: Workspace): string[] {
  const stored = attempt(() => [
    ...games.listings().flatMap(({ players }) => players.map(({ name }) => name)),
    ...database.rows<[string]>('SELECT name FROM sets').flat()
  ])
  return [...settings.current.players, ...(stored instanceof Refusal ? [] : stored)]
}

export function safetyCalls(workspace: Workspace): CallsIn<typeof SAFETY_CALLS> {
  const { database, games, settings, safekeeping, vision, folder } = workspace
  let archive: Archive | undefined
  /** A reader that is starting again learns by itself. */
  const relearn = (): void => void vision.relearn().catch(() => undefined)
  return {
    dismissDamage: () => database.damage.dismiss(),
    yourData: () => ({ version, folder, bytes: database.bytes, backups: safekeeping.backups.list() }),
    backUp: () => safekeeping.backUp(),
    restoreBackup(name) {
      const outcome = safekeeping.restore(name)
      settings.reload()
      relearn()
      return outcome
    },
    exportPart(isFirst) {
      if (isFirst) archive = new Archive(database)
      const current = archive ?? refuse('no-export', 'The export was interrupted. Try again.')
      const part = current.nextPart()
      if (part.done) archive = undefined
      return { ...part, games: current.games, stored: games.keys().length }
    },
    importFile(file): Imported {
      const kind = kindOf(file)
      if (kind === 'event') importTournamentFile(database, games, file)
      else if (kind === 'settings') {
        importSettingsFile(database, settings, file)
        relearn()
      } else {
        const { record, photos } = readAnyGame(file)
        return { kind: 'game', key: games.add(record, photos) }
      }
      return { kind }
    },
    problemReport(camera, frames) {
      const { lastWatched, readings, storageProblem } = workspace
      const scrub = scrubber([...knownNames(workspace), ...(lastWatched?.record.setup.players ?? [])], folder)
      const state = {
        reader: vision.status,
        pieces: lastWatched && piecesOf(lastWatched.state.game),
        storage: {
          bytes: database.bytes,
          problem: storageProblem && scrub(storageProblem),
          damaged: database.damage.open.length
        }
      }
      const parts = { camera, frames, state, settings: settings.current, session: lastWatched, readings: readings.all }
      const bytes = writeReport({ ...parts, log: recentLog(folder).map(scrub) })
      return { name: `croupier-problem-${stampOf(Date.now()).slice(0, -5)}.zip`, bytes }
    },
    notices: () => readFile(ownFile('out', 'NOTICES.txt'), 'utf8')
  }
}
