import { readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'
import { scratch } from '../testing/files'
import { button, DEMO, expect, newGame, only, screenshot, test } from './app'

test.beforeEach(() => only('chromium'))

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  const path = join(scratch(), file.suggestedFilename())
  await file.saveAs(path)
  return path
}

test('a ruined data file is named and restored, and everything then moves to another computer', async ({ launch }) => {
  const first = await launch()
  await newGame(first.page, 'Greed', ['Zoë', 'Ben'])
  await first.close()
  const path = join(first.data, 'croupier.db')
  writeFileSync(path, readFileSync(path).fill(0, 4096))

  const { page } = await launch({ data: first.data })
  const banner = page.getByRole('alert').filter({ hasText: 'The data file was damaged' })
  await expect(banner).toContainText('Found in it: 0 games')
  await screenshot(page, 'damage')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await button(page, /^Restore from/).click()
  await expect(page.getByText(/^Restored 1 game/)).toBeVisible()
  await expect(banner).toBeHidden()
  await expect(page.getByRole('main')).toContainText('Zoë')

  await button(page, 'Settings').click()
  await button(page, 'Back up now').click()
  await expect(button(page, /^Restore /)).toHaveCount(2)
  await screenshot(page, 'your-data')
  const archive = await download(page, 'Export everything')
  await button(page, 'About Croupier').click()
  await expect(page.getByLabel('Licences and notices')).toHaveValue(/libheif[^]*CC BY 4\.0/)
  await screenshot(page, 'about')

  const { page: other } = await launch()
  await button(other, 'Settings').click()
  const input = other.locator('input[type=file][aria-label=Import]')
  await input.setInputFiles({
    name: 'cut.zip',
    mimeType: 'application/zip',
    buffer: readFileSync(archive).subarray(0, 300)
  })
  await expect(other.getByText('cut.zip: This zip archive is damaged or cut short.')).toBeVisible()
  await input.setInputFiles(archive)
  await expect(other.getByText('Imported 1 game and the settings and taught sets.')).toBeVisible()
  await expect(other.getByRole('main')).toContainText('Zoë')
})

test('a problem report has no names, and has pictures only if agreed', async ({ launch }) => {
  const { page } = await launch({ camera: DEMO })
  await newGame(page, 'Greed', ['Zelda', 'Quentin'], { camera: true })
  await expect(page.locator('[data-step]')).toHaveAttribute('data-step', /^[1-9]/, { timeout: 60_000 })
  await button(page, 'Settings').click()
  await button(page, 'Save a problem report').click()
  expect(Object.keys(unzipSync(readFileSync(await download(page, 'Save the report'))))).toEqual(['report.json'])

  await button(page, 'Save a problem report').click()
  await page.getByLabel('Include these pictures').check()
  await screenshot(page, 'report')
  const path = await download(page, 'Save the report')
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, 'report.zip'), readFileSync(path))
  const files = unzipSync(readFileSync(path))
  const [report, before, after] = ['report.json', 'before.txt', 'after.txt'].map((name) => strFromU8(files[name]!))
  expect(report + before + after).not.toMatch(new RegExp(`Zelda|Quentin|${homedir()}/`, 'i'))
  expect(JSON.parse(report)).toMatchObject({
    camera: { width: 1280 },
    pieces: 'greed',
    log: expect.arrayContaining([expect.stringContaining('started')])
  })
  expect(after).toMatch(/^roll /m)
  expect(JSON.parse(report).readings.length).toBeGreaterThan(0)
  expect(Object.keys(files).filter((name) => name.endsWith('.jpg')).length).toBeGreaterThan(5)
})
