import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { hasFfmpeg, scratch } from '../testing/files'
import { button, DEMO, expect, expectScores, live, newGame, only, photo, REAL_TIME, screenshot } from './app'
import { linkFor, test, turnPhonesOn } from './phones'

/** The demo's first four throws, for the fake camera. The third lies still for long enough to cut the link. */
function filmWithAPause() {
  const film = join(scratch(), 'pause.mjpeg')
  const filter = 'fps=30,loop=loop=120:size=1:start=351,tpad=stop_mode=clone:stop=120,setpts=N/30/TB'
  const input = ['-v', 'error', '-ss', '1.5', '-t', '15.2', '-i', DEMO]
  execFileSync('ffmpeg', [...input, '-vf', filter, '-pix_fmt', 'yuvj420p', '-q:v', '4', '-f', 'mjpeg', film])
  return film
}

test(
  'a film is refereed through a phone over TLS, whose link is cut and comes back',
  REAL_TIME,
  async ({ launch, phone }) => {
    test.skip(!hasFfmpeg, 'needs ffmpeg')
    const camera = filmWithAPause()
    const { page } = await launch()
    const links = await turnPhonesOn(page)
    await button(page, 'Use a phone as the camera').click()
    await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
    await expect(live(page)).toContainText('Waiting for the phone')

    expect(links.camera).toMatch(/^https:/)
    const lens = await phone(links.camera, { camera })
    await expect(page.getByLabel('Points at risk')).toHaveText('150')
    await expect(lens.getByRole('group', { name: 'What is read' }).getByRole('img')).toHaveCount(6)
    await expect(page.getByRole('region', { name: 'Phones' })).toContainText('Android phone as the camera')
    await screenshot(lens, 'phone-camera')
    await expect(page.getByRole('region', { name: 'This turn' }).getByRole('alert')).toContainText('Ann loses 150')
    await expect(page.getByLabel('Points at risk')).toHaveText('700')

    await lens.context().setOffline(true)
    await expect(lens.getByRole('alert')).toContainText('Out of touch with the computer')
    await live(page).getByText('The phone is out of touch').waitFor()
    await lens.context().setOffline(false)
    await expectScores(page, { Ann: 0, Ben: 700 })
    await expect(page.getByLabel('Points at risk')).toHaveText('450')
    await expect(page.getByRole('region', { name: 'Question' })).toHaveCount(0)
    await screenshot(page, 'through-a-phone')
    await button(page, 'Check a roll').click()
    const steps = page.getByRole('list', { name: 'Steps, newest first' }).getByRole('button')
    await expect(steps).toHaveText([/Ann throws 450/, /Ben throws 700/, /Greed-out for Ann/, /Ann throws 150/])
  }
)

test('a phone is set up, and carries on after a lock, a call and a turn, until it is replaced', async ({
  launch,
  phone
}) => {
  only('chromium')
  const { page } = await launch()
  await button(page, 'Camera').click()
  await screenshot(page, 'camera-choices')
  await expect(page.getByRole('main').getByRole('button').first()).toHaveText('Use a phone')
  await button(page, 'Use a phone').click()
  const link = await linkFor(page, 'camera')
  await screenshot(page, 'pairing')
  const lens = await phone(link, { camera: photo('greed') })
  await expect(page.getByText('6 pieces read clearly')).toBeVisible()
  await screenshot(page, 'phone-set-up')
  await button(page, 'Done').click()
  await button(page, 'Read a roll').click()
  await expect(live(page).locator('.mark')).toHaveCount(6)

  const pretend = (owner: string, name: string, value: boolean) =>
    lens.evaluate(`Object.defineProperty(${owner}, '${name}', { value: ${value}, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))`)
  for (const [owner, name, message] of [
    ['document', 'hidden', 'The phone is locked'],
    ['MediaStreamTrack.prototype', 'muted', 'A call or another app has taken it']
  ] as const) {
    await pretend(owner, name, true)
    await expect(live(page).getByRole('alert')).toContainText(message)
    await pretend(owner, name, false)
    await expect(live(page).locator('.mark')).toHaveCount(6)
  }
  await lens.setViewportSize({ width: 640, height: 360 })
  await expect(live(page).getByRole('alert')).toContainText('The phone was turned')
  await screenshot(page, 'phone-turned')
  await expect(live(page).locator('.mark')).toHaveCount(6)
  await screenshot(lens, 'phone-camera-turned')

  const second = await phone(link, { camera: photo('greed') })
  await expect(lens.getByRole('alert')).toHaveText('Another phone is the camera now.')
  await button(page, 'Phones').click()
  await expect(second.getByRole('status')).toContainText('not using this camera just now')
  await page.getByRole('region', { name: 'Phone camera' }).getByRole('button', { name: 'Revoke this code' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke this code' }).click()
  await expect(second.getByRole('alert')).toContainText('This code is no longer in use')
})

/** The fake camera has no torch, and a headless browser no screen to keep on. Both report what is asked of them. */
const WITH_TORCH_AND_SCREEN = `
  window.asked = { torch: undefined, locks: 0 }
  MediaStreamTrack.prototype.getCapabilities = () => ({ torch: true })
  MediaStreamTrack.prototype.applyConstraints = async ({ advanced }) => void (asked.torch = advanced[0].torch)
  navigator.wakeLock.request = async () => (asked.locks++, { release: () => asked.locks-- })`

test('a phone stays awake, dims until it is touched, and offers a torch if it has one', async ({ launch, phone }) => {
  only('chromium')
  const { page } = await launch()
  const lens = await phone((await turnPhonesOn(page)).camera, { camera: photo('greed') })
  await expect(lens.getByRole('status')).toContainText('Ready')
  await expect(button(lens, 'Torch')).toHaveCount(0)

  await lens.addInitScript(WITH_TORCH_AND_SCREEN)
  await lens.clock.install()
  await lens.reload()
  await button(lens, 'Torch').tap()
  await expect(button(lens, 'Torch')).toHaveAttribute('aria-pressed', 'true')
  await expect.poll(() => lens.evaluate('asked')).toEqual({ torch: true, locks: 1 })

  // A leap of the clock can time out a request, and that message lights the screen again.
  await expect(async () => {
    await lens.clock.fastForward(30_000)
    await expect(button(lens, 'Torch')).toHaveCSS('opacity', '0.25', { timeout: 1000 })
  }).toPass({ timeout: 15_000 })
  await lens.getByRole('main').tap({ position: { x: 5, y: 5 } })
  await expect(button(lens, 'Torch')).toHaveCSS('opacity', '1')
})
