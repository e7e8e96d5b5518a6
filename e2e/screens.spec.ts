import AxeBuilder from '@axe-core/playwright'
import { button, expect, newGame, only, photo, press, screenshot, test } from './app'

const CROWD = Array.from(
  { length: 12 },
  (_, index) => `${['Wilhelmina Featherstonehaugh', 'Bo', 'Maximiliano de la Cruz'][index % 3]} ${index + 1}`
)
const PAIR = ['Grandma', 'Christopher']
const LOOKS = [
  { width: 1280, height: 720, colorScheme: 'dark', players: CROWD },
  { width: 720, height: 520, colorScheme: 'light', players: PAIR },
  ...(process.env.SCREENSHOTS
    ? [
        { width: 720, height: 520, colorScheme: 'dark', players: CROWD },
        { width: 1024, height: 768, colorScheme: 'dark', players: PAIR },
        { width: 1366, height: 768, colorScheme: 'light', players: PAIR },
        { width: 1920, height: 1080, colorScheme: 'dark', players: PAIR },
        { width: 1920, height: 1080, colorScheme: 'light', players: CROWD }
      ]
    : [])
]

/** The words of names that are cut short, or broken across lines. */
const brokenWords = (names: Element[]) =>
  names.flatMap((name) => {
    const text = [...name.childNodes].find((node) => node.textContent.trim())
    return [...text.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = document.createRange()
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth ? [word] : []
    })
  })

for (const [index, { width, height, colorScheme, players }] of LOOKS.entries()) {
  test(`every screen fits, with no serious axe finding: ${width} wide, ${colorScheme}, ${players.length} players`, async ({
    launch
  }) => {
    only('chromium')
    test.slow()
    const { page } = await launch({ camera: photo('greed') })
    await page.setViewportSize({ width, height })
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    async function check(name: string) {
      await screenshot(page, `${width}-${colorScheme}-${name}`)
      expect.soft(await page.locator('[data-step] :is(h1, .name)').evaluateAll(brokenWords), name).toEqual([])
      expect.soft(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), name).toBe(0)
      // The first two looks cover both themes, and the rest differ only in size.
      if (index > 1) return
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name
        )
        .toEqual([])
    }
    async function visit(name: string) {
      await button(page, name).click()
      await page.waitForTimeout(300)
      await check(name.toLowerCase().replaceAll(' ', '-'))
    }

    await check('home')
    await newGame(page, 'Greed', players, { camera: true, prepare: () => check('new-game') })
    await expect(page.locator('[data-status=Read]')).toBeVisible()
    await press(page, 'sssdre', ' ', 'ssrreb')
    await check('bust')
    await press(page, 'dggrse', '1', 'dsr')
    await check('greed')
    await press(page, 'k500\n', 'sssggg')
    await press(page, '1', 'dggrse')
    await expect(button(page, /^Stick on/)).toBeInViewport({ ratio: 1 })
    await visit('Scoreboard')
    await button(page, 'Scoreboard').click()
    await press(page, 'k5000\n', ...players.slice(1).map(() => 'ssrreb'))
    await expect(page.getByRole('region', { name: 'Luck against choices' })).toBeVisible()
    await check('winner')
    for (const name of ['Check a roll', 'History', players[0], 'Read a roll', 'Rules', 'Settings', 'Teach it my set'])
      await visit(name)

    await page.getByLabel('Name of the set').fill('Ours')
    await visit('Begin')
    await button(page, 'Croupier').click()
    await button(page, 'Play Diddly-Squat').click()
    await page.getByLabel('Speak.').check()
    await check('new-squat')
    await visit('Start the game')
    await visit('Camera')
    await button(page, 'Done').click()
    await press(page, 'c3 30\n', '4', '1')
    await check('betting')
    await press(page, ...players.slice(1).map(() => 'f'))
    for (const [index, card] of [12, 7, 25, 1, 2, 3, 4, 5, 6, 8, 9, 10].slice(0, players.length).entries()) {
      if (index === players.length - 1) await check('showing')
      await press(page, `${index ? '' : 'c'}${card}\n`)
    }
    await check('showdown')

    await visit('Tournament')
    await page.getByLabel('Name of the event').fill('Club night')
    await button(page, 'Create the event').click()
    await page.locator('textarea').fill(players.join('\n'))
    await visit('Enter these players')
    await button(page, 'Rounds').click()
    await button(page, 'Seat the first round').click()
    for (const name of ['Start the round', 'Standings', 'Network']) await visit(name)
  })
}
