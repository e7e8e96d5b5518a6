import { fixture } from '../testing/files'
import { button, DEMO, expect, expectScores, facesIn, newGame, only, press, REAL_TIME, screenshot, test } from './app'

test('a game of Greed is refereed to its winner, and a roll of it is then disputed', REAL_TIME, async ({ launch }) => {
  only('electron')
  const { page, electron } = await launch({ camera: DEMO })
  await newGame(page, 'Greed', ['Ann', 'Ben'], { camera: true, prepare: () => page.getByLabel('Play to').fill('1000') })
  const turn = page.getByRole('region', { name: 'This turn' })

  await expect(page.getByLabel('Points at risk')).toHaveText('150')
  expect(await facesIn(page, 'The roll')()).toEqual(['$', 'D, scores', 'G, scores', 'R', 'R', 'green E'])
  await expect(turn.getByRole('alert')).toHaveText('Greed-out! Ann loses 150')
  await screenshot(page, 'bust')
  await expect(page.getByLabel('Points at risk')).toHaveText('700')
  await expectScores(page, { Ann: 0, Ben: 700 })
  await expect(page.getByLabel('Points at risk')).toHaveText('550')
  await screenshot(page, 'greed')

  // Rolls are scored while nobody can see the window.
  await electron!.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.hide())
  await expectScores(page, { Ann: 550, Ben: 1300 })
  await electron!.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.show())
  await expect(turn).toContainText('more than 750 takes the lead')
  await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Question' })).toHaveCount(0)
  await screenshot(page, 'winner')

  await button(page, 'Check a roll').click()
  await button(page, /^Ben throws 700/).click()
  const step = page.getByRole('region', { name: 'This step' })
  await expect(step.getByRole('img', { name: 'The table' })).toHaveJSProperty('naturalWidth', 1280)
  await expect(step).toContainText('$, $, $: three $s scores 600')
  await button(page, 'Look again').click()
  await expect(step).toContainText('A closer look agrees.')
  await screenshot(page, 'dispute')
  await step.getByLabel('Frame by frame').fill('3')
  await expect(step).toContainText('s before rest')
  await expect(step.getByRole('img', { name: 'The table' })).toHaveJSProperty('naturalWidth', 480)

  await button(page, 'Rule on D').click()
  await page.keyboard.press('g')
  const ruling = page.getByRole('dialog', { name: 'What this ruling changes' })
  await expect(ruling).toContainText('Ben: 1,300 becomes 1,250')
  await ruling.getByLabel('Note for the record').fill('It was a <b>G</b>')
  await screenshot(page, 'ruling')
  await button(page, 'Confirm').click()
  await expect(step).toContainText('It was a <b>G</b>')
  await expect(step).toContainText('First recorded:')
  await button(page, 'Back to Greed').click()
  await expectScores(page, { Ann: 550, Ben: 1250 })
})

test('a raised round of Diddly-Squat needs no tap', REAL_TIME, async ({ launch }) => {
  only('electron')
  const { page } = await launch({ camera: fixture('films/diddly-squat-4/game.mp4') })
  const prepare = async () => {
    await page.getByLabel('Chips in the box').fill('36')
    await page.getByLabel('Speak.').check()
  }
  await newGame(page, 'Diddly-Squat', ['Ann', 'Ben', 'Cy'], { camera: true, prepare })
  await expect(page.getByLabel('Pot', { exact: true })).toHaveText('5')
  await screenshot(page, 'betting')
  await expectScores(page, { Ann: 16, Ben: 10, Cy: 10 })
  await screenshot(page, 'no-taps')
  await expect(page.getByRole('region', { name: 'Question' })).toHaveCount(0)
})

test('the demo plays with no camera, and leaves no game behind', REAL_TIME, async ({ launch }) => {
  const { page } = await launch()
  await button(page, 'Watch the demo').click()
  await expect(page.getByLabel('Points at risk')).toHaveText('150')
  await screenshot(page, 'demo')
  await expect(page.getByRole('alert')).toContainText('Greed-out!')
  await button(page, 'Check a roll').click()
  await button(page, 'Back to Greed').click()
  // Had the recording started again, the next roll would be the first one, worth 150.
  await expect(page.getByLabel('Points at risk')).toHaveText('700')
  await button(page, 'History').click()
  await expect(page.getByText('0 games')).toBeVisible()
})

test(
  'Diddly-Squat is read over three rounds: a re-roll, a pass, a split pot with a remainder and a short pot',
  REAL_TIME,
  async ({ launch }) => {
    only('electron')
    const { page } = await launch({ camera: fixture('clips/diddly-squat.mp4') })
    const prepare = async () => {
      await page.getByLabel('Chips in the box').fill('30')
      await page.getByLabel('Speak.').check()
    }
    await newGame(page, 'Diddly-Squat', ['Ann', 'Ben', 'Cy'], { camera: true, prepare })
    const round = page.getByRole('region', { name: 'This round' })
    const seatIsMasked = () =>
      page.locator('canvas').evaluate(
        (canvas: HTMLCanvasElement) =>
          canvas
            .getContext('2d')!
            .getImageData(canvas.width / 10, canvas.height / 4, 1, 1)
            .data.join() === '16,24,26,255'
      )

    await expect(round).toContainText('Roll again: 3 is a table-card')
    await expect(round.getByRole('img', { name: 'yellow 30' })).toBeVisible()
    await expect(round).toContainText('Raise by')
    await expect(round).not.toContainText('expected')
    expect(await seatIsMasked()).toBe(true)
    await press(page, '1', 'f', 'p')
    await expect.poll(seatIsMasked).toBe(false)
    await expect(round).toContainText('Ann and Ben each take 2 chips, and 1 stays in the pot')
    await expect(round).toContainText('4 × 3 − 12')
    await expectScores(page, { Ann: 10, Ben: 10, Cy: 9 })
    await screenshot(page, 'showdown')

    await expect(round).toContainText('3 on the table, 4 expected')
    await expect(round).toContainText('Raise by')
    await screenshot(page, 'short-pot')
    await expect(page.getByLabel('Pot', { exact: true })).toHaveText('4')
    await press(page, '0')
    await expect(round).toContainText('Ann takes 4 chips')

    await expect(round).toContainText('Raise by')
    await press(page, '0')
    await expect(round).toContainText('Cy takes 3 chips')
    await expectScores(page, { Ann: 12, Ben: 8, Cy: 10 })

    await button(page, "Cy's 28: correct it").click()
    await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click()
    await expectScores(page, { Ann: 12, Ben: 11, Cy: 7 })
  }
)
