import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { root, scratch } from '../testing/files'

/** Added to the page: a way to call the host, and to overhear what it sends. */
const TAP = `addEventListener('message', ({ ports: [port] }) => {
  const [post, waiting] = [port.postMessage.bind(port), new Map()]
  let count = 0
  const call = (m, ...a) => new Promise((resolve, reject) => {
    const i = 'bench' + count++
    waiting.set(i, ({ r, e }) => (e ? reject(new Error(e.message)) : resolve(r)))
    post({ t: 'q', i, m, a })
  })
  window.tap = { call }
  port.addEventListener('message', ({ data }) => {
    waiting.get(data.i)?.(data)
    waiting.delete(data.i)
    tap.onReply?.(data)
  })
})`

export interface Pids {
  all: number[]
  vision: number
  /** Chromium's process for cameras, in which the fake one decodes its file. */
  camera: number
}

export interface RunningApp {
  electron: ElectronApplication
  page: Page
  pids(): Promise<Pids>
}

/** The real desktop app, in a game, with a fake camera playing `source`. */
export async function appPlaying(source: string, game = 'Greed'): Promise<RunningApp> {
  const electron = await _electron.launch({
    args: ['--no-sandbox', ...fakeCameraFlags(source), root],
    env: { ...process.env, CROUPIER_DATA: scratch() }
  })
  const page = await electron.firstWindow()
  await page.getByRole('button', { name: 'Play Greed' }).waitFor()
  await page.addInitScript(TAP)
  await page.reload()
  await page.getByRole('button', { name: `Play ${game}` }).click()
  await page.evaluate("tap.call('changeSettings', { cameraSetUp: true, sounds: false })")
  await page.getByLabel('Roll off').uncheck()
  await page.waitForTimeout(2500)
  await page.getByRole('button', { name: 'Start the game' }).click()
  const pids = async (): Promise<Pids> => {
    const metrics = await electron.evaluate(({ app }) => app.getAppMetrics())
    const pidOf = (title: RegExp): number =>
      metrics.find(({ name, serviceName }) => title.test(`${name} ${serviceName}`))?.pid ?? NaN
    return { all: metrics.map(({ pid }) => pid), vision: pidOf(/vision|node/i), camera: pidOf(/video.?capture/i) }
  }
  return { electron, page, pids }
}
