import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { Locator, Page } from '@playwright/test'
import { DEMO, hasFfmpeg, scratch } from '../testing/files'
import { button, expect, expectScores, listen, newGame, only, press, screenshot, startServer, test } from './app'

const stepOf = async (page: Page) => Number(await page.locator('[data-step]').getAttribute('data-step'))

const BETWEEN_TAPS_MS = 180

/** Two taps on one spot must make `steps` steps, as one tap would. The second can reach the page `heldUpMs` late. */
async function tapTwice(control: Locator, steps?: number, heldUpMs = 0) {
  const page = control.page()
  await control.click({ trial: true })
  const [{ x, y, width, height }, before] = [await control.boundingBox(), steps === undefined ? 0 : await stepOf(page)]
  const [input, began] = [await page.context().newCDPSession(page), Date.now()]
  // Each bears the time at which it was made, as a real one does, so that a busy machine cannot stretch the gap.
  async function tap(time: number) {
    const click = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp: time / 1000 }
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { type, ...click })
  }
  await tap(began)
  await setTimeout(Math.max(0, began + BETWEEN_TAPS_MS - Date.now()) + heldUpMs)
  await tap(began + BETWEEN_TAPS_MS)
  await input.detach()
  await setTimeout(120)
  if (steps !== undefined) await expect.poll(() => stepOf(page), `${control}`).toBe(before + steps)
}

test('a double tap on any control of a dice game is one action, and the caller carries the game', async ({
  launch
}) => {
  only('chromium')
  const { page } = await launch()
  const said = await listen(page)
  const twice = (name: string | RegExp, steps?: number) => tapTwice(button(page, name).last(), steps)
  await twice('Play Farkle')
  await page.getByLabel('Player 1', { exact: true }).fill('Ann')
  await page.keyboard.press('Enter')
  await page.keyboard.type('Ben')
  await tapTwice(page.getByLabel('Watch with the camera'))
  await tapTwice(page.getByLabel('Roll off'))
  await twice('Give starting scores')
  await page.getByLabel('Starting score of player 2').fill('300')
  await page.getByLabel('Play to').fill('2000')
  await page.getByText('House rules').click()
  await page.getByLabel('Piggyback').check()
  await page.getByLabel('Needed on each later turn').fill('75')
  await page.getByText('House rules').click()
  await button(page, 'Start the game').click()
  await expect(page.getByRole('alert')).toContainText('Needed on each later turn:')
  await page.getByLabel('Needed on each later turn').fill('100')
  await page.getByLabel('Name for these rules').fill('Sunday')
  await twice('Save these rules')
  await twice('PlayMonster scoring')
  await expect(button(page, 'Sunday')).toHaveAttribute('aria-pressed', 'true')
  await screenshot(page, 'our-rules')
  await twice('Start the game')
  await expectScores(page, { Ann: 0, Ben: 300 })

  const entry = page.getByRole('region', { name: 'Play by hand' })
  await tapTwice(entry.getByRole('button', { name: '6', exact: true }), 0)
  await page.keyboard.type('612')
  await tapTwice(entry.getByRole('button', { name: '3', exact: true }), 1)
  await twice('Keep 6, 6, 6 for 600', 1)
  await press(page, '123')
  await tapTwice(page.getByRole('group', { name: 'The roll' }).getByRole('button', { name: '3' }), 0)
  await tapTwice(page.getByRole('dialog').getByRole('button', { name: '5', exact: true }), 1)
  await twice('Undo', 1)
  await twice('Redo', 1)
  await tapTwice(button(page, 'Undo'), 1, 800)
  await twice('Redo', 1)
  await twice('Bank 750', 1)
  await twice(/^Take over 750/, 1)
  await press(page, '2', '123456', '1', '122346')
  await twice("That was the next player's", 1)
  await expectScores(page, { Ann: 2250, Ben: 300 })
  await twice('Players', 0)
  await twice("Adjust Ben's score", 0)
  await page.keyboard.type('50')
  await twice('Take away', 1)
  await tapTwice(page.getByRole('group', { name: 'Ann' }).getByRole('button', { name: 'Leave' }), 0)
  await expect(page.getByRole('dialog').last()).toContainText('the score of 2,250 stands')
  await tapTwice(page.getByRole('dialog', { name: 'Leave?' }).getByRole('button', { name: 'Leave' }), 1)
  await twice(/^Close/, 0)
  await twice('Camera on', 0)
  await twice('Camera off', 0)
  await twice('Scoreboard', 0)
  await expect(button(page, 'Scoreboard')).toHaveAttribute('aria-pressed', 'true')
  await twice('Scoreboard', 0)
  await twice('Type points', 0)
  await button(page, '4').last().click()
  await button(page, '50').click()
  await screenshot(page, 'keypad')
  await twice('Bank 450', 1)
  await expect(page.getByRole('heading', { name: 'Ann wins' })).toBeVisible()
  for (const words of [
    'three sixes and a one, for 700. Ann has 700 at risk, with 2 dice left.',
    'Ann banks 750. Ann has 750. Ben to throw. Or take over 750, with 1 die.',
    'Farkle! Ben loses 750.',
    'Corrected. Ann has 2,250. Ben has 300.',
    'Ben banks 450. Ben has 700. Ann wins with 2,250!'
  ])
    expect(await said()).toContain(words)

  // The buttons move up when the chart comes.
  await expect(page.getByRole('img', { name: 'Scores through the game' })).toBeVisible()
  await twice('Rematch')
  await expect(entry).toBeVisible()
  await press(page, '666234')
  await button(page, 'Undo').focus()
  await press(page, '1', '123', '1', '\n', ' ')
  await expectScores(page, { Ben: 700, Ann: 0 })
  await button(page, 'Rules').click()
  await expect(page.getByText('After that each must be worth 100')).toBeVisible()
  await button(page, 'History').click()
  await button(page, 'Open').last().click()
  const noted = await page.locator('code').innerText()
  await page.keyboard.press('u')
  await expect(page.getByRole('dialog')).toContainText('The game is no longer over')
  await twice('Undo it')
  await button(page, 'Check a fingerprint').click()
  await page.getByLabel('The fingerprint that you noted').fill(noted)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('That was this game until')
  await page.keyboard.press('Escape')
  await button(page, 'Croupier').click()
  await expect(button(page, 'Resume')).toHaveCount(2)
  await button(page, 'Play Farkle').click()
  await expect(button(page, 'Sunday')).toHaveAttribute('aria-pressed', 'true')
})

