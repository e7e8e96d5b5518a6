import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { root, scratch } from '../../../testing/files'
import { seeded } from '../../../testing/play'
import { chainHash, sha256 } from './chain'
import { Database } from './database'
import { GameStore } from './games'

test(
  'killed at 20 random moments in play, it loses no event or photo that was shown',
  { timeout: 300_000 },
  async () => {
    // Bundled once, since compiling at each of 100 starts would take minutes.
    const outDir = join(root, 'out', 'testing')
    mkdirSync(outDir, { recursive: true })
    await build({
      configFile: false,
      logLevel: 'error',
      build: {
        ssr: join(root, 'testing/crashing-player.ts'),
        outDir,
        rollupOptions: { output: { entryFileNames: 'player.mjs' } }
      }
    })
    const [folder, random] = [scratch(), seeded(6)]
    let photos = 0
    for (let kill = 0; kill < 20; kill++) {
      const player = spawn(process.execPath, [join(outDir, 'player.mjs'), folder, String(kill + 1)], {
        stdio: ['ignore', 'pipe', 'inherit']
      })
      let printed = ''
      player.stdout.on('data', (text) => (printed += text))
      const closed = once(player, 'close')
      await Promise.race([once(player.stdout, 'data'), closed])
      await setTimeout(random.below(25))
      player.kill('SIGKILL')
      await closed

      const [key, shown, hash] = JSON.parse(printed.trim().split('\n').at(-1)!)
      const database = new Database(folder)
      const store = new GameStore(database)
      const record = store.load(key)
      expect(chainHash({ ...record, events: record.events.slice(0, shown) })).toBe(hash)
      const named = record.events.flatMap((event) => event.evidence?.photo ?? [])
      for (const photo of named.slice(-20)) expect(sha256(store.photo(key, photo)!)).toBe(photo)
      photos = named.length
      database.close()
    }
    expect(photos).toBeGreaterThan(20)
  }
)
