import { execFileSync } from 'node:child_process'
import type { Page } from '@playwright/test'
import { hasFfmpeg } from '../testing/files'
import { button, expect, facesIn, listen, live, newGame, only, photo, press, REAL_TIME, screenshot, test } from './app'

const ROLL = ['$', 'D, scores', 'D, scores', 'G, scores', 'R', 'green E']

/** Records each camera track that the page opens. */
const watchTracks = (page: Page) =>
  page.evaluate(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    const tracks: MediaStreamTrack[] = (window.tracks = [])
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted)
      tracks.push(...stream.getTracks())
      return stream
    }
  })

test('with no camera it says so, and the game goes on by hand', async ({ launch }) => {
  const { page } = await launch()
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
  await expect(live(page).getByRole('alert')).toContainText('No camera found')
  await press(page, 'sssdre')
  await expect(page.getByLabel('Points at risk')).toHaveText('700')
  await screenshot(page, 'no-camera')
})

test('a denied camera gets advice, and works once it is allowed', async ({ launch }) => {
  const { page, electron } = await launch({ camera: photo('greed'), denied: true })
  await button(page, 'Read a roll').click()
  await expect(live(page).getByRole('alert')).toContainText('The camera is not allowed')
  if (electron)
    await electron.evaluate(({ session }) =>
      session.defaultSession.setPermissionRequestHandler((_, __, grant) => grant(true))
    )
  else await page.context().grantPermissions(['camera'])
  await button(page, 'Try again').click()
  await expect(page.getByLabel('Value of the roll')).toHaveText('250')
  expect(await facesIn(page, 'Pieces read')()).toEqual(ROLL)
  await screenshot(page, 'read')
})

test('an unplugged camera, a silent one and a killed vision process each say so, and recover with no double roll', async ({
  launch
}) => {
  test.skip(process.platform === 'win32', 'finds the vision process with pgrep')
  const { page, electron, pid } = await launch({ camera: photo('greed') })
  await watchTracks(page)
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
  await expect(live(page)).toContainText('Read')
  await press(page, 'sgrdde')
  const recovered = async () => {
    await expect(live(page).locator('[data-status=Read]')).toBeVisible()
    await expect(page.locator('[data-step]')).toHaveAttribute('data-step', '1')
  }

  // A fake camera has no plug, so this does what the browser does when a real one is pulled.
  await page.evaluate(() => {
    navigator.mediaDevices.enumerateDevices = async () => []
    window.tracks.at(-1).stop()
    window.tracks.at(-1).dispatchEvent(new Event('ended'))
  })
  await expect(live(page).getByRole('alert')).toContainText('The camera was unplugged')
  await page.evaluate(() => delete navigator.mediaDevices.enumerateDevices)
  await recovered()

  await page.evaluate(() => Object.defineProperty(window.tracks.at(-1), 'muted', { value: true }))
  await expect(live(page).getByRole('alert')).toContainText('The camera sends no picture')
  await recovered()

  const vision = electron
    ? await electron.evaluate(
        ({ app }) =>
          app.getAppMetrics().find(({ name, serviceName }) => /vision|node/i.test(`${name} ${serviceName}`))!.pid
      )
    : Number(execFileSync('pgrep', ['-P', String(pid)]))
  process.kill(vision, 'SIGKILL')
  await expect(live(page)).toContainText('The reader stopped, and is starting again')
  await recovered()
  await expect(page.getByLabel('Points at risk')).toHaveText('250')

  await button(page, 'History').click()
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.tracks.map((track) => track.readyState))]))
    .toEqual(['ended'])
})

test('the scoreboard warns when the camera is lost, and aloud', async ({ launch }) => {
  const { page } = await launch({ camera: photo('greed') })
  const said = await listen(page)
  await watchTracks(page)
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
  await expect(live(page)).toContainText('Read')
  await page.keyboard.press('v')
  await page.evaluate(() => {
    navigator.mediaDevices.enumerateDevices = async () => []
    window.tracks.at(-1).stop()
    window.tracks.at(-1).dispatchEvent(new Event('ended'))
  })
  await expect(page.getByText('The camera was unplugged').filter({ visible: true })).toBeInViewport()
  await expect.poll(said).toContain('The camera was unplugged. Nothing is being scored.')
  await screenshot(page, 'scoreboard-warning')
})

test('ordinary dice that are read as Greed get one hint, and no question for each', async ({ launch }) => {
  const { page } = await launch({ camera: photo('pips-row') })
  await button(page, 'Read a roll').click()
  await expect(page.getByText('These look like ordinary dice. Play Farkle?')).toBeVisible()
  await screenshot(page, 'other-dice')
})

