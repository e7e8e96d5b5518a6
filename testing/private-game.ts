// Starts the desktop app under strace, has the camera score a throw, and closes it. The privacy test runs this offline.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium, expect } from '@playwright/test'
import { button, newGame } from '../e2e/app'
import { root } from './files'
import { traced } from './tracing'

async function play(log: string, env: NodeJS.ProcessEnv, electron: string[]) {
  const [strace, ...words] = [...traced(log), ...electron, '--no-sandbox', '--remote-debugging-port=0', root]
  const app = spawn(strace!, words, { env, stdio: ['ignore', 'ignore', 'pipe'], detached: true })
  const closed = once(app, 'exit')
  try {
    let said = ''
    app.stderr.on('data', (text) => (said += text))
    await expect.poll(() => said, { timeout: 30_000 }).toMatch(/ws:\/\/\S+\n/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(said)![0], { noDefaults: true })).contexts()
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    // Typing names is what would fetch a spelling dictionary.
    await newGame(page, 'Greed', ['Ann', 'Bennn'], { camera: true })
    await expect(button(page, /^Undo/)).toBeEnabled({ timeout: 60_000 })
    await page.evaluate('window.close()').catch(() => undefined)
    await closed
  } finally {
    if (app.exitCode === null) process.kill(-app.pid!, 'SIGKILL')
  }
}

const [log, env, ...electron] = process.argv.slice(2)
void play(log!, JSON.parse(env!), electron).then(() => process.exit())
