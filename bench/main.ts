import { availableParallelism, cpus } from 'node:os'
import { messageOf } from '../src/util/refusal'
import { benchHistory } from './history'
import { benchKills } from './kills'
import { benchLength } from './length'
import { benchLive } from './live'
import { benchPhones } from './phones'
import { benchReading } from './reading'
import { benchSoak } from './soak'
import { benchTournament } from './tournament'

const PARTS: Record<string, () => Promise<void>> = {
  reading: benchReading,
  history: benchHistory,
  length: benchLength,
  kills: benchKills,
  tournament: benchTournament,
  live: benchLive,
  phones: benchPhones,
  soak: benchSoak
}

async function main(): Promise<void> {
  const names =
    process.argv.length > 2 ? process.argv.slice(2) : ['reading', 'history', 'length', 'kills', 'tournament']
  if (names.some((name) => !Object.hasOwn(PARTS, name)))
    throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`)
  for (const name of names) await PARTS[name]!()
  if (process.argv.length === 2)
    console.log('With Linux, Electron, a display and ffmpeg, also: npm run bench -- live phones soak')
}

main().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exit(1)
})
