import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { button, DEMO, expect, expectScores, only, press, screenshot, test } from './app'
import { playersAt } from './tournament-desk'

const [WIN, BUST] = [['sssrre', ' '], 'ssrreb']

test('a director, two tables and a phone go through two rounds and a dispute', async ({ launch }) => {
  only('chromium')
  test.slow()
  const { page: director } = await launch()
  await button(director, 'Tournament').click()
  await director.getByLabel('Name of the event').fill('Club <night>')
  await director.getByLabel('Seats at a table').fill('2')
  await director.getByLabel('Rounds').fill('2')
  await director.getByLabel('Minutes a round').fill('30')
  await director.getByLabel('Play to').fill('600')
  await screenshot(director, 'new-event')
  await button(director, 'Create the event').click()
  const csv = 'Entries;\n;\nName;Club\nAnn;A\nBen;B\nZoë;C\n;\nDi;D\nann;E\n'
  await director
    .locator('input[type=file]')
    .setInputFiles({ name: 'players.csv', mimeType: 'text/csv', buffer: Buffer.from(csv, 'latin1') })
  await screenshot(director, 'list-preview')
  await button(director, 'Enter 4 players').click()
  await expect(director.getByRole('alert')).toContainText('ann has already been entered')
  await screenshot(director, 'entrants')
  await button(director, 'The same person').click()

  await button(director, 'Network').click()
  await director.getByText('For a large event').click()
  await director.getByLabel('Listen on this computer only').check()
  await button(director, 'Start hosting').click()
  await expect(director.getByRole('region', { name: 'Event' })).toContainText('Hosting')
  const shown = (label: string) => director.getByLabel(label, { exact: true }).innerText()

  async function joinedTable(name: string, camera?: string): Promise<Page> {
    const { page } = await launch({ camera })
    await button(page, 'Settings').click()
    await page.getByLabel('Coach').check()
    await page.getByLabel('Watch with the camera').setChecked(Boolean(camera))
    await button(page, 'Tournament').click()
    await page.getByLabel('A name for this computer').fill(name)
    await page.getByLabel("Director's address").fill(await shown('Address'))
    await page.getByLabel('Join code').fill(await shown('Join code'))
    await button(page, 'Join the event').click()
    await expect(director.getByRole('group', { name })).toContainText('in touch')
    return page
  }
  const [first, second] = [await joinedTable('By the door', DEMO), await joinedTable('By the fire')]
  await screenshot(director, 'network')
  const phone = await (
    await director
      .context()
      .browser()!
      .newContext({ viewport: { width: 390, height: 800 } })
  ).newPage()
  await phone.goto(await shown('Board'))
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Club <night>')

  await button(director, 'Rounds').click()
  await button(director, 'Seat the first round').click()
  await button(director, 'Start the round').click()
  const [[a, b], [c, d]] = [await playersAt(director, 1), await playersAt(director, 2)]
  await button(first, 'Play this table').click()
  await button(first, 'The camera is in place').click()
  await button(first, 'Start playing').click()
  await expect(first.getByLabel('Points at risk')).toHaveText('150')
  await button(first, 'Camera off').click()
  await expect(first.getByRole('note')).toHaveCount(0)
  await expect(phone.getByRole('article', { name: 'Table 1' })).toContainText(`${a} to play, 150 at risk`)

  await button(first, 'Call the director').click()
  await button(director, /table 1: Calls the director/).click()
  const step = director.getByRole('region', { name: 'This step' })
  await expect(step.getByRole('img', { name: 'The table' })).toHaveJSProperty('naturalWidth', 1280)
  await expect(step).toContainText('D: each D scores 100')
  await screenshot(director, 'director-call')
  await screenshot(first, 'table-called')
  await button(director, 'Rule on $').click()
  await director.keyboard.press('r')
  await director.getByLabel('Note for the record').fill('Three Rs.')
  await button(director, 'Confirm').click()
  await expect(first.getByLabel('Points at risk')).toHaveText('550')
  await expect(step).toContainText("Director's ruling. Three Rs.")
  await expect(button(director, /Calls the director/)).toHaveCount(0)

  await button(first, /^Undo/).click()
  await expect(first.getByRole('alert')).toContainText('only the director can change it')
  await press(first, ' ', ...WIN, BUST)
  await expectScores(first, { [a]: 550, [b]: 600 })
  await button(second, 'Play this table').click()
  await press(second, ...WIN, BUST)
  await button(director, 'Tournament').click()
  await expect(director.getByText('Finished')).toHaveCount(2)
  await button(director, 'Seat the next round').click()
  await button(director, 'Start the round').click()
  await button(first, 'Play Round 2, table 1').click()
  await button(second, 'Play Round 2, table 2').click()
  await expectScores(first, { [b]: 0, [c]: 0 })
  await press(first, ...WIN)
  await expect(phone.getByRole('article', { name: 'Table 1' })).toContainText('600')
  await screenshot(director, 'rounds')
  await screenshot(phone, 'phone')
  await press(first, BUST)
  await press(second, ...WIN, BUST)

  await expect(director.getByText(`The event is over. ${b} is the champion.`)).toBeVisible()
  await button(director, 'Standings').click()
  await expect(director.getByRole('region', { name: 'Standings' }).getByRole('rowheader')).toHaveText([b, c, d, a])
  await expect(phone.getByRole('table', { name: 'Standings' }).getByRole('rowheader')).toHaveText([b, c, d, a])
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  expect(
    (await new AxeBuilder({ page: phone }).analyze()).violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical'
    )
  ).toEqual([])
  await director.emulateMedia({ media: 'print' })
  await expect(director.getByRole('heading', { name: 'Club <night>: standings' })).toBeVisible()
  await expect(button(director, 'Network')).toBeHidden()
  await screenshot(director, 'printed')
})
