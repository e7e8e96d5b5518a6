// These scripts run before anything is installed, so they use Node alone.
import { spawn, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const root = join(import.meta.dirname ?? '.', '..')

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {import('node:child_process').SpawnOptions}
 */
const inCheckout = (env) => ({
  cwd: root,
  stdio: 'inherit',
  shell: true,
  env: { ...process.env, npm_config_loglevel: 'error', npm_config_global: 'false', ...env }
})

/**
 * Runs an npm command in the checkout, and says whether it passed.
 * @param {string} words
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function npm(words, env = {}) {
  return spawnSync(`npm ${words}`, inCheckout(env)).status === 0
}

/**
 * The same, while other commands run.
 * @param {string} words
 * @returns {Promise<boolean>}
 */
export async function npmInBackground(words) {
  const [status] = await once(spawn(`npm ${words}`, inCheckout({})), 'close')
  return status === 0
}

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message)
  process.exit(1)
}

/**
 * Installs the dependencies if the lock file has changed.
 * @returns {void}
 */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19))
    stop(`Croupier needs Node 20.19 or later, and this is ${process.version}.`)
  const stamp = join(root, 'node_modules', '.installed-from')
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
    console.error('Installing dependencies…')
    if (!npm('ci --include=dev --ignore-scripts --no-audit --no-fund'))
      stop('The dependencies could not be installed. Check the network, and try again.')
    writeFileSync(stamp, lock)
  }
}

/** @returns {void} */
export function build() {
  if (!npm('run --silent build')) stop('The build failed.')
}

/** @returns {void} */
export function setUp() {
  install()
  build()
}
