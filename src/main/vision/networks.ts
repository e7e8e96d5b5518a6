import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import type * as Onnx from 'onnxruntime-node'
import HEADS from '../../../models/reader-heads.json'
import type { Ways } from '../../protocol/tracks'
import { sum } from '../../util/lists'
import { ownFile, requireLibrary } from '../installation'
import { NO_TELEMETRY } from '../no-telemetry'
import { loadOpenCv } from './opencv'
import { withScratch } from './scratch'

export type Head = keyof typeof HEADS

/** What the reader makes of one crop: the chance of each class of each head, and what a taught set compares. */
export type Opinion = Record<Head, Record<string, number>> & {
  features: Float32Array
  crop: Uint8Array
  /** For a chip, what the counter makes of the same view. */
  counts?: Counts
}

/** The chance of each mark on a die, and of each ink if that is an E. */
export type Marks = Record<'die' | 'ink', Record<string, number>>

/** The chance of each number of chips in a stack, from 0. */
export type Counts = number[]

/** The heat of every square of four cells, and the shapes of only those `squares` where it reaches the floor. */
export type LocatorOutputs = Record<'heat' | 'shapes' | 'squares', Float32Array>

export interface Networks {
  /** Takes RGBA bytes whose sides are multiples of 32. */
  locate(pixels: Uint8Array, width: number, height: number, floor: number): Promise<LocatorOutputs>
  /** Takes six bytes a pixel, in sides that are multiples of 16. Gives the logits of hand, then of cup, at half size. */
  cover(pair: Uint8Array, width: number, height: number): Promise<Float32Array>
  judge(crops: readonly Uint8Array[]): Promise<Opinion[]>
  /** A quicker and rougher `judge` of dice, which takes RGBA bytes and whose opinions have no features. */
  skim(crops: readonly Uint8Array[]): Promise<Opinion[]>
  /** Takes the reader's crops of dice. It is better at hard faces, and says nothing else. */
  decipher(crops: readonly Uint8Array[]): Promise<Marks[]>
  count(crops: readonly Uint8Array[]): Promise<Counts[]>
  /** Takes the clip of each die's arrival. */
  explain(clips: readonly Uint8Array[]): Promise<Ways[]>
}

export const CROP = 80
export const STACK_CROP = { width: 64, height: 128 }
export const CLIP = { frames: 12, side: 48 }
// A fixed ceiling keeps the runtime's memory arena small.
const LARGEST_BATCH = 32

