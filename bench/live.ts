import { readFileSync } from 'node:fs'
import { DEMO, fixture } from '../testing/files'
import { cpuSecondsOf, megabytesOf, spread } from './measures'
import { appPlaying } from './running-app'

const SAMPLING_MS = 50

async function stillToScreen(): Promise<void> {
  const { electron, page, pids } = await appPlaying(DEMO)
  await page.evaluate(`{
    let still
    window.delays = []
    tap.onReply = ({ r }) => (still = r?.stillSince ?? still)
    const painted = () => requestAnimationFrame(() => delays.push(performance.now() - still))
    new MutationObserver(painted).observe(document.body, { subtree: true, attributeFilter: ['data-step'] })
  }`)
  await page.waitForTimeout(46_000)
  // The dice stopped up to one sample before the first frame that shows them at rest. Count the whole of it.
  const delays = ((await page.evaluate('delays')) as number[]).map((delay) => delay + SAMPLING_MS)
  console.log(`Dice still to score on screen: ${spread(delays)}`)
  console.log(`  whole app in play: ${megabytesOf((await pids()).all)} MB`)
  await electron.close()
}

async function briefRests(): Promise<void> {
  const labels = readFileSync(fixture('clips/habits-00.json'), 'utf8')
  const { rolls, stops } = JSON.parse(labels) as { rolls: string[][]; stops: number[] }
  const { electron, page } = await appPlaying(fixture('clips/habits-00.mp4'))
  await page.evaluate('tap.onReply = ({ m, a }) => m === "show" && (window.rolls = a[0].game.state.rolls)')
  await page.waitForTimeout((stops.at(-1)! + 3) * 1000)
  const caught = ((await page.evaluate('rolls')) as { dice: string[] }[]).filter(
    ({ dice }, index) => [...dice].sort().join() === [...(rolls[index] ?? [])].sort().join()
  )
  console.log(`Rolls that lie still for 0.33 s, live: ${caught.length} of ${rolls.length} caught and right`)
  await electron.close()
}

async function stillTable(): Promise<void> {
  const SECONDS = 15
  const { electron, page, pids } = await appPlaying(fixture('photos/greed.jpg'))
  await page.waitForTimeout(4000)
  const { vision } = await pids()
  const before = cpuSecondsOf(vision)
  await page.waitForTimeout(SECONDS * 1000)
  console.log(
    `A still table costs the vision process ${((100 * (cpuSecondsOf(vision) - before)) / SECONDS).toFixed(1)}% of a core`
  )
  await electron.close()
}

export async function benchLive(): Promise<void> {
  await stillToScreen()
  await briefRests()
  await stillTable()
}
