import { ruleSet } from '../src/games/greed/rule-sets'
import { Database } from '../src/main/store/database'
import { newRecord } from '../src/main/store/game-file'
import { GameStore } from '../src/main/store/games'
import { range } from '../src/util/lists'
import { scratch } from '../testing/files'
import { playOut } from '../testing/play'
import { percentile, timed } from './measures'

/** From a closed data file to the first page of games, every player's record and the fairness check. */
export async function benchHistory(): Promise<void> {
  const folder = scratch()
  let stored = 0
  for (const count of [200, 2000]) {
    const filling = new Database(folder)
    filling.exec('PRAGMA synchronous = OFF')
    for (const store = new GameStore(filling); stored < count; stored++) {
      const players = range(4).map((seat) => `Player ${(stored + seat * 7) % 40}`)
      const { setup, moves } = playOut({ game: 'greed', players, rules: ruleSet('greed'), rollOff: false }, stored)
      store.add(newRecord(setup, moves))
    }
    filling.close()
    const [times, listingTimes]: [number[], number[]] = [[], []]
    while (times.length < 7) {
      const began = performance.now()
      const database = new Database(folder)
      const list = (): void => {
        if (new GameStore(database).history(0).total !== count) throw new Error('Some games are missing.')
      }
      listingTimes.push(await timed(list))
      times.push(performance.now() - began)
      database.close()
    }
    const [whole, listing] = [times, listingTimes].map((values) => percentile(values, 0.5).toFixed(1))
    console.log(
      `History of ${count} games opened in ${listing} ms, or ${whole} ms with the check at the start (median of 7)`
    )
  }
}
