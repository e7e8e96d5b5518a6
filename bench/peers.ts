import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import type * as Onnx from 'onnxruntime-node'
import { ownFile, requireLibrary } from '../src/main/installation'
import { NO_TELEMETRY } from '../src/main/no-telemetry'
import { itemAt, range } from '../src/util/lists'
import { percentile, spread, timed } from './measures'

const [RUNS, WARM_UP, ROUNDS] = [40, 5, 7]

/** Another detector's network alone, at 640×384, on as many threads as ours. */
export async function timePeer(file: string): Promise<void> {
  Object.assign(process.env, NO_TELEMETRY)
  const { InferenceSession, Tensor } = requireLibrary('onnxruntime-node') as typeof Onnx
  const session = await InferenceSession.create(file, { intraOpNumThreads: Math.min(availableParallelism(), 4) })
  const input = new Tensor('float32', new Float32Array(3 * 384 * 640).fill(0.5), [1, 3, 384, 640])
  const times: number[] = []
  while (times.length < RUNS + WARM_UP)
    times.push(await timed(() => session.run({ [itemAt(session.inputNames, 0)]: input })))
  console.log(`The peer's network alone: ${spread(times.slice(WARM_UP))}`)
}

function readingTimes(clone: string, photo: string, pieces: string): number[] {
  const photos = range(RUNS / 2 + WARM_UP).map(() => ownFile('fixtures', 'photos', photo))
  const words = [join(clone, 'bin', 'croupier.js'), 'read', '--json', '--pieces', pieces, ...photos]
  const { stdout, status, stderr } = spawnSync(process.execPath, words, {
    encoding: 'utf8',
    env: { ...process.env, ...NO_TELEMETRY }
  })
  if (status !== 0) throw new Error(`${clone} could not read the photo. Is it built? ${stderr}`)
  return stdout
    .trim()
    .split('\n')
    .slice(WARM_UP)
    .map((line) => (JSON.parse(line) as { ms: number }).ms)
}

/** This clone against another that is built, turn about, so that a busy spell slows both. */
export function timeAgainst(clone: string, photo: string, pieces: string): void {
  const rounds = range(ROUNDS).map(() => [clone, ownFile()].map((one) => readingTimes(one, photo, pieces)))
  const [theirs = NaN, ours = NaN] = [0, 1].map((side) =>
    percentile(
      rounds.flatMap((round) => itemAt(round, side)),
      0.5
    )
  )
  console.log(
    `  by the command line: ${ours} ms, and ${theirs} ms in ${clone}: ${(theirs / ours).toFixed(2)} times as fast`
  )
}