test('a double tap on any control of Diddly-Squat is one action, and a ruling asks for a call again', async ({
  launch
}) => {
  only('chromium')
  const { page } = await launch()
  const twice = (name: string | RegExp, steps?: number) => tapTwice(button(page, name).last(), steps)
  await newGame(page, 'Diddly-Squat', ['Ann', 'Ben', 'Cy', 'Di'])
  await twice('yellow 3', 0)
  await twice('yellow 30', 1)
  await twice('4', 1)
  await twice('Raise 1', 1)
  await twice('Ben passes', 1)
  await twice('Cy follows', 1)
  await twice('Di passes', 1)
  await twice('blue 12', 1)
  await twice('blue 25', 1)
  await twice('0', 1)
  await twice('1', 1)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ann takes 6 chips')
  await press(page, 'c5 7\n', '2', '2')
  await twice('Everyone follows', 1)
  await twice('Check a roll')
  await button(page, /^Ann shows 12/).click()
  await twice('Rule on blue 12')
  await twice('blue 35')
  await expect(page.getByRole('dialog')).toContainText('What does Ann call with the 35?')
  await screenshot(page, 'call-again')
  await twice('9')
  await twice('Confirm')
  await button(page, 'Back to Diddly-Squat').click()
  await expectScores(page, { Ann: 10, Ben: 11, Cy: 16, Di: 11 })

  await newGame(page, 'Diddly-Squat', ['Ann', 'Ben'], { prepare: () => page.getByLabel('Build.').check() })
  await press(page, 'c3 30\n', '4', '0', 'c12\n', '25\n')
  const tiles = page.getByRole('region', { name: 'Play by hand' })
  for (const name of ['4', '×', 'yellow 3', '−', 'blue 12'])
    await tapTwice(tiles.getByRole('button', { name, exact: true }), 0)
  await expect(page.getByLabel('Your equation')).toHaveText('4 × 3 − 12')
  await screenshot(page, 'tiles')
  await twice('Call it', 1)
  await press(page, '1+(2+4)\n')
  await expect(page.getByRole('region', { name: 'Showdown' })).toContainText('25 + (3 + 4)')
})

test('while serve is down nothing looks saved, and the same screen comes back', async ({ launch }) => {
  only('chromium')
  const { page, pid, data } = await launch()
  await newGame(page, 'Greed', ['Ann', 'Ben'])
  await press(page, 'sssdre')
  await button(page, 'Settings').click()
  process.kill(pid, 'SIGKILL')
  await expect(page.getByRole('alert')).toContainText('has stopped running')
  await page.getByLabel('Coach').click()
  await expect(page.getByRole('alert').last()).toContainText('so that was not done')
  await expect(page.getByLabel('Coach')).not.toBeChecked()
  await button(page, 'Back to Greed').click()
  const { server } = await startServer(data, new URL(page.url()).port)
  try {
    await expect(page.getByText('this page will carry on')).toHaveCount(0)
    await press(page, ' ')
    await expectScores(page, { Ann: 700, Ben: 0 })
  } finally {
    if (server.kill()) await once(server, 'close')
  }
})

test('a video is refereed into the timeline, with no kept die added to a throw', async ({ launch }) => {
  only('electron')
  const { page } = await launch()
  test.skip(!hasFfmpeg, 'needs ffmpeg, to cut the clip')
  const clip = join(scratch(), 'dispute.webm')
  execFileSync('ffmpeg', ['-v', 'error', '-i', DEMO, '-t', '11', '-c', 'copy', clip])
  await button(page, 'Read a roll').click()
  await page
    .getByLabel('Open a video')
    .setInputFiles({ name: 'notes.mp4', mimeType: 'video/mp4', buffer: Buffer.from('no video') })
  await button(page, 'Referee the video').click()
  await expect(page.getByRole('alert')).toContainText('notes.mp4: This video cannot be read')
  await button(page, 'Read a roll').click()
  await page.getByLabel('Open a video').setInputFiles(clip)
  await page.getByText('House rules').click()
  await page.getByRole('spinbutton', { name: 'each D' }).fill('200')
  await button(page, 'Referee the video').click()
  await expect(page.getByLabel('Refereed so far')).toBeVisible()
  await expect(page.getByText('Refereed to the end')).toBeVisible({ timeout: 100_000 })
  const steps = page.getByRole('list', { name: 'Steps, newest first' }).getByRole('button')
  await expect(steps).toHaveText([/Greed-out for Player 1/, /Player 1 throws 250/])
  await expect(steps.first().getByRole('img')).toHaveCount(4)
  const place = () => page.locator('video').evaluate((video) => video.currentTime)
  const atLast = await place()
  await steps.last().click()
  await expect.poll(place).toBeLessThan(atLast)
  await expect(page.getByRole('img', { name: 'The table' })).toBeVisible()
  await screenshot(page, 'video')
})
