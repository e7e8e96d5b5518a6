import { GLIMPSE_MS } from '../src/protocol/reading'
import { sum, without } from '../src/util/lists'
import { DEMO, fixture } from '../testing/files'
import { cpuSecondsOf, megabytesOf, spread } from './measures'
import { appPlaying, type RunningApp } from './running-app'

/** The percentage of one core that these processes use over the next seconds. */
async function loadOf({ page }: RunningApp, pids: readonly number[], seconds: number): Promise<string> {
  const used = (): number => sum(pids.map(cpuSecondsOf))
  const before = used()
  await page.waitForTimeout(seconds * 1000)
  return `${((100 * (used() - before)) / seconds).toFixed(1)}%`
}

async function loadsOf(app: RunningApp, seconds: number): Promise<string> {
  const { all, vision, camera } = await app.pids()
  const [ofAll, ofOwn, ofVision] = await Promise.all(
    [all, without(all, [camera]), [vision]].map((pids) => loadOf(app, pids, seconds))
  )
  return `${ofAll} of a core for the whole app, ${ofOwn} without the fake camera, and ${ofVision} for vision`
}

async function inPlay(title: string, film: string, game: string): Promise<void> {
  const app = await appPlaying(film, game)
  await app.page.evaluate(`{
    window.delays = []
    let painted
    new MutationObserver(() => (painted = new Promise((done) => requestAnimationFrame(() => done(performance.now())))))
      .observe(document, { subtree: true, attributeFilter: ['data-step'] })
    tap.onReply = ({ r }) => r?.made?.slice(0, 1).forEach(async ({ stillSince }) => delays.push((await painted) - stillSince))
  }`)
  console.log(`${title}: ${await loadsOf(app, 46)}`)
  // The dice stopped up to one glimpse before the first that shows them at rest. Count the whole of it.
  const delays = ((await app.page.evaluate('delays')) as number[]).map((delay) => delay + GLIMPSE_MS)
  console.log(`  dice still to score on screen: ${spread(delays)}`)
  console.log(`  memory of the whole app: ${megabytesOf((await app.pids()).all)} MB`)
  await app.electron.close()
}

async function stillTable(): Promise<void> {
  const app = await appPlaying(fixture('photos/greed.jpg'))
  await app.page.waitForTimeout(5000)
  console.log(`A still table: ${await loadsOf(app, 15)}`)
  await app.electron.close()
}

export async function benchLive(): Promise<void> {
  await inPlay('The demo, whose dice stop dead', DEMO, 'Greed')
  await inPlay('A film with physics', fixture('films/dice-10/game.mp4'), 'Farkle')
  await stillTable()
}
