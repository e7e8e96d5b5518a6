import { request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { type Browser, chromium, devices, type Page } from '@playwright/test'
import { fakeCameraFlags } from '../testing/fake-camera'
import { hasFfmpeg } from '../testing/files'
import { button, expect, test as base } from './app'

const PHONE = { ...devices['Pixel 5'], viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 }

interface PhoneOptions {
  camera?: string
  viewport?: { width: number; height: number }
}

const cameraFlags = (source: string) =>
  source.endsWith('.mjpeg')
    ? ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${source}`]
    : fakeCameraFlags(source)

/** `phone` opens a link in a phone-sized browser. An error in its page fails the test. */
export const test = base.extend<{ phone: (link: string, options?: PhoneOptions) => Promise<Page> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  phone: async ({}, use) => {
    const browsers = new Map<string | undefined, Browser>()
    const errors: string[] = []
    await use(async (link, { camera, viewport = PHONE.viewport } = {}) => {
      base.skip(Boolean(camera) && !hasFfmpeg, 'needs ffmpeg')
      const args = camera ? cameraFlags(camera) : []
      const browser = browsers.get(camera) ?? (await chromium.launch({ executablePath: process.env.CHROMIUM, args }))
      browsers.set(camera, browser)
      const context = await browser.newContext({ ...PHONE, viewport, ignoreHTTPSErrors: true, permissions: ['camera'] })
      const page = await context.newPage()
      page.setDefaultTimeout(20_000)
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      page.on('console', (line) => /Content Security Policy/i.test(line.text()) && errors.push(line.text()))
      await page.goto(link)
      return page
    })
    for (const browser of browsers.values()) await browser.close()
    expect(errors).toEqual([])
  }
})

export const linkFor = (page: Page, role: 'camera' | 'remote') => page.getByLabel(`Link for the ${role}`).innerText()

export async function turnPhonesOn(page: Page) {
  await button(page, 'Phones').click()
  await button(page, 'Turn phones on').click()
  return { camera: await linkFor(page, 'camera'), remote: await linkFor(page, 'remote') }
}

/** The status of one request, with headers that a browser would not let a page set. */
export function statusOf(
  url: string,
  { body, headers }: { body?: string | Buffer; headers?: Record<string, string> } = {}
) {
  const options = { method: body === undefined ? 'GET' : 'POST', headers, rejectUnauthorized: false, agent: false }
  return new Promise<number | string | undefined>((resolve) =>
    (url.startsWith('https') ? secureRequest : plainRequest)(url, options, (response) =>
      resolve(response.resume().statusCode)
    )
      .on('error', ({ code }: NodeJS.ErrnoException) => resolve(code))
      .end(body)
  )
}
