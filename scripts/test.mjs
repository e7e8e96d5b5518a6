import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { failuresIn } from './failures.mjs'
import { npm, npmInBackground, root, setUp } from './setup.mjs'

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find((path) => existsSync(path))
}

/** @returns {string | undefined} */
function electronBinary() {
  const { stdout, status } = spawnSync(process.execPath, ['-p', "'\\n' + require('electron')"], {
    cwd: root,
    encoding: 'utf8',
    timeout: 300_000
  })
  const path = stdout.trim().split('\n').at(-1) ?? ''
  return status === 0 && existsSync(path) ? path : undefined
}

/**
 * The environment that gives a window somewhere to open, starting Xvfb if there is no display.
 * @returns {Promise<NodeJS.ProcessEnv | undefined>}
 */
async function display() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return {}
  if (!onPath('Xvfb')) return undefined
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore']
  })
  process.on('exit', () => xvfb.kill())
  const [number] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb, 'close').then(() => [])])
  return number && { DISPLAY: `:${String(number).trim()}` }
}

setUp()
const chromium = process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome', 'chrome')
const [electron, screen, ffmpeg] = [electronBinary(), await display(), onPath('ffmpeg')]
const skipped = [
  !chromium &&
    'the Chromium tests. Put chromium or google-chrome on PATH (apt install chromium), or set CHROMIUM to its path.',
  !electron &&
    'the Electron tests: it could not be downloaded. Run "npx install-electron" with a network, or set ELECTRON_OVERRIDE_DIST_PATH.',
  electron && !screen && 'the Electron tests: there is no display. Install Xvfb (apt install xvfb).',
  !ffmpeg &&
    'the tests that play clips. Put ffmpeg on PATH (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg).'
].filter(Boolean)
const projects = [chromium && '--project=chromium', electron && screen && '--project=electron'].filter(Boolean)

/** @type {string[]} */
const failedTests = []

/**
 * @param {string} flags
 * @param {string} output
 * @returns {boolean}
 */
function playwright(flags, output) {
  if (!projects.length) return true
  const report = join(root, output, 'report.json')
  const passed = npm(`exec -- playwright test ${projects.join(' ')} ${flags} --output ${output} --reporter list,json`, {
    ...screen,
    CHROMIUM: chromium,
    PLAYWRIGHT_JSON_OUTPUT_FILE: report
  })
  failedTests.push(...failuresIn(report))
  return passed
}

const [lint, types] = await Promise.all([npmInBackground('run --silent lint'), npmInBackground('run --silent types')])
const failed = Object.entries({
  lint,
  types,
  'unit tests': npm('exec -- vitest run'),
  'Playwright tests': playwright('--grep-invert @real-time --workers 2 --fully-parallel', 'test-results'),
  'Playwright tests in real time': playwright('--grep @real-time', 'test-results/real-time')
}).flatMap(([name, passed]) => (passed ? [] : [name]))

// A long log is often read by its end alone.
for (const failure of failedTests) console.error(`\n${failure}`)
for (const reason of skipped) console.error(`\n*** SKIPPED ${reason}`)
if (skipped.length && process.env.CI === 'true') failed.push('a skip, which CI=true makes a failure')
if (failed.length) console.error(`\nFAILED: ${failed.join(', ')}`)
process.exit(failed.length ? 1 : 0)
