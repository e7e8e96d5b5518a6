import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { fixture } from '../testing/files'
import { button, DEMO, expect, only, press, REAL_TIME, screenshot, test } from './app'
import { playersAt, tableCard } from './tournament-desk'

async function expectFitForPhone(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
}

async function fillScores(page: Page, scores: number[], label: string) {
  const dialog = page.getByRole('dialog')
  for (const [seat, score] of scores.entries()) await dialog.getByRole('spinbutton').nth(seat).fill(String(score))
  await button(page, label).click()
}

async function confirm(pad: Page, [keeper, other]: string[]) {
  await button(pad, keeper).click()
  await button(pad, `I am ${other}, and these are right`).click()
}

async function finalScores(pad: Page, players: string[], scores: number[]) {
  await button(pad, 'Just the final scores').click()
  await fillScores(pad, scores, 'These are the scores')
  await confirm(pad, players)
  await expect(pad.getByText('The director has this result')).toBeVisible()
}

test('two events in a row, with a director, a camera table and three phones', REAL_TIME, async ({ launch }) => {
  only('chromium')
  test.slow()
  const [{ page: director }, { page: camera }] = await Promise.all([launch(), launch({ camera: DEMO })])
  const errors: string[] = []
  const shown = (label: string) => director.getByLabel(label, { exact: true }).innerText()

  async function phoneAt(url: string): Promise<Page> {
    const context = await director
      .context()
      .browser()!
      .newContext({ viewport: { width: 360, height: 740 } })
    const page = await context.newPage()
    page.setDefaultTimeout(20_000)
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto(url)
    return page
  }

  async function create(name: string, format: string) {
    await button(director, 'Tournament').click()
    await director.getByLabel('Name of the event').fill(name)
    await director.getByLabel('Seats at a table').fill('2')
    await director.getByLabel('Rounds').fill('1')
    await button(director, format).click()
    await director.getByLabel('Minutes a round').fill('30')
    await director.getByLabel('Play to').fill('600')
    await button(director, 'Create the event').click()
    await director.locator('input[type=file]').setInputFiles(fixture('formats/players.xlsx'))
    await button(director, 'Enter 8 players').click()
    await button(director, 'Cards').click()
    await button(director, 'Start hosting for phones').click()
    await button(director, 'Network').click()
    await button(camera, 'Tournament').click()
    await camera.getByLabel('A name for this computer').fill('By the door')
    await camera.getByLabel('Join code').fill((await director.getByLabel('Join link').textContent())!)
    await button(camera, 'Join the event').click()
    await expect(director.getByRole('group', { name: 'By the door' })).toContainText('in touch')
  }

  async function startRound(which: string, tables: number): Promise<string[][]> {
    await button(director, 'Rounds').click()
    await button(director, `Seat the ${which} round`).click()
    await button(director, 'Start the round').click()
    await expect(director.getByText(`0 of ${tables} in`)).toBeVisible()
    return Promise.all(Array.from({ length: tables }, (_, index) => playersAt(director, index + 1)))
  }

  async function end(champion: string, audience: Page[]) {
    await button(director, 'End the event').click()
    await director.getByRole('dialog').getByRole('button', { name: 'End the event' }).click()
    await expect(button(director, 'Create the event')).toBeVisible()
    for (const page of audience) await expect(page.getByText(`${champion} is the champion`).first()).toBeVisible()
  }

  await create('Early doors', 'Swiss')
  const board = await phoneAt(await shown('Board'))
  await button(director, 'Cards').click()
  const links = await director.getByLabel('Link').allInnerTexts()
  const pads = await Promise.all(links.slice(1).map(phoneAt))
  const [byDice, byKeypad, bySlip] = pads
  await expect(director.getByText('A phone has it open')).toHaveCount(3)
  await screenshot(director, 'cards')
  await director.emulateMedia({ media: 'print' })
  await expect(director.getByRole('img', { name: /^QR code of table/ })).toHaveCount(4)
  await screenshot(director, 'cards-printed')
  await director.emulateMedia({ media: 'screen' })
  const early = await startRound('first', 4)

  await board.getByLabel('Find my table').fill(early[2][1].toLowerCase())
  await expect(board.getByRole('status')).toHaveText(`${early[2][1]}: Round 1, table 3`)
  await expect(board.getByRole('timer')).toHaveText(/^(30:00|29:\d\d)$/)
  await screenshot(board, 'board-phone')

  await button(camera, 'Play this table').click()
  await button(camera, 'The camera is in place').click()
  await button(camera, 'Start playing').click()
  await expect(camera.getByLabel('Points at risk')).toHaveText('150')
  await button(camera, 'Camera off').click()
  await expect(tableCard(director, 1)).toContainText(`${early[0][0]} to play, 150 at risk`)

  // Dice by tap, with a call, a photo and a ruling.
  const tap = async (...faces: string[]) => {
    for (const name of faces)
      await byDice.getByRole('region', { name: 'Play by hand' }).getByRole('button', { name }).first().click()
  }
  await tap('$', '$', '$', 'G', 'R', 'R')
  await expect(byDice.getByLabel('Points at risk')).toHaveText('650')
  await screenshot(byDice, 'pad-playing')
  await expectFitForPhone(byDice)
  await button(byDice, 'Call the director').click()
  await byDice.getByLabel('Photo').setInputFiles(fixture('photos/greed.jpg'))
  await expect(byDice.getByText('The director has been called')).toBeVisible()
  await button(director, 'Round 1, table 2: Calls the director').click()
  await expect(director.getByRole('region', { name: 'Reading' }).getByRole('heading')).toHaveText('250')
  await screenshot(director, 'pad-call')
  await button(director, 'Rule on its rolls').click()
  await button(director, 'Rule on G').click()
  await director.keyboard.press('d')
  await button(director, 'Confirm').click()
  await expect(byDice.getByLabel('Points at risk')).toHaveText('700')
  await button(byDice, 'Undo').click()
  await expect(byDice.getByRole('alert')).toContainText('only the director can change it')
  await button(byDice, /^Stick on 700/).click()
  await tap('$', '$', 'R', 'R', 'green E', 'black E')
  await button(director, 'Tournament').click()
  await expect(tableCard(director, 2)).toContainText('a second player has not confirmed it')
  await screenshot(byDice, 'pad-confirm')
  await confirm(byDice, early[1])

  // Points by keypad, through lost Wi-Fi and a reload.
  await byKeypad.route('**/send', (route) => route.abort())
  await byKeypad.context().setOffline(true)
  await button(byKeypad, 'Type points').click()
  for (const key of ['9', '00', /^Bank/]) await button(byKeypad, key).click()
  await byKeypad.context().setOffline(false)
  await byKeypad.reload()
  await button(byKeypad, 'Type points').click()
  await byKeypad.getByRole('dialog').getByRole('button', { name: 'Greed-out' }).click()
  await confirm(byKeypad, early[2])
  await expect(byKeypad.getByText('the director does not have it yet')).toBeVisible()
  await expect(director.getByText('1 of 4 in')).toBeVisible()
  await byKeypad.unroute('**/send')
  await expect(tableCard(director, 3)).toContainText(`Confirmed by ${early[2][1]}`)

  // A result typed on the wrong table, and then the table's own.
  await finalScores(bySlip, early[3], [100, 800])
  await tableCard(director, 4).getByRole('button', { name: 'Correct the result' }).click()
  await fillScores(director, [5000, 0], 'Record the result')
  await expect(director.getByRole('region', { name: 'To settle' })).toContainText('but the table says')
  await expect(bySlip.getByText('The director has typed this result')).toBeVisible()
  await screenshot(director, 'glance')
  await button(director, "Use the table's").click()
  await press(camera, '1', 'sssr', ' ', 'ssrreb')
  await expect(director.getByText('4 of 4 in')).toBeVisible()
  await end(early[2][0], [camera, board, ...pads])
  await screenshot(byDice, 'pad-over')

  await button(camera, 'Tournament').click()
  await button(camera, 'Leave the event').click()
  await camera.getByRole('dialog').getByRole('button', { name: 'Leave the event' }).click()
  await create('Late cup', 'Knockout')
  await button(director, 'Cards').click()
  await expect(director.getByText('A phone has it open')).toHaveCount(3)
  const quarters = await startRound('first', 4)
  await button(camera, 'Play this table').click()
  await press(camera, 'sssrre', ' ', 'ssrreb')
  await Promise.all(pads.map((pad, index) => finalScores(pad, quarters[index + 1], [700, index ? 0 : 700])))
  await director.getByRole('region', { name: 'To settle' }).getByRole('button', { name: quarters[1][1] }).click()
  const semis = await startRound('next', 2)
  expect(semis.flat().sort()).toEqual([quarters[0][0], quarters[1][1], quarters[2][0], quarters[3][0]].sort())
  await finalScores(byDice, semis[1], [0, 900])

  await button(camera, 'Play Round 2, table 1').click()
  await director.getByLabel('Computer at table 1').selectOption('On paper')
  await expect(director.getByRole('dialog')).toContainText('Table 1 already has its game')
  await button(director, 'Change the table').click()
  await expect(camera.getByRole('alert')).toContainText('This game no longer counts')
  await screenshot(camera, 'table-void')
  await tableCard(director, 1).getByRole('button', { name: 'Type the result' }).click()
  await fillScores(director, [650, 0], 'Record the result')
  await button(director, 'Seat the next round').click()
  await expect(board.getByRole('heading', { name: 'Next: Final' })).toBeVisible()
  await board.setViewportSize({ width: 1280, height: 720 })
  await screenshot(board, 'board-tv')
  await button(director, 'Players').click()
  await button(director, `${semis[0][0]} withdraws`).click()
  await end(semis[1][1], [camera, board, ...pads])

  await button(director, 'History').click()
  await screenshot(director, 'past-events')
  await button(director, /^Early doors/).click()
  const past = director.getByRole('dialog', { name: 'Early doors' })
  await expect(past.getByRole('region', { name: 'Round 1' })).toContainText(`${early[3][0]} 100, ${early[3][1]} 800`)
  await screenshot(director, 'past-event')
  const [download] = await Promise.all([
    director.waitForEvent('download'),
    button(director, 'Export the event').click()
  ])
  await button(camera, 'History').click()
  await camera
    .getByLabel('Import an event')
    .setInputFiles({ name: 'event', mimeType: 'text/plain', buffer: readFileSync(await download.path()) })
  await expect(camera.getByRole('dialog', { name: 'Early doors' })).toContainText(`${early[2][0]} is the champion`)
  expect(errors).toEqual([])
})
