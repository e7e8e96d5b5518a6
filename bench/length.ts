import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Cost } from './long-game'

const MOST_TIMES = 12
const MOST_MEGABYTES = 400

/** Each length has a process of its own, so that its memory is its own. */
function measured(steps: number): Cost {
  const words = [...process.execArgv, join(__dirname, 'long-game.ts'), String(steps)]
  const cost = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })) as Cost
  console.log(
    `${steps} steps: played in ${cost.playMs.toFixed(0)} ms (the last at ${cost.lastStepsMs.toFixed(2)} ms each, ` +
      `views up to ${cost.viewBytes} bytes), opened in ${cost.openMs.toFixed(0)} ms, ` +
      `verified in ${cost.verifyMs.toFixed(0)} ms, ${cost.megabytes.toFixed(0)} MB at most`
  )
  return cost
}

export async function benchLength(): Promise<void> {
  const [short, long] = [measured(2000), measured(20_000)]
  const ratios = (['playMs', 'openMs', 'verifyMs'] as const).map((part) => long[part] / short[part])
  const isMet = Math.max(...ratios) <= MOST_TIMES && long.megabytes < MOST_MEGABYTES
  console.log(
    `Ten times the steps took ${ratios.map((ratio) => ratio.toFixed(1)).join(', ')} times as long: ` +
      `${isMet ? 'within' : 'NOT within'} ${MOST_TIMES} times and ${MOST_MEGABYTES} MB`
  )
}
