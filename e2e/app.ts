import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { _electron, chromium, type ElectronApplication, expect, type Page, test as base } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { CLI, DEMO, fixture, hasFfmpeg, root, scratch } from '../testing/files'

export { DEMO, expect }

export interface Options {
  /** A video or a JPEG for the fake camera to play. With none, the computer has no camera. */
  camera?: string
  denied?: boolean
  data?: string
}

export interface Running {
  page: Page
  data: string
  electron?: ElectronApplication
  /** The process that owns the vision process and the data file. */
  pid: number
  close(): Promise<void>
}

function cameraFlags({ camera }: Options) {
  base.skip(Boolean(camera) && !hasFfmpeg, 'needs ffmpeg')
  return camera ? fakeCameraFlags(camera) : ['--use-fake-device-for-media-stream=device-count=0']
}

async function inElectron(options: Options, data: string): Promise<Running> {
  const sandbox = process.getuid?.() === 0 || process.env.CI ? ['--no-sandbox'] : []
  const electron = await _electron.launch({
    args: [...sandbox, ...cameraFlags(options), root],
    env: { ...process.env, CROUPIER_DATA: data }
  })
  const page = await electron.firstWindow()
  // The real pointer would break into a drag, as it does when another test's window closes over this one.
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setIgnoreMouseEvents(true))
  // What the system does when the user has refused the camera in its privacy settings.
  if (options.denied)
    await electron.evaluate(({ session }) =>
      session.defaultSession.setPermissionRequestHandler((_, __, grant) => grant(false))
    )
  return { page, data, electron, pid: await electron.evaluate(() => process.pid), close: () => electron.close() }
}

export async function startServer(data: string, port = '0'): Promise<{ server: ChildProcess; url: string }> {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', port, '--data', data, '--json'], {
    stdio: ['ignore', 'pipe', 'inherit']
  })
  const [line] = await once(server.stdout, 'data')
  return { server, url: JSON.parse(line).url }
}

async function inChromium(options: Options, data: string): Promise<Running> {
  const flags = cameraFlags(options)
  const { server, url } = await startServer(data)
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [...flags, ...(options.denied ? ['--deny-permission-prompts'] : [])]
  })
  const context = await browser.newContext({
    permissions: options.denied ? [] : ['camera'],
    viewport: { width: 1280, height: 720 }
  })
  const page = await context.newPage()
  await page.goto(url)
  const close = async () => {
    await browser.close()
    if (server.kill()) await once(server, 'close')
  }
  return { page, data, pid: server.pid!, close }
}

/** `launch` starts the real app, in Electron or served to Chromium. An error in its page fails the test. */
export const test = base.extend<{ launch: (options?: Options) => Promise<Running> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  launch: async ({}, use, { project }) => {
    const running: Running[] = []
    const errors: string[] = []
    await use(async (options = {}) => {
      const app = await (project.name === 'electron' ? inElectron : inChromium)(options, options.data ?? scratch())
      running.push(app)
      app.page.setDefaultTimeout(20_000)
      app.page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      app.page.on(
        'console',
        (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text())
      )
      await expect(app.page.getByRole('heading', { name: 'You roll. It keeps score.' })).toBeVisible()
      return app
    })
    for (const app of running) await app.close().catch(() => undefined)
    expect(errors).toEqual([])
  }
})

/** For a test that plays a film at its own pace, so that a busy machine would miss its throws. It runs alone. */
export const REAL_TIME = { tag: '@real-time' }

export const only = (project: 'electron' | 'chromium') =>
  test.skip(test.info().project.name !== project, `runs in ${project}`)

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' })

export const live = (page: Page) => page.getByRole('region', { name: 'Live picture' })

export async function newGame(
  page: Page,
  title: string,
  players: string[],
  { camera = false, prepare = async () => {} } = {}
) {
  await button(page, 'Croupier').click()
  await button(page, `Play ${title}`).click()
  const names = page.getByRole('textbox', { name: /^Player \d/ })
  while ((await names.count()) > players.length) await button(page, 'Remove player 1').click()
  while ((await names.count()) < players.length) await button(page, 'Add a player').click()
  for (const [index, name] of players.entries()) await names.nth(index).fill(name)
  await page.getByLabel('Watch with the camera').setChecked(camera)
  if (title !== 'Diddly-Squat') await page.getByLabel('Roll off').uncheck()
  await prepare()
  await button(page, 'Start the game').click()
  if (camera) {
    await button(page, 'The camera is in place').click()
    await expect(live(page)).not.toContainText('Getting ready')
    await button(page, 'Start playing').click()
  }
  await expect(button(page, 'Check a roll')).toBeVisible()
}

/** Presses the keys of one step, and waits for the game to take it. */
export async function press(page: Page, ...steps: string[]) {
  const game = page.locator('[data-step]')
  for (const keys of steps) {
    const before = await game.getAttribute('data-step')
    await page.keyboard.type(keys)
    await expect(game).not.toHaveAttribute('data-step', before!)
  }
}

export async function expectScores(page: Page, scores: Record<string, number>) {
  const sheet = page.getByRole('region', { name: /^(Score sheet|Chips)$/ })
  await expect(sheet.locator('.name')).toHaveText(Object.keys(scores))
  await expect(sheet.locator('.score')).toHaveText(Object.values(scores).map((score) => score.toLocaleString('en')))
}

export const facesIn = (page: Page, group: string) => () =>
  page
    .getByRole('group', { name: group })
    .getByRole('button')
    .evaluateAll((dice) => dice.map((die) => die.getAttribute('aria-label')).sort())

/** Records what the caller says, in place of a voice. */
export async function listen(page: Page) {
  await page.evaluate(() => {
    const said = (window.said = [])
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text
    }
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }]
    speechSynthesis.speak = ({ text }) => said.push(text)
  })
  return () => page.evaluate(() => window.said.join('\n'))
}

export const photo = (name: string) => fixture(`photos/${name}.jpg`)

/** With SCREENSHOTS set to a folder, saves one there for a person to look at. */
export async function screenshot(page: Page, name: string) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${test.info().project.name}-${name}.png`) })
}
