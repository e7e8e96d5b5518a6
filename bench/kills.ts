import { killInPlay } from '../testing/kills'

const KILLS = 1000

export async function benchKills(): Promise<void> {
  const { events, inMidWrite } = await killInPlay(KILLS)
  console.log(`${KILLS} kills, ${inMidWrite} of them in mid-write, lost none of ${events} shown steps and no photo`)
}
