import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { croupier, scratch } from '../testing/files'
import { button, expect, expectScores, facesIn, newGame, only, photo, press, screenshot, test } from './app'

test('Farkle by keyboard: a roll-off, the coach, a refusal, a join, a correction, and undo across the end', async ({
  launch
}) => {
  const { page } = await launch()
  await button(page, 'Settings').click()
  await page.getByLabel('Coach').check()
  const prepare = async () => {
    await page.getByLabel('Play to').fill('1000')
    await page.getByLabel('Roll off').check()
  }
  await newGame(page, 'Farkle', ['Ann', 'Ben'], { prepare })
  await press(page, '522346', '122346')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ben')

  await press(page, '152234')
  await expect(page.getByRole('note')).toContainText('keep 1. Throwing 5 dice busts 7.7% of the time')
  await expect(page.getByRole('region', { name: 'Play by hand' })).toContainText(
    'A first score needs 500 and Ben has 150'
  )
  await expect(button(page, /^Bank/)).toHaveCount(0)
  await screenshot(page, 'by-hand')
  await press(page, '1', '2346')
  await expect(page.getByRole('alert')).toContainText('Farkle!')

  await page.getByRole('group', { name: 'The roll' }).getByRole('button', { name: '6' }).click()
  await press(page, '1')
  await expect(page.getByLabel('Points at risk')).toHaveText('250')
  await press(page, 'u')

  await page.keyboard.press('p')
  await page.getByLabel('New player').fill('Cy')
  await page.keyboard.press('Enter')
  await expectScores(page, { Ann: 0, Ben: 0, Cy: 0 })
  await page.keyboard.press('Escape')
  await expect.poll(facesIn(page, 'The roll')).toEqual(['2', '3', '4', '6'])
  await press(page, '444426', ' ', '223346', '223346')
  await expect(page.getByRole('heading', { name: 'Ann wins' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Farkle! Cy scores nothing')
  await press(page, 'u', 'u', 'u')
  await expectScores(page, { Ann: 0, Ben: 0, Cy: 0 })
  await press(page, 'y', 'y', 'y')
  await expectScores(page, { Ann: 1000, Ben: 0, Cy: 0 })
  await button(page, 'Rematch').click()
  await expectScores(page, { Ben: 0, Cy: 0, Ann: 0 })
})

test('Diddly-Squat by hand scores what is called, and only then shows what was possible', async ({ launch }) => {
  const { page } = await launch()
  await newGame(page, 'Diddly-Squat', ['Ann', 'Ben'], { prepare: () => page.getByLabel('Chips in the box').fill('5') })
  await screenshot(page, 'squat-deal')
  await button(page, 'yellow 3').click()
  await button(page, 'yellow 30').click()
  await expect(page.getByText('Roll the die')).toBeVisible()
  await press(page, '4', '1', 'f', 'c12\n')
  await button(page, 'blue 25').click()
  await expect(page.getByText('Ann, what does your 12 make?')).toBeVisible()
  await page.keyboard.type('c30/4-12\n')
  await expect(page.getByRole('alert')).toContainText('has a division that is not exact')
  await page.getByLabel('Equation or result').fill('12 - 4 - 3')
  await press(page, '\n')
  await page.keyboard.press('0')
  await expect(page.getByRole('alert')).toContainText('0 cannot be made')
  await expect(page.getByText('4 × 3')).toHaveCount(0)
  await screenshot(page, 'squat-call')
  await press(page, '1')
  await expect(page.getByRole('region', { name: 'Showdown' })).toContainText('best: 4 × 3 − 12 makes 0')
  await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible()
  await expectScores(page, { Ann: 0, Ben: 4 })
  await screenshot(page, 'squat-over')
})

test('after a crash the game resumes at the same roll, and a ruling that breaks later play offers choices', async ({
  launch
}) => {
  const first = await launch()
  await newGame(first.page, 'Greed', ['Ann', '<img src=x>'])
  await press(first.page, 'sssdre', ' ', 'rrrgeb', '1', 'de')
  process.kill(first.pid, 'SIGKILL')
  await first.close().catch(() => undefined)

  const { page } = await launch({ data: first.data })
  await button(page, 'Resume').click()
  await expect(page.getByLabel('Points at risk')).toHaveText('550')
  await expect.poll(facesIn(page, 'The roll')).toEqual(['D, scores', 'green E'])
  await press(page, ' ')
  await button(page, 'Check a roll').click()
  await button(page, /^Ann throws 700/).click()
  await button(page, 'Rule on $').first().click()
  await page.keyboard.press('r')
  await expect(page.getByRole('dialog')).toContainText('Later play no longer fits')
  await screenshot(page, 'conflict')
  await button(page, 'Keep the later play that still fits').click()
  await button(page, 'Back to Greed').click()
  await expectScores(page, { Ann: 0, '<img src=x>': 550 })
})

test('a game is saved, verified, imported on another computer and deleted', async ({ launch }) => {
  const { page, electron } = await launch()
  await newGame(page, 'Greed', ['Zoë', '=1+1'])
  await press(page, 'sssdre', ' ')
  await button(page, 'Check a roll').click()
  const file = join(scratch(), 'game.croupier')
  if (electron)
    await electron.evaluate(
      ({ session }, path) => void session.defaultSession.once('will-download', (_, item) => item.setSavePath(path)),
      file
    )
  else page.once('download', (download) => download.saveAs(file))
  await button(page, 'Game file').click()
  const fingerprint = await page.locator('code').innerText()
  await expect
    .poll(() => croupier(['verify', file, '--json']).json[0])
    .toMatchObject({ fingerprint, scores: { Zoë: 700, '=1+1': 0 } })

  const other = (await launch()).page
  await button(other, 'History').click()
  const forged = join(scratch(), 'forged.croupier')
  writeFileSync(forged, readFileSync(file, 'utf8').replace('"R","Eg"', '"D","Eg"'))
  await other.getByLabel('Import a game').setInputFiles(forged)
  await expect(other.getByRole('alert')).toHaveText('forged.croupier: Event 1 (line 2) has been altered.')
  await other.getByLabel('Import a game').setInputFiles(file)
  await expect(other.locator('code')).toHaveText(fingerprint)
  await button(other, 'History').click()
  await expect(other.getByRole('row', { name: /Zoë/ })).toContainText('700')
  await screenshot(other, 'history')
  await button(other, 'Delete').click()
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(other.getByText('0 games')).toBeVisible()
})

test('a second copy says that the data is in use, and still plays', async ({ launch }) => {
  only('chromium')
  const { page } = await launch({ data: (await launch()).data })
  await expect(page.getByRole('alert')).toContainText('Another copy of Croupier is using it')
  await newGame(page, 'Greed', ['Ann'])
  await press(page, 'sssdre', ' ')
  await expectScores(page, { Ann: 700 })
})

test('a dropped photo gets a verdict, and a set is taught and forgotten', async ({ launch }) => {
  const { page } = await launch()
  const drop = (name: string, bytes: Buffer) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name))
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
      },
      [name, bytes.toString('base64')]
    )
  const unusual = readFileSync(photo('unusual-typeface-0'))
  await drop('half.jpg', unusual.subarray(0, 9000))
  await expect(page.getByRole('alert')).toContainText('half.jpg: This JPEG file is cut short')
  await drop('roll', unusual)
  await expect(page.getByLabel('Value of the roll')).not.toHaveText('1,000')
  await screenshot(page, 'photo')

  await button(page, 'Croupier').click()
  await button(page, 'Teach it my set').click()
  await page.getByLabel('Name of the set').fill('Gothic')
  await button(page, 'Begin').click()
  const learnt = page.getByRole('region', { name: 'Learnt so far' }).locator('figure')
  const insist = button(page, 'It is right: learn it')
  const shown = (step: number) => drop('die', readFileSync(photo(`teach-typeface-${step}`)))
  await shown(0)
  await shown(0)
  await expect(page.getByRole('alert').filter({ has: insist })).toContainText(
    'This step is for G, and that looks like $'
  )
  await screenshot(page, 'lesson')
  await button(page, 'Back').click()
  await expect(learnt).toHaveCount(0)
  for (let step = 0; step < 6; step++) {
    await shown(step)
    await expect(learnt.nth(step).or(insist)).toBeVisible()
    if (await insist.isVisible()) await insist.click()
    await expect(learnt).toHaveCount(step + 1)
  }
  await button(page, 'Done').click()
  await screenshot(page, 'sets')
  await drop('roll', unusual)
  await expect(page.getByLabel('Value of the roll')).toHaveText('1,000')

  await button(page, 'Croupier').click()
  await button(page, 'Teach it my set').click()
  await button(page, 'Forget').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click()
  await expect(page.getByText('Gothic')).toHaveCount(0)
  await drop('roll', unusual)
  await expect(page.getByLabel('Value of the roll')).not.toHaveText('1,000')
})

