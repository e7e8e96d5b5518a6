import { join } from 'node:path'
import { app, BrowserWindow, dialog, MessageChannelMain, powerSaveBlocker, utilityProcess } from 'electron'
import type { Link } from '../../protocol/rpc'
import { dataFolder } from '../host/data-folder'
import { Host } from '../host/host'
import { VISION_ENTRY, type VisionProcess } from '../host/vision-supervisor'
import { ownFile } from '../installation'
import { NO_TELEMETRY } from '../no-telemetry'
import { startLog } from '../support/log'
import { adviceOnLoading } from '../support/platform'
import { installMenu } from './menu'
import { APP_URL, restrictSession, restrictWindows } from './security'

function spawnVision(): VisionProcess {
  const child = utilityProcess.fork(VISION_ENTRY, [], {
    serviceName: 'Croupier vision',
    env: { ...process.env, ...NO_TELEMETRY }
  })
  // Its exit follows, and starts another. With no listener, this event would end the app.
  child.on('error', (kind, place) => console.error(`The vision process failed: ${kind} at ${place}`))
  return {
    send: (message) => child.postMessage(message),
    onMessage: (handle) => child.on('message', handle),
    onExit: (handle) => child.once('exit', handle),
    kill: () => child.kill()
  }
}

function openWindow(host: Host): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 720,
    minHeight: 520,
    backgroundColor: '#0d1f19',
    autoHideMenuBar: true,
    webPreferences: {
      preload: ownFile('out', 'preload', 'index.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Rolls are scored while the window is minimised.
      backgroundThrottling: false
    }
  })
  window.webContents.on('did-finish-load', () => {
    const { port1, port2 } = new MessageChannelMain()
    const link: Link = {
      send: (message) => port1.postMessage(message),
      onMessage: (handle) => port1.on('message', ({ data }) => handle(data))
    }
    const detach = host.attach(link, (full) => window.setFullScreen(full))
    port1.on('close', detach).start()
    window.webContents.postMessage('link', null, [port2])
  })
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    console.error(`The window stopped (${reason}), and is being loaded again.`)
    setTimeout(() => window.isDestroyed() || window.reload(), 1000)
  })
  void window.loadURL(APP_URL)
  return window
}

function keepAwakeDuringPlay(host: Host): void {
  let blocker: number | undefined
  host.onView = ({ game }) => {
    if (game && game.state.phase !== 'over') blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== undefined) blocker = void powerSaveBlocker.stop(blocker)
  }
}

async function run(): Promise<void> {
  startLog(dataFolder())
  await app.whenReady()
  restrictSession()
  const host = new Host(dataFolder(), spawnVision)
  keepAwakeDuringPlay(host)
  installMenu((command) => host.command(command))
  const window = openWindow(host)
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  app.on('window-all-closed', () => app.quit())
  app.on('before-quit', () => host.close())
}

function giveUp(error: unknown): void {
  console.error(error)
  dialog.showErrorBox('Croupier cannot start', adviceOnLoading(error))
  app.exit(1)
}

// Without this, Chromium on Linux has no voices.
if (process.platform === 'linux') app.commandLine.appendSwitch('enable-speech-dispatcher')
// Chromium's own files follow a chosen data folder, and with them the lock against a second copy.
if (process.env.CROUPIER_DATA) app.setPath('userData', join(dataFolder(), 'window'))
restrictWindows()
if (app.requestSingleInstanceLock()) run().catch(giveUp)
else {
  console.error('Croupier is already running, and its window has been brought to the front.')
  app.quit()
}
