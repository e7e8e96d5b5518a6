import { readdirSync, readFileSync, statSync } from 'node:fs'
import { forkVision, VisionSupervisor } from '../src/main/host/vision-supervisor'
import { ownFile } from '../src/main/installation'
import { decodePhoto } from '../src/main/vision/decode'
import { loadNetworks } from '../src/main/vision/networks'
import { read } from '../src/main/vision/read'
import type { Pieces } from '../src/protocol/reading'
import { range, sum } from '../src/util/lists'
import { countBlobs } from './baseline'
import { percentile, spread, timed } from './measures'
import { timeAgainst, timePeer } from './peers'

const RUNS = 100
const WARM_UP = 5

async function timeFrame(title: string, name: string, pieces: Pieces): Promise<void> {
  const bytes = readFileSync(ownFile('fixtures', 'photos', name))
  const picture = await decodePhoto(bytes)
  const [totals, stages]: [number[], Record<string, number[]>] = [[], {}]
  for (const run of range(RUNS + WARM_UP)) {
    const onStage = (stage: string, ms: number): void =>
      void ((stages[stage] ??= range(RUNS + WARM_UP).map(() => 0))[run]! += ms)
    totals.push(await timed(() => read(picture, pieces, { onStage })))
  }
  const decoding = await timed(() => decodePhoto(bytes))
  console.log(`${title}: ${spread(totals.slice(WARM_UP))}`)
  console.log(
    `  ${Object.entries(stages)
      .map(([stage, times]) => `${stage} ${percentile(times, 0.5).toFixed(1)}`)
      .join(', ')} ms; decoding the JPEG first, ${decoding.toFixed(0)} ms`
  )
  if (process.env.AGAINST) timeAgainst(process.env.AGAINST, name, pieces)
  if (pieces === 'greed')
    console.log(`  blob counter on the same frame: ${spread(range(20).map(() => countBlobs(picture).ms))}`)
}

function timeToReady(): Promise<number> {
  const began = performance.now()
  return new Promise((resolve, reject) => {
    const vision: VisionSupervisor = new VisionSupervisor(
      forkVision,
      () => [],
      () => {
        if (vision.status === 'ready') resolve(performance.now() - began)
        else reject(new Error('The vision process did not start. Is it built?'))
        vision.stop()
      }
    )
  })
}

export async function benchReading(): Promise<void> {
  await loadNetworks({ alone: true })
  await timeFrame('Six dice, 1280×720', 'greed.jpg', 'greed')
  await timeFrame('8 cards, 12 chips and a die, 1280×720', 'table.jpg', 'diddly-squat')
  if (process.env.PEER) await timePeer(process.env.PEER)
  console.log(`Memory of this process after reading: ${Math.round(process.memoryUsage().rss / 1e6)} MB`)
  const starts: number[] = []
  while (starts.length < 5) starts.push(await timeToReady())
  console.log(`Vision process ready: ${spread(starts)}`)
  const networks = readdirSync(ownFile('models')).filter((name) => name.endsWith('.onnx'))
  console.log(`Models: ${(sum(networks.map((name) => statSync(ownFile('models', name)).size)) / 1e6).toFixed(1)} MB`)
}