test('the scoreboard fills the screen, and keys still play', async ({ launch }) => {
  const { page, electron } = await launch()
  await newGame(page, 'Greed', ['Ann', 'Ben'])
  const isFull = () =>
    electron?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isFullScreen()) ??
    page.evaluate(() => Boolean(document.fullscreenElement))
  await button(page, 'Scoreboard').click()
  await expect.poll(isFull).toBe(true)
  await press(page, 'sssdre', ' ')
  await expectScores(page, { Ann: 700, Ben: 0 })
  await page.keyboard.press('v')
  await expect.poll(isFull).toBe(false)
})

test('a long score sheet stays where it was scrolled to, until the turn passes', async ({ launch }) => {
  only('chromium')
  const { page } = await launch({ camera: photo('greed') })
  await page.setViewportSize({ width: 1280, height: 600 })
  await newGame(
    page,
    'Farkle',
    [...'ABCDEFGHIJKL'].map((letter) => `Wilhelmina Featherstonehaugh ${letter}`),
    { camera: true }
  )
  const sheet = page.getByRole('region', { name: 'Score sheet' })
  const scrolled = () => sheet.evaluate(({ scrollTop }) => scrollTop)
  await sheet.evaluate((panel) => panel.scrollTo({ top: 40 }))
  await press(page, '444426')
  expect(await scrolled()).toBe(40)
  await press(page, ' ')
  await expect.poll(scrolled).toBe(0)
})
