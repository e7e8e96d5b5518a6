import { execFileSync } from 'node:child_process'
import type { Page } from '@playwright/test'
import { hasFfmpeg } from '../testing/files'
import { button, DEMO, expect, live, newGame, only, photo, REAL_TIME, test } from './app'

function filtered(source: string, filter: string, name: string) {
  test.skip(!hasFfmpeg, 'needs ffmpeg')
  const made = test.info().outputPath(name)
  execFileSync('ffmpeg', ['-v', 'error', '-i', source, '-vf', filter, '-q:v', '2', made])
  return made
}

/** The demo's first throw, which is worth 150, with the bare table before it and the dice at rest after it. */
const oneThrow = (bareSeconds: number) =>
  filtered(
    DEMO,
    `trim=end=4.4,fps=15,tpad=start_mode=clone:start_duration=${bareSeconds}:stop_mode=clone:stop_duration=20`,
    `throw-after-${bareSeconds}.mp4`
  )

/** The app's video element is on no page, so this finds it as it starts to play. */
async function watchForDozing(page: Page) {
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      if (this.srcObject) window.video = this
      return play.call(this)
    }
  })
  return () => page.evaluate(() => window.video?.srcObject === null)
}

test('a camera dozes over a still table, and the throw that ends it is scored', REAL_TIME, async ({ launch }) => {
  const { page } = await launch({ camera: oneThrow(6) })
  const isDozing = await watchForDozing(page)
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
  await expect.poll(isDozing).toBe(true)
  await expect(page.locator('[data-step]')).toHaveAttribute('data-step', '0')
  await expect(page.getByLabel('Points at risk')).toHaveText('150')
  await expect(page.getByRole('region', { name: 'Question' })).toHaveCount(0)
})

test('a camera whose frames stop while it dozes says so', async ({ launch }) => {
  const { page } = await launch({ camera: photo('greed') })
  const isDozing = await watchForDozing(page)
  await page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const [track] = (await open(wanted)).getVideoTracks()
      const relay = new MediaStreamTrackGenerator({ kind: 'video' })
      const gate = new TransformStream({ transform: (frame, out) => (window.cut ? frame.close() : out.enqueue(frame)) })
      new MediaStreamTrackProcessor({ track }).readable
        .pipeThrough(gate)
        .pipeTo(relay.writable)
        .catch(() => track.stop())
      // Some cameras stop with no sign but the lack of frames.
      Object.defineProperty(relay, 'muted', { value: false })
      return new MediaStream([relay])
    }
  })
  await button(page, 'Read a roll').click()
  await expect(page.getByLabel('Value of the roll')).toHaveText('250')
  await expect.poll(isDozing).toBe(true)
  await page.evaluate(() => (window.cut = true))
  await expect(live(page).getByRole('alert')).toContainText('The camera sends no picture')
})

test('a throw in Camera set-up during a game scores nothing', REAL_TIME, async ({ launch }) => {
  only('electron')
  const { page } = await launch({ camera: oneThrow(2) })
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
  await button(page, 'Camera').click()
  await expect(page.getByRole('status')).toContainText('6 pieces read clearly')
  await button(page, 'Done').click()
  await expect(page.locator('[data-step]')).toHaveAttribute('data-step', '0')
})

test('a tall camera gives its whole picture', async ({ launch }) => {
  const { page } = await launch({ camera: filtered(photo('greed'), 'scale=1080:-2,pad=1080:1920', 'tall.jpg') })
  await button(page, 'Read a roll').click()
  await expect(page.getByLabel('Value of the roll')).toHaveText('250')
  const { width, height } = (await page.locator('canvas').boundingBox())!
  expect(width / height).toBeCloseTo(1080 / 1920, 1)
})

test('after one grab that never ends, the table is still read and grabbing is tried again', async ({ launch }) => {
  const { page } = await launch({ camera: photo('greed') })
  await page.evaluate(() => {
    const { grabFrame } = ImageCapture.prototype
    window.grabs = 0
    ImageCapture.prototype.grabFrame = function () {
      return window.grabs++ ? grabFrame.call(this) : new Promise(() => undefined)
    }
  })
  await button(page, 'Read a roll').click()
  await expect(page.getByLabel('Value of the roll')).toHaveText('250')
  await expect.poll(() => page.evaluate(() => window.grabs)).toBeGreaterThan(2)
})
