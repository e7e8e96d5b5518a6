import { strict as assert } from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { chainHash } from '../src/main/store/chain'
import { Database } from '../src/main/store/database'
import { photosNamedIn } from '../src/main/store/game-file'
import { GameStore } from '../src/main/store/games'
import { root, scratch } from './files'
import { seeded } from './play'

/** A new folder this often keeps the last kill as quick as the first. */
const KILLS_A_FOLDER = 25

/** Bundled once, since compiling at each start would take minutes. */
async function builtPlayer() {
  const [{ build }, outDir] = [await import('vite'), join(root, 'out', 'testing')]
  const rollupOptions = { output: { entryFileNames: 'player.mjs' } }
  const ssr = join(root, 'testing/crashing-player.ts')
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir, rollupOptions }
  })
  return join(outDir, 'player.mjs')
}

/** Kills a game at random moments, and throws if the file is then damaged, or lacks an event or photo that was shown. */
export async function killInPlay(kills: number) {
  const [script, random] = [await builtPlayer(), seeded(6)]
  const counts = { events: 0, photos: 0, inMidWrite: 0 }
  let folder = ''
  for (let kill = 0; kill < kills; kill++) {
    if (kill % KILLS_A_FOLDER === 0) folder = scratch()
    const player = spawn(process.execPath, [script, folder, String(kill + 1)], { stdio: ['ignore', 'pipe', 'inherit'] })
    let printed = ''
    player.stdout.on('data', (text) => (printed += text))
    const closed = once(player, 'close')
    await Promise.race([once(player.stdout, 'data'), closed])
    await setTimeout(random.below(25))
    player.kill('SIGKILL')
    await closed

    const lines = printed.trim().split('\n')
    const [key, shown, hash] = JSON.parse(lines.at(-1)!)
    counts.inMidWrite += Number(Boolean(statSync(join(folder, 'croupier.db-journal'), { throwIfNoEntry: false })?.size))
    const database = new Database(folder)
    const store = new GameStore(database)
    const record = store.load(key)
    assert.equal(
      chainHash({ ...record, events: record.events.slice(0, shown) }),
      hash,
      `kill ${kill + 1} lost an event`
    )
    const photos = photosNamedIn(record).slice(-20)
    for (const photo of photos) assert.ok(store.photo(key, photo), `kill ${kill + 1} lost a photo`)
    counts.events += lines.length
    counts.photos += photos.length
    database.close()
  }
  return counts
}
