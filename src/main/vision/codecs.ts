import { readFile } from 'node:fs/promises'
import decodeJpeg, { init as initJpegDecoder } from '@jsquash/jpeg/decode.js'
import encodeJpeg, { init as initJpegEncoder } from '@jsquash/jpeg/encode.js'
import { decode as decodePng, init as initPng } from '@jsquash/png/decode.js'
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js'
import type decodeHeic from 'heic-decode'
import { requireLibrary } from '../installation'
import type { Picture } from './opencv'

export type Format = 'JPEG' | 'PNG' | 'WebP' | 'HEIC'

type Start = (module: WebAssembly.Module, options: object) => Promise<unknown>

/** Five megapixels. Below that, what a codec holds on to matters less than the time that it takes to start. */
const LARGE_PICTURE_BYTES = 20_000_000

/** A codec's memory only grows, and one that has failed is unsound: each starts afresh after a failure or a large picture. */
function codec<A, R extends Picture | ArrayBuffer>(
  file: string,
  start: Start,
  run: (input: A) => Promise<R>
): (input: A) => Promise<R> {
  let compiled: Promise<WebAssembly.Module> | undefined
  let started: Promise<unknown> | undefined
  return async (input) => {
    compiled ??= readFile(requireLibrary.resolve(`@jsquash/${file}`)).then((code) => WebAssembly.compile(code))
    await (started ??= compiled.then((module) => start(module, { print: () => undefined, printErr: () => undefined })))
    const exitCode = process.exitCode
    try {
      const result = await run(input)
      if ('data' in result && result.data.length > LARGE_PICTURE_BYTES) started = undefined
      return result
    } catch (error) {
      started = undefined
      process.exitCode = exitCode
      throw error
    }
  }
}

const whole = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer

/** Only HEIC comes out upright. */
export const DECODERS: Record<Format, (bytes: Uint8Array) => Promise<Picture>> = {
  JPEG: codec('jpeg/codec/dec/mozjpeg_dec.wasm', initJpegDecoder as Start, (bytes: Uint8Array) =>
    decodeJpeg(whole(bytes))
  ),
  PNG: codec('png/codec/pkg/squoosh_png_bg.wasm', initPng as Start, (bytes: Uint8Array) => decodePng(whole(bytes))),
  WebP: codec('webp/codec/dec/webp_dec.wasm', initWebp as Start, (bytes: Uint8Array) => decodeWebp(whole(bytes))),
  HEIC: (buffer) => (requireLibrary('heic-decode') as typeof decodeHeic)({ buffer })
}

const encode = codec('jpeg/codec/enc/mozjpeg_enc.wasm', initJpegEncoder as Start, (picture: Picture) =>
  encodeJpeg(picture as ImageData, { quality: 88, progressive: false })
)

export const toJpeg = async (picture: Picture): Promise<Uint8Array> => new Uint8Array(await encode(picture))
