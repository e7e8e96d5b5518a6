import { Session } from '../src/main/play/session'
import { newRecord, writeGameFile } from '../src/main/store/game-file'
import { DEFAULT_SETTINGS } from '../src/protocol/settings'
import { typed } from '../testing/games'
import { sighting } from '../testing/table'
import { button, expect, newGame, only, screenshot, test } from './app'

const DOUBTFUL_BUST = '2*2,1 2*5,2 3*8,1 3*11,2 4*14,1 6?*17,2'

function fileOfDoubtfulThrows(count: number) {
  const session = new Session(newRecord(typed('game farkle / players Ann, Ben').setup), () => undefined)
  for (let turn = 0; turn < count; turn++) session.see(sighting(DOUBTFUL_BUST), DEFAULT_SETTINGS)
  const buffer = Buffer.from(writeGameFile(session.record, () => undefined))
  return { name: 'hard.croupier', mimeType: 'text/plain', buffer }
}

test('a question that covers the live picture still says when there is no camera', async ({ launch }) => {
  only('chromium')
  const { page } = await launch()
  await newGame(page, 'Farkle', ['Ann', 'Ben'], { camera: true })
  await button(page, 'History').click()
  await page.getByLabel('Import a game').setInputFiles(fileOfDoubtfulThrows(1))
  await expect(page.getByText('· unsure')).toHaveCount(1)
  await button(page, 'Back to Farkle').click()
  const warning = page.getByRole('region', { name: 'Question' }).getByRole('alert')
  await expect(warning).toHaveText('No camera found. Nothing is being scored.')
  await screenshot(page, 'question-with-no-camera')
})

test('the third question in a row offers a lesson in these dice, and is still open after it', async ({ launch }) => {
  only('chromium')
  const { page } = await launch()
  const question = page.getByRole('region', { name: 'Question' })
  async function openGameOf(throws: number) {
    await button(page, 'History').click()
    await page.getByLabel('Import a game').setInputFiles(fileOfDoubtfulThrows(throws))
    await expect(page.getByText('· unsure')).toHaveCount(throws)
    await button(page, 'Back to Farkle').click()
    await expect(question).toContainText(`${throws - 1} more to come.`)
  }
  await openGameOf(2)
  await expect(button(page, 'Teach it my set')).toHaveCount(0)

  await openGameOf(3)
  await page.keyboard.press('Escape')
  await screenshot(page, 'hard-to-read')
  await button(page, 'Teach it my set').click()
  await expect(button(page, 'Pip dice')).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Back to Farkle').click()
  await expect(question).toContainText('2 more to come.')
})
