import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Workspace } from '../src/main/host/workspace'
import { DATABASE_FILE } from '../src/main/store/database'
import { newRecord } from '../src/main/store/game-file'
import { PATCH_SIDE } from '../src/protocol/reading'
import { scratch } from './files'
import { typed } from './games'
import { playOut } from './play'
import { storeGame } from './stored-game'
import { PLAN } from './tournament'

function noVision() {
  let exit = () => {}
  return { send() {}, onMessage() {}, onExit: (handle: () => void) => (exit = handle), kill: () => exit() }
}

/** All that the app opens at its start, with no vision process. */
export const startApp = (folder: string) => new Workspace(folder, noVision, () => undefined)

export function addGame(app: Workspace, seed: number) {
  const { setup, moves } = playOut(typed(`game farkle / players Ann ${seed}, Ben`).setup, seed, 40)
  return app.games.add(newRecord(setup, moves))
}

/** A folder with six games at home, two photos, a setting, a taught set and an event under way. */
export function household() {
  const folder = scratch()
  const app = startApp(folder)
  storeGame(app.games)
  for (let seed = 1; seed <= 5; seed++) addGame(app, seed)
  const set = app.sets.create('Our dice')
  const patch = new Uint8Array(PATCH_SIDE * PATCH_SIDE * 4).fill(7)
  app.sets.add(set, [{ family: 'greed', label: 'G', guided: true, patch, piece: 'one', step: 'lesson' }])
  app.settings.change({ mirrored: true, taughtSet: set })
  app.role.create(PLAN)
  app.role.directing.director.act({ type: 'enter', names: ['Cy', 'Di', 'Ed', 'Flo'] })
  app.role.directing.director.act({ type: 'seat' })
  app.role.directing.begin()
  const held = contentsOf(app)
  app.close()
  return { folder, path: join(folder, DATABASE_FILE), held }
}

export function contentsOf({ games, sets, settings, role }: Workspace) {
  const records = games.keys().flatMap((key) => games.loadIfSound(key) ?? [])
  const photos = (key: number) =>
    games.loadIfSound(key)?.events.filter((event) => event.evidence?.photo && games.photo(key, event.evidence.photo)) ??
    []
  return {
    records,
    photos: games.keys().flatMap(photos).length,
    sets: sets.list(),
    settings: settings.current,
    event: role.directorView()?.tournament
  }
}

export function folderWith(dataFile: Uint8Array, folder = scratch()) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, DATABASE_FILE), dataFile)
  return folder
}
