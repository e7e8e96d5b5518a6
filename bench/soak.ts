import { ruleSet } from '../src/games/greed/rule-sets'
import { range } from '../src/util/lists'
import { DEMO } from '../testing/files'
import { megabytesOf } from './measures'
import { appPlaying } from './running-app'

/** At 20 glimpses a second, that is 12,000 frames. */
const MINUTES = 10

/** The fake camera plays the demo over and over, into a game that nobody can win. */
export async function benchSoak(): Promise<void> {
  const app = await appPlaying(DEMO)
  const rules = { ...ruleSet('greed'), opening: 0, target: 1e6 }
  const setup = JSON.stringify({ game: 'greed', players: ['Ann', 'Ben'], rules, rollOff: false })
  await app.page.evaluate(`tap.call('newGame', ${setup}, { demo: false })`)
  await app.page.evaluate('window.plays = 0; tap.onReply = ({ r }) => (plays += r?.made?.length ?? 0)')
  for (const minute of range(MINUTES)) {
    await app.page.waitForTimeout(60_000)
    const [{ all, vision }, plays] = [await app.pids(), (await app.page.evaluate('plays')) as number]
    console.log(
      `Minute ${minute + 1}, ${plays} plays: ${megabytesOf(all)} MB, of which vision ${megabytesOf([vision])}`
    )
  }
  await app.electron.close()
}