test(
  'under a notice that offers no answers, the keys for entering a roll stay shown',
  REAL_TIME,
  async ({ launch }) => {
    only('electron')
    test.skip(!hasFfmpeg, 'needs ffmpeg')
    const thrown = test.info().outputPath('ordinary-dice.mp4')
    const bareAtFirst = "scale=1280:-2,drawbox=color=gray:t=fill:enable='lt(t,8)',noise=alls=4:allf=t"
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-loop',
      '1',
      '-t',
      '12',
      '-i',
      photo('pips-row'),
      '-vf',
      bareAtFirst,
      '-preset',
      'ultrafast',
      thrown
    ])
    const { page } = await launch({ camera: thrown })
    await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true })
    await expect(page.getByRole('alert')).toContainText('These look like ordinary dice.')
    await expect(button(page, 'Type points').locator('kbd')).toBeVisible({ timeout: 1000 })
    await press(page, 'sssdre')
    await expect(page.getByLabel('Points at risk')).toHaveText('700')
  }
)

test('set-up flips a mirrored picture, crops to the play area, and remembers the camera', async ({ launch }) => {
  const mirrored = test.info().outputPath('mirrored.jpg')
  test.skip(!hasFfmpeg, 'needs ffmpeg')
  execFileSync('ffmpeg', ['-v', 'error', '-i', photo('greed'), '-vf', 'hflip', '-q:v', '2', mirrored])
  const first = await launch({ camera: mirrored })
  let { page } = first
  await button(page, 'Camera').click()
  await screenshot(page, 'placing')
  await button(page, 'The camera is in place').click()
  await expect(page.getByRole('combobox', { name: 'Camera' })).toContainText('mirrored.jpg')
  await expect(page.getByRole('status')).toContainText('The writing reads backwards')
  await screenshot(page, 'backwards')
  await button(page, 'Flip the picture').click()
  await expect(page.getByLabel('Flip left to right')).toBeChecked()
  await expect(page.getByRole('status')).toContainText('6 pieces read clearly')
  const picture = (await page.locator('canvas').boundingBox())!
  const leftmost = (await live(page).getByRole('img', { name: '$', exact: true }).boundingBox())!
  expect((leftmost.x - picture.x) / picture.width).toBeCloseTo(0.21, 1)

  await button(page, /^Play area, bottom left/).hover()
  await page.mouse.down()
  await page.mouse.move(picture.x + picture.width * 0.29, picture.y + picture.height * 0.95, { steps: 3 })
  await page.mouse.up()
  await expect(page.getByRole('status')).toContainText('5 pieces read clearly')
  await expect(button(page, 'Flip the picture')).toBeHidden()
  await screenshot(page, 'set-up')
  await button(page, 'Done').click()
  await expect(button(page, 'Watch the demo')).toBeVisible()
  await first.close()

  // A browser gives its cameras new ids for each profile, so in Chromium the remembered one is now stale.
  ;({ page } = await launch({ camera: mirrored, data: first.data }))
  await button(page, 'Read a roll').click()
  await expect.poll(facesIn(page, 'Pieces read')).toEqual(ROLL.slice(1))
})

test('a zone stays where it is drawn when the drag is cut short', async ({ launch }) => {
  const { page } = await launch({ camera: photo('greed') })
  await button(page, 'Camera').click()
  await button(page, 'The camera is in place').click()
  await expect(page.getByRole('status')).toContainText('6 pieces read clearly')
  const picture = (await page.locator('canvas').boundingBox())!
  const corner = button(page, /^Play area, bottom left/)
  await corner.hover()
  await page.mouse.down()
  await page.mouse.move(picture.x + picture.width * 0.29, picture.y + picture.height * 0.95, { steps: 3 })
  // As when another window comes to the front. A mouse is always pointer 1.
  await corner.evaluate((handle) => handle.releasePointerCapture(1))
  await page.mouse.move(picture.x + picture.width * 0.6, picture.y + picture.height * 0.5)
  await page.mouse.up()
  await expect(page.getByRole('status')).toContainText('5 pieces read clearly')
})

test('the window is sandboxed, and is granted the camera alone', async ({ launch }) => {
  only('electron')
  const { page, electron } = await launch({ camera: photo('greed') })
  const preferences = await electron!.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.getLastWebPreferences()
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const granted = await page.evaluate(async () => {
    const media = (wanted) =>
      navigator.mediaDevices.getUserMedia(wanted).then(
        () => true,
        () => false
      )
    return {
      camera: await media({ video: true }),
      microphone: await media({ audio: true }),
      notifications: await Notification.requestPermission(),
      node: typeof require,
      newWindow: window.open('about:blank'),
      policy: (await fetch('/')).headers.get('content-security-policy')
    }
  })
  expect(granted).toMatchObject({
    camera: true,
    microphone: false,
    notifications: 'denied',
    node: 'undefined',
    newWindow: null
  })
  expect(granted.policy).toContain("default-src 'none'; script-src 'self';")
})
