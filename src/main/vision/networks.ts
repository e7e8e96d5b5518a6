import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import type * as Onnx from 'onnxruntime-node'
import HEADS from '../../../models/reader-heads.json'
import { sum } from '../../rules/lists'
import { ownFile, requireLibrary } from '../installation'
import { loadOpenCv } from './opencv'

export type Head = keyof typeof HEADS

/** What the reader makes of one crop: the chance of each class of each head, and what a taught set compares. */
export type Opinion = Record<Head, Record<string, number>> & { features: Float32Array; crop: Uint8Array }

export interface Networks {
  /** Takes RGB bytes whose sides are multiples of 32. */
  locate(pixels: Uint8Array, width: number, height: number): Promise<{ heat: Float32Array; shapes: Float32Array }>
  judge(crops: readonly Uint8Array[]): Promise<Opinion[]>
}

export const CROP = 80
// A fixed ceiling keeps the runtime's memory arena small.
const LARGEST_BATCH = 32

export function softmax(logits: readonly number[]): number[] {
  const top = Math.max(...logits)
  const weights = logits.map((logit) => Math.exp(logit - top))
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

function opinionOf(logits: Float32Array, features: Float32Array, crop: Uint8Array): Opinion {
  let at = 0
  const heads = Object.entries(HEADS).map(([head, names]) => {
    const chances = softmax([...logits.subarray(at, (at += names.length))])
    return [head, Object.fromEntries(names.map((name, index) => [name, chances[index]]))]
  })
  return { ...Object.fromEntries(heads), features, crop } as Opinion
}

const row = (tensor: Onnx.Tensor, index: number): Float32Array =>
  (tensor.data as Float32Array).slice(index * tensor.dims[1]!, (index + 1) * tensor.dims[1]!)

async function load(): Promise<Networks> {
  const { InferenceSession, Tensor } = requireLibrary('onnxruntime-node') as typeof Onnx
  const open = async (name: string): Promise<Onnx.InferenceSession> =>
    InferenceSession.create(await readFile(ownFile('models', `${name}.onnx`)), {
      intraOpNumThreads: Math.min(availableParallelism(), 4),
      logSeverityLevel: 3,
      enableMemPattern: false,
      // Spinning threads would take the core that the other network and the window need.
      extra: { session: { intra_op: { allow_spinning: '0' } } }
    })
  const [locator, reader] = await Promise.all([open('locator'), open('reader'), loadOpenCv()])
  return {
    async locate(pixels, width, height) {
      const { heat, shapes } = await locator.run({ pixels: new Tensor('uint8', pixels, [1, height, width, 3]) })
      return { heat: heat!.data as Float32Array, shapes: shapes!.data as Float32Array }
    },
    async judge(crops) {
      const opinions: Opinion[] = []
      for (let first = 0; first < crops.length; first += LARGEST_BATCH) {
        const batch = crops.slice(first, first + LARGEST_BATCH)
        const pixels = new Uint8Array(batch.length * CROP * CROP * 3)
        batch.forEach((crop, index) => pixels.set(crop, index * crop.length))
        const { logits, features } = await reader.run({
          pixels: new Tensor('uint8', pixels, [batch.length, CROP, CROP, 3])
        })
        opinions.push(...batch.map((crop, index) => opinionOf(row(logits!, index), row(features!, index), crop)))
      }
      return opinions
    }
  }
}

let loaded: Promise<Networks> | undefined

/** One runtime serves the whole process: loading a second can crash it. */
export const loadNetworks = (): Promise<Networks> => (loaded ??= load())
