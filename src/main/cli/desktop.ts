import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { ownFile } from '../installation'

const DOWNLOAD_LIMIT_MS = 300_000
const FAILED_TO_START_MS = 10_000

/** Asking the package for its binary downloads it the first time. That happens in a child, whose failure is noisy. */
export function findElectron(): string | undefined {
  const script = "console.log('\\n' + require('electron'))"
  const { stdout, status } = spawnSync(process.execPath, ['-e', script], {
    cwd: ownFile(),
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS
  })
  const path = stdout.trim().split('\n').at(-1) ?? ''
  return status === 0 && existsSync(path) ? path : undefined
}

/** Electron's own installer needs this Node. An Electron that is already there runs with any. */
export function electronObstacle(node = process.versions.node): string | undefined {
  const [major = 0, minor = 0] = node.split('.').map(Number)
  const isTooOld = major < 22 || (major === 22 && minor < 12)
  return isTooOld ? `Downloading Electron needs Node 22.12 or later, and this is ${node}` : undefined
}

/** Runs the desktop app to its end, or says why it cannot. */
async function runDesktop(): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'There is no display'
  console.error('Starting Croupier (the first start downloads Electron)…')
  const electron = findElectron()
  if (!electron) return electronObstacle() ?? 'Electron could not be downloaded'
  const began = Date.now()
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const child = spawn(electron, [...flags, ownFile()], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  })
  const [status] = (await once(child, 'close').catch(() => [1])) as [number | null]
  if (status !== 0 && Date.now() - began < FAILED_TO_START_MS) return 'Electron could not start here'
  process.exitCode = status ?? 1
  return undefined
}

export async function desktopCommand(): Promise<void> {
  const obstacle = await runDesktop()
  if (!obstacle) return
  console.error(`${obstacle}, so Croupier is served to your browser instead.`)
  await (await import('./serve')).serveCommand({})
}