export function softmax(logits: readonly number[]): number[] {
  const top = Math.max(...logits)
  const weights = logits.map((logit) => Math.exp(logit - top))
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

function headsOf(logits: Float32Array): Pick<Opinion, Head> {
  let at = 0
  const heads = Object.entries(HEADS).map(([head, names]) => {
    const chances = softmax([...logits.subarray(at, (at += names.length))])
    return [head, Object.fromEntries(names.map((name, index) => [name, chances[index]]))]
  })
  return Object.fromEntries(heads) as Pick<Opinion, Head>
}

function outputOf(outputs: Onnx.InferenceSession.OnnxValueMapType, name: string): Float32Array {
  const data = outputs[name]?.data
  if (!(data instanceof Float32Array)) throw new Error(`A model has no output named ${name}. Install Croupier again.`)
  return data
}

function rowOf(data: Float32Array, index: number, rows: number): Float32Array {
  const length = data.length / rows
  return data.slice(index * length, (index + 1) * length)
}

const MOST_THREADS = 4

async function load(alone: boolean): Promise<Networks> {
  Object.assign(process.env, NO_TELEMETRY)
  const { InferenceSession, Tensor } = requireLibrary('onnxruntime-node') as typeof Onnx
  const cores = alone ? availableParallelism() : Math.max(1, availableParallelism() - 1)
  const open = async (name: string, threads = Math.min(cores, MOST_THREADS)): Promise<Onnx.InferenceSession> =>
    InferenceSession.create(await readFile(ownFile('models', `${name}.onnx`)), {
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      enableMemPattern: false,
      // Threads that spin between layers are quicker, but take a core from the window. They never spin between runs.
      extra: { session: { force_spinning_stop: '1', intra_op: { allow_spinning: alone ? '1' : '0' } } }
    })
  const [locator, reader] = await Promise.all([open('locator'), open('reader'), loadOpenCv()])
  // Dice games never need the first, a taught set the second, a plain photo the third, or any photo the others.
  let counter: Promise<Onnx.InferenceSession> | undefined
  let skimmer: Promise<Onnx.InferenceSession> | undefined
  let decipherer: Promise<Onnx.InferenceSession> | undefined
  let coverer: Promise<Onnx.InferenceSession> | undefined
  let explainer: Promise<Onnx.InferenceSession> | undefined
  async function inBatches<Result>(
    network: Onnx.InferenceSession,
    crops: readonly Uint8Array[],
    sides: [height: number, width: number, channels: number],
    resultOf: (output: (name: string) => Float32Array, crop: Uint8Array) => Result
  ): Promise<Result[]> {
    const results: Result[] = []
    for (let first = 0; first < crops.length; first += LARGEST_BATCH) {
      const batch = crops.slice(first, first + LARGEST_BATCH)
      const outputs = await withScratch(batch.length * sides[0] * sides[1] * sides[2], (pixels) => {
        batch.forEach((crop, index) => pixels.set(crop, index * crop.length))
        return network.run({ pixels: new Tensor('uint8', pixels, [batch.length, ...sides]) })
      })
      results.push(
        ...batch.map((crop, index) => resultOf((name) => rowOf(outputOf(outputs, name), index, batch.length), crop))
      )
    }
    return results
  }
  return {
    async locate(pixels, width, height, floor) {
      const outputs = await locator.run({
        pixels: new Tensor('uint8', pixels, [1, height, width, 4]),
        floor: new Tensor('float32', [floor])
      })
      return {
        heat: outputOf(outputs, 'heat'),
        shapes: outputOf(outputs, 'shapes'),
        squares: outputOf(outputs, 'squares')
      }
    },
    async cover(pair, width, height) {
      // It is so small that a second thread would cost more to wake than it saves.
      const network = await (coverer ??= open('cover', 1))
      const outputs = await network.run({ pixels: new Tensor('uint8', pair, [1, height, width, 6]) })
      return outputOf(outputs, 'marks')
    },
    judge: (crops) =>
      inBatches(reader, crops, [CROP, CROP, 3], (output, crop) => ({
        ...headsOf(output('logits')),
        features: output('features'),
        crop
      })),
    async skim(crops) {
      if (!crops.length) return []
      const network = await (skimmer ??= open('skimmer'))
      return inBatches(network, crops, [CROP, CROP, 4], (output, crop) => ({
        ...headsOf(output('logits')),
        features: new Float32Array(),
        crop
      }))
    },
    async decipher(crops) {
      if (!crops.length) return []
      const network = await (decipherer ??= open('decipherer'))
      return inBatches(network, crops, [CROP, CROP, 3], (output) => {
        const { die, ink } = headsOf(output('logits'))
        return { die, ink }
      })
    },
    async count(crops) {
      if (!crops.length) return []
      const network = await (counter ??= open('counter'))
      return inBatches(network, crops, [STACK_CROP.height, STACK_CROP.width, 3], (output) =>
        softmax([...output('logits')])
      )
    },
    async explain(clips) {
      if (!clips.length) return []
      const network = await (explainer ??= open('arrival', 1))
      return inBatches(network, clips, [CLIP.frames * CLIP.side, CLIP.side, 3], (output) => {
        const [flew = 0, slammed = 0, placed = 0] = softmax([...output('logits')])
        return { flew, slammed, placed }
      })
    }
  }
}

/** A network's first run opens its file and plans its layers, which the first roll of a game should not wait for. */
export async function warmUp(networks: Networks): Promise<void> {
  await networks.skim([new Uint8Array(CROP * CROP * 4)])
  await networks.judge([new Uint8Array(CROP * CROP * 3)])
  await networks.decipher([new Uint8Array(CROP * CROP * 3)])
  await networks.explain([new Uint8Array(CLIP.frames * CLIP.side ** 2 * 3)])
}

/** Most networks are opened only when they are first needed, so only running each shows that its file is sound. */
export async function tryEvery(networks: Networks): Promise<void> {
  const side = 16
  await warmUp(networks)
  await networks.cover(new Uint8Array(side * side * 6), side, side)
  await networks.count([new Uint8Array(STACK_CROP.width * STACK_CROP.height * 3)])
}

let loaded: Promise<Networks> | undefined

/**
 * One runtime serves the whole process, since loading a second can crash it. So only the first call's `alone` counts:
 * with no window or video decoder to leave a core for, the networks take them all.
 */
export const loadNetworks = ({ alone = false } = {}): Promise<Networks> => (loaded ??= load(alone))
