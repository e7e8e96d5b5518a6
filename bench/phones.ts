import { _electron, type Browser, chromium, devices, type Page } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { DEMO, root, scratch } from '../testing/files'
import { percentile, spread } from './measures'
import { sendAsAPhone } from './stand-in-phone'

const FILM_STEPS = 7
/** One score's delay varies by more than a phone adds, so the film is played several times each way, turn about. */
const ROUNDS = 3
/** On average, a video shows a frame that came half a frame ago. A webcam's is taken as it comes. */
const FRAME_AGE_MS = 17
const TAPS = 30

/** Added to every page: when each step, score, tap and frame came, by the computer's one clock. */
const LOG = `{
  const log = (window.log = { steps: [], scores: [], taps: [], frames: [], encodings: [] })
  const after = (owner, name, note) => {
    const own = owner?.[name]
    if (own) owner[name] = function (...input) {
      const result = own.apply(this, input)
      note(result, ...input)
      return result
    }
  }
  let painted
  const scored = async ({ stillSince }) => log.scores.push([Date.now() - performance.now() + stillSince, await painted])
  addEventListener('message', ({ ports: [port] }) =>
    port?.addEventListener('message', ({ data }) => data.r?.made?.slice(0, 1).forEach(scored)))
  after(window.ImageCapture?.prototype, 'grabFrame', (made) => made.then(() => log.frames.push([0, Date.now()])))
  addEventListener('click', () => log.taps.push(Date.now()), true)
  const paint = (done) => requestAnimationFrame(() => (log.steps.push(Date.now()), done(Date.now())))
  new MutationObserver(() => (painted = new Promise(paint)))
    .observe(document, { subtree: true, attributeFilter: ['data-step'] })
  let drawn
  after(HTMLCanvasElement.prototype, 'getContext', () => (drawn = Date.now()))
  after(window, 'fetch', (_, __, { body }) => 
    body?.length && (log.frames.push([body.length, drawn]), log.encodings.push(Date.now() - drawn)))
  after(window, 'createImageBitmap', (made, { size }) => made.then(() => log.frames.push([size, Date.now()])))
}`

interface Log {
  /** When the window took the first frame of the dice at rest, and when it showed their score. */
  scores: [still: number, shown: number][]
  steps: number[]
  taps: number[]
  frames: [bytes: number, time: number][]
  encodings: number[]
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
  await page.getByRole('button', { name: 'Phones' }).waitFor()
  await page.addInitScript(LOG)
  await page.reload()
  await press(page, 'Phones')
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

/** When each frame that the window decoded was drawn on the phone. A frame is known by its size. */
function timesDrawn(sent: Log['frames'], decoded: Log['frames']): number[] {
  let from = 0
  return decoded.map(([size]) => {
    const at = sent.findIndex(([bytes], index) => index >= from && bytes === size)
    from = at + 1
    return sent[at]![1]
  })
}

/** From the taking of the last frame before the dice were at rest, so that a slow rate of frames counts too. */
const delaysOf = ({ scores, frames }: Log, taken: number[]): number[] =>
  scores.map(([still, shown]) => shown - taken[frames.filter(([, time]) => time <= still + 2).length - 2]!)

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

async function delaysByWebcam(): Promise<number[]> {
  const { page, close } = await startGame(false)
  await stepsMade(page, FILM_STEPS)
  const log = await logOf(page)
  await close()
  const taken = log.frames.map(([, time]) => time)
  return delaysOf(log, taken)
}

const phoneDelays = (seen: Log, drawn: number[]): number[] => delaysOf(seen, drawn).map((delay) => delay + FRAME_AGE_MS)

async function delaysByPhone(
  thenTap: boolean
): Promise<{ ofScores: number[]; ofFrames: number[]; encodingMs: number }> {
  const { page, links, close } = await startGame(true)
  const { browser, phone } = await openPhone(links[0]!)
  await stepsMade(page, FILM_STEPS)
  const [seen, sent] = [await logOf(page), await logOf(phone)]
  await browser.close()
  if (thenTap) await benchTaps(page, links[1]!)
  await close()
  const drawn = timesDrawn(sent.frames, seen.frames)
  return {
    ofScores: phoneDelays(seen, drawn),
    ofFrames: seen.frames.map(([, time], at) => time - drawn[at]!),
    encodingMs: percentile(sent.encodings, 0.5)
  }
}

async function delaysByStandIn(encodingMs: number): Promise<number[]> {
  const [{ page, links, close }, done] = [await startGame(true), new AbortController()]
  const [sent, seen] = await Promise.all([
    sendAsAPhone(links[0]!, DEMO, encodingMs, done.signal),
    stepsMade(page, FILM_STEPS)
      .then(() => logOf(page))
      .finally(() => done.abort())
  ])
  await close()
  return phoneDelays(seen, timesDrawn(sent, seen.frames))
}

export async function benchPhones(): Promise<void> {
  const [byWebcam, byPhone, byStandIn, ofFrames]: [number[], number[], number[], number[]] = [[], [], [], []]
  for (let round = 1; round <= ROUNDS; round++) {
    byWebcam.push(...(await delaysByWebcam()))
    const delays = await delaysByPhone(round === ROUNDS)
    byPhone.push(...delays.ofScores)
    ofFrames.push(...delays.ofFrames)
    byStandIn.push(...(await delaysByStandIn(delays.encodingMs)))
  }
  const added = (delays: number[]): string =>
    `${spread(delays)}, which adds ${percentile(delays, 0.5) - percentile(byWebcam, 0.5)} ms`
  console.log('Dice still to score on screen, on loopback')
  console.log(`  by a webcam: ${spread(byWebcam)}`)
  console.log(`  by a phone's browser on the same cores: ${added(byPhone)}`)
  console.log(`  by a stand-in for a phone with cores of its own: ${added(byStandIn)}`)
  console.log(`  a frame, from the phone's browser to the window: ${spread(ofFrames)}`)
}
