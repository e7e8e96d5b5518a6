import { _electron, type Browser, chromium, devices, type Page } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { DEMO, root, scratch } from '../testing/files'
import { spread } from './measures'

const FILM_STEPS = 6
const TAPS = 30

/** Added to every page: when the film began, and when each step, tap and frame came, by the computer's one clock. */
const LOG = `{
  const log = (window.log = { steps: [], taps: [], frames: [] })
  const after = (owner, name, note) => {
    const own = owner?.[name]
    if (own) owner[name] = function (...input) {
      const result = own.apply(this, input)
      note(result, ...input)
      return result
    }
  }
  after(navigator.mediaDevices, 'getUserMedia', (opened) => opened.then(() => (log.began = Date.now())))
  addEventListener('click', () => log.taps.push(Date.now()), true)
  new MutationObserver(() => requestAnimationFrame(() => log.steps.push(Date.now())))
    .observe(document, { subtree: true, attributeFilter: ['data-step'] })
  let drawn
  after(HTMLCanvasElement.prototype, 'getContext', () => (drawn = Date.now()))
  after(window, 'fetch', (_, __, { body }) => body?.length && log.frames.push([body.length, drawn]))
  after(window, 'createImageBitmap', (made, { size }) => made.then(() => log.frames.push([size, Date.now()])))
}`

interface Log {
  began: number
  steps: number[]
  taps: number[]
  frames: [bytes: number, time: number][]
}

const logOf = (page: Page): Promise<Log> => page.evaluate('log')
const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()

async function stepsMade(page: Page, count: number): Promise<void> {
  for (let seconds = 0; (await page.evaluate<number>('log.steps.length')) < count; seconds++) {
    if (seconds > 60) throw new Error(`The film's first ${count} steps were not all seen.`)
    await page.waitForTimeout(1000)
  }
}

async function openPhone(link: string): Promise<{ browser: Browser; phone: Page }> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: fakeCameraFlags(DEMO) })
  const phone = await browser.newPage({
    ...devices['Pixel 5'],
    deviceScaleFactor: 1,
    ignoreHTTPSErrors: true,
    permissions: ['camera']
  })
  await phone.addInitScript(LOG)
  await phone.goto(link)
  return { browser, phone }
}

/** The desktop app in a game of Greed, with its camera set up. */
async function startGame(withPhone: boolean): Promise<{ page: Page; links: string[]; close(): Promise<void> }> {
  const electron = await _electron.launch({
    args: ['--no-sandbox', ...fakeCameraFlags(DEMO), root],
    env: { ...process.env, CROUPIER_DATA: scratch(), CROUPIER_NETWORK: 'loopback' }
  })
  const page = await electron.firstWindow()
  await press(page, 'Phones')
  await page.evaluate(LOG)
  await press(page, 'Turn phones on')
  const links = await Promise.all(
    ['camera', 'remote'].map((role) => page.getByLabel(`Link for the ${role}`).innerText())
  )
  if (withPhone) await press(page, 'Use a phone as the camera')
  await press(page, 'Croupier')
  await press(page, 'Play Greed')
  await page.getByLabel('Roll off').uncheck()
  await page.waitForTimeout(2500)
  for (const name of ['Start the game', 'The camera is in place', 'Start playing']) await press(page, name)
  return { page, links, close: () => electron.close() }
}

/** A frame is known by its size, so those that share one are left out. */
function journeys(sent: Log['frames'], decoded: Log['frames']): number[] {
  return decoded.flatMap(([size, time]) => {
    const [only, another] = sent.filter(([bytes]) => bytes === size)
    return only && !another ? [time - only[1]] : []
  })
}

async function benchTaps(page: Page, link: string): Promise<void> {
  await press(page, 'Camera off')
  const { browser, phone } = await openPhone(link)
  const before = (await logOf(page)).steps.length
  for (let tap = 0; tap < TAPS; tap++) {
    await phone.getByRole('button', { name: tap % 2 ? 'Redo' : 'Undo' }).tap()
    await phone.waitForTimeout(400)
  }
  const [{ steps }, { taps }] = [await logOf(page), await logOf(phone)]
  console.log(`A tap on a remote to the computer's screen: ${spread(taps.map((at, tap) => steps[before + tap]! - at))}`)
  await browser.close()
}

export async function benchPhones(): Promise<void> {
  const direct = await startGame(false)
  await stepsMade(direct.page, FILM_STEPS)
  const own = await logOf(direct.page)
  await direct.close()

  const { page, links, close } = await startGame(true)
  const { browser, phone } = await openPhone(links[0]!)
  await stepsMade(page, FILM_STEPS)
  const [seen, sent] = [await logOf(page), await logOf(phone)]
  await browser.close()
  const added = own.steps.slice(0, FILM_STEPS).map((at, step) => seen.steps[step]! - sent.began - (at - own.began))
  console.log(`A phone's camera, on loopback, with the phone's browser on the same cores`)
  console.log(
    `  a frame, from the phone's video to decoded in the window: ${spread(journeys(sent.frames, seen.frames))}`
  )
  console.log(`  added to a score, against the same film on a webcam: ${spread(added)} (${added.join(', ')})`)
  await benchTaps(page, links[1]!)
  await close()
}
