import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { fixture, scratch } from '../testing/files'
import { button, expect, expectScores, newGame, photo, screenshot } from './app'
import { linkFor, statusOf, test, turnPhonesOn } from './phones'

const controls = (page: Page) => page.getByRole('region', { name: 'Play by hand' })

async function tap(remote: Page, ...names: (string | RegExp)[]) {
  for (const name of names)
    await controls(remote)
      .getByRole('button', { name, exact: typeof name === 'string' })
      .tap()
}

/** What a thumb cannot use: anything off the side, and any button under 44 pixels. */
const awkward = (remote: Page) =>
  remote.locator('button:visible, select:visible, input:visible').evaluateAll((all) =>
    all.flatMap((one) => {
      const { width, height, right } = one.getBoundingClientRect()
      return Math.min(width, height) < 43.5 || right > 360 ? [one.outerHTML.slice(0, 120)] : []
    })
  )

function dataWithAnOpenQuestion() {
  const folder = scratch()
  writeFileSync(join(folder, 'croupier.db'), readFileSync(fixture('stores/version-2.db')))
  return folder
}

test('two remotes finish a game of each kind, and nothing else is allowed', async ({ launch, phone }) => {
  const { page } = await launch({ data: dataWithAnOpenQuestion() })
  await expect(page.getByRole('region', { name: 'Phones' })).toHaveCount(0)
  const links = await turnPhonesOn(page)
  const [ann, ben] = [await phone(links.remote), await phone(links.remote)]
  await expect(ann.getByRole('heading')).toHaveText('Waiting for a game')
  await expect(page.getByRole('list', { name: 'Connected remotes' }).getByRole('listitem')).toHaveCount(2)
  await screenshot(page, 'phones')
  const prepare = () => page.getByLabel('Play to').fill('1000')

  await test.step('a question, answered once a lost link is back', async () => {
    await button(page, 'Turn phones off').click()
    await expect(ann.getByRole('alert')).toContainText('Out of touch with the computer')
    await button(page, 'Turn phones on').click()
    await button(page, 'Croupier').click()
    await button(page, 'Resume').click()
    await button(page, 'Play without a camera').click()
    const question = (screen: Page) => screen.getByRole('region', { name: 'Question' })
    await expect(question(ann).getByRole('img', { name: 'The piece, as the camera saw it' })).toBeVisible()
    await screenshot(ann, 'remote-question')
    await screenshot(page, 'question')
    expect(await awkward(ann)).toEqual([])
    await question(ann).getByRole('button', { name: 'G', exact: true }).tap()
    await expect(page.getByLabel('Points at risk')).toHaveText('50')
    await expect(question(page)).toHaveCount(0)
  })

  await test.step('Farkle, with a correction and two taps at once', async () => {
    await newGame(page, 'Farkle', ['Ann', '<b>Ben</b>'], { prepare })
    await tap(ann, '4', '2', '4', '6', '4', '3')
    await ben.getByRole('group', { name: 'The roll' }).getByRole('button', { name: '3' }).tap()
    await screenshot(ben, 'remote-correcting')
    await ben.getByRole('dialog').getByRole('button', { name: '4' }).tap()
    await expect(ann.getByLabel('Points at risk')).toHaveText('1,000')
    await screenshot(ann, 'remote-choosing')
    expect(await awkward(ann)).toEqual([])
    await tap(ann, /^Bank/)
    await expectScores(ben, { Ann: 1000, '<b>Ben</b>': 0 })
    await Promise.all([ann, ben].map((remote) => button(remote, 'Undo').dispatchEvent('click')))
    const refusals = async () => (await ann.getByRole('alert').count()) + (await ben.getByRole('alert').count())
    await expect.poll(refusals).toBe(1)
    await expect(page.getByLabel('Points at risk')).toHaveText('1,000')
    await tap(ann, /^Bank/)
    await expectScores(ben, { Ann: 1000, '<b>Ben</b>': 0 })
    await screenshot(ben, 'remote-entering')
    expect(await awkward(ben)).toEqual([])
    await tap(ben, '2', '3', '4', '6', '2', '3')
    for (const screen of [page, ann]) await expect(screen.getByRole('heading', { name: 'Ann wins' })).toBeVisible()
    await screenshot(ann, 'remote-result')
  })

  await test.step("a throw that was the next player's", async () => {
    await newGame(page, 'Farkle', ['Ann', 'Ben'])
    await tap(ann, '1', '2', '3', '4', '5', '6', /^Keep.*1,500/, '1', '2', '2', '3', '4', '6')
    await expect(ben.getByLabel('Points at risk')).toHaveText('1,600')
    await tap(ben, /^That was the next player's/)
    await expectScores(page, { Ann: 1500, Ben: 0 })
    await expect(page.getByLabel('Points at risk')).toHaveText('100')
  })

  await test.step('Greed, with a scoreboard', async () => {
    await newGame(page, 'Greed', ['Ann', 'Ben'], { prepare })
    const tv = await phone(links.remote, { viewport: { width: 1280, height: 720 } })
    await tap(ann, 'D', 'R', 'D', '$', 'D', 'D')
    await expect(tv.getByLabel('Points at risk')).toHaveText('1,000')
    await expect(controls(tv)).toHaveCount(0)
    await screenshot(tv, 'tv')
    await tv.close()
    await tap(ann, /^Stick/)
    await expectScores(ben, { Ann: 1000, Ben: 0 })
    await tap(ben, '$', 'R', 'green E', 'black E', '$', 'R')
    await expect(page.getByRole('heading', { name: 'Ann wins' })).toBeVisible()
  })

  await test.step('Diddly-Squat, each with their own bet and call', async () => {
    await newGame(page, 'Diddly-Squat', ['Ann', 'Ben'], {
      prepare: () => page.getByLabel('Chips in the box').fill('5')
    })
    await ann.getByLabel('I am').selectOption('Ann')
    await ben.getByLabel('I am').selectOption('Ben')
    await screenshot(ann, 'remote-dealing')
    expect(await awkward(ann)).toEqual([])
    await tap(ann, 'yellow 3', 'yellow 30', '4', /^Raise 1/)
    await controls(ben).getByRole('button', { name: 'Ben follows' }).waitFor()
    await screenshot(ben, 'remote-betting')
    await tap(ben, 'Ben follows')
    await tap(ann, 'blue 12')
    await tap(ben, 'blue 25')
    await tap(ann, '5')
    await screenshot(ben, 'remote-calling')
    expect(await awkward(ben)).toEqual([])
    await tap(ben, '1')
    await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible()
    await expectScores(ann, { Ann: 0, Ben: 4 })
    await screenshot(ann, 'remote-showdown')
  })

  await test.step('refusals', async () => {
    const { remote, camera } = links
    const [remoteToken, cameraToken] = [remote, camera].map((link) => link.split('/').at(-2)!)
    const call = (input: unknown) => ({ body: JSON.stringify({ page: 'a', game: 1, step: 0, input }) })
    const frame = `${camera}frame?page=a&seq=1&state=live&turns=0`
    const cases: [string, number, ...Parameters<typeof statusOf>][] = [
      ['the page', 200, remote],
      ['a frame', 200, frame, { body: readFileSync(photo('greed')) }],
      ["the camera's code as a remote", 403, remote.replace(remoteToken!, cameraToken!)],
      ["a remote's code as the camera", 403, camera.replace(cameraToken!, remoteToken!)],
      ['another host name', 403, remote, { headers: { Host: `example.test:${new URL(remote).port}` } }],
      ['another origin', 403, `${remote}undo`, { ...call([]), headers: { Origin: 'http://example.test' } }],
      ['a camera playing', 404, `${camera}undo`, call([])],
      ['a camera watching', 404, `${camera}live`],
      ['a remote sending frames', 404, `${remote}frame`, { body: '' }],
      ['history', 404, `${remote}history`, call([0])],
      ['settings', 404, `${remote}changeSettings`, call([{ coach: true }])],
      ['files', 404, `${remote}exportGame`, call(['game', null])],
      ['deleting', 404, `${remote}deleteGame`, call([1])],
      ['an earlier game', 409, `${remote}undo`, call([])],
      ["the app's own page", 404, new URL('/index.html', remote).href],
      ['any photo', 403, `${remote}photo?hash=${'0'.repeat(64)}`],
      ['a move that is none', 400, `${remote}play`, call([[{ type: 'win' }]])],
      ['a frame that is no JPEG', 400, frame, { body: 'GIF89a' }],
      ['a long request', 413, `${remote}play`, { body: '', headers: { 'Content-Length': '64001' } }],
      ['a large frame', 413, frame, { body: '', headers: { 'Content-Length': '1500001' } }]
    ]
    for (const [name, status, ...request] of cases) expect(await statusOf(...request), name).toBe(status)
    await expectScores(page, { Ann: 0, Ben: 4 })

    await page.clock.install()
    await button(page, 'Phones').click()
    await page.getByRole('region', { name: 'Remotes' }).getByRole('button', { name: 'Revoke this code' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke this code' }).click()
    await expect(ann.getByRole('alert')).toContainText('This code is no longer in use')
    await statusOf(remote, { headers: { Accept: 'text/html' } })
    await page.clock.fastForward(25_000)
    await expect(page.getByRole('region', { name: 'Remotes' })).toContainText('an old or mistyped code')
    await screenshot(page, 'likely-cause')
    const renewed = await linkFor(page, 'remote')
    expect([await statusOf(remote), await statusOf(renewed)]).toEqual([403, 200])
    expect(await Promise.all(Array.from({ length: 200 }, () => statusOf(`${renewed}check`)))).toContain(429)

    await button(page, 'Turn phones off').click()
    await expect(page.getByRole('region', { name: 'Phones' })).toHaveCount(0)
    expect([await statusOf(renewed), await statusOf(camera)]).toEqual(['ECONNREFUSED', 'ECONNREFUSED'])
  })
})
