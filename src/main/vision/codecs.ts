import { readFile } from 'node:fs/promises'
import decodeAvif, { init as initAvif } from '@jsquash/avif/decode.js'
import decodeJpeg, { init as initJpegDecoder } from '@jsquash/jpeg/decode.js'
import encodeJpeg, { init as initJpegEncoder } from '@jsquash/jpeg/encode.js'
import { decode as decodePng, init as initPng } from '@jsquash/png/decode.js'
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js'
import { messageOf } from '../../util/refusal'
import { requireLibrary } from '../installation'
import type { Picture } from './opencv'
import { decodePrimaryHeic, firstFrameOfWebp } from './photo-parts'

export type Format = 'JPEG' | 'PNG' | 'WebP' | 'AVIF' | 'HEIC'

type Start = (module: WebAssembly.Module, options: object) => Promise<unknown>

/** Five megapixels. Below that, what a codec holds on to matters less than the time that it takes to start. */
const LARGE_PICTURE_BYTES = 20_000_000

/** The JPEG decoder warns of these, fills the hole with grey and carries on, so a die there would be missed in silence. */
const HOLE =
  /premature end|bad (Huffman|arithmetic) code|instead of RST|(\d{3,}|[2-9]\d) extraneous bytes before marker 0xd/i

/** A codec's memory only grows, and one that has failed is unsound: each starts afresh after a failure or a large picture. */
function codec<A, R extends Picture | ArrayBuffer>(
  file: string,
  start: Start,
  run: (input: A) => Promise<R>
): (input: A) => Promise<R> {
  let compiled: Promise<WebAssembly.Module> | undefined
  let started: Promise<unknown> | undefined
  let said = ''
  const hear = (text: string): void => void (said += `${text}\n`)
  const once = async (input: A): Promise<R> => {
    compiled ??= readFile(requireLibrary.resolve(`@jsquash/${file}`)).then((code) => WebAssembly.compile(code))
    const exitCode = process.exitCode
    try {
      await (started ??= compiled.then((module) => start(module, { print: () => undefined, printErr: hear })))
      said = ''
      const result = await run(input)
      if (HOLE.test(said)) throw new Error('A part of the picture is missing.')
      if ('data' in result && result.data.length > LARGE_PICTURE_BYTES) started = undefined
      return result
    } catch (error) {
      started = undefined
      process.exitCode = exitCode
      throw new Error(`${messageOf(error)} ${said}`, { cause: error })
    }
  }
  // One at a time, so that what the codec says is known to be about this picture.
  let queue: Promise<unknown> = Promise.resolve()
  return (input) => {
    const result = queue.then(() => once(input))
    queue = result.then(
      () => undefined,
      () => undefined
    )
    return result
  }
}

const whole = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer

/** Only HEIC comes out upright. */
export const DECODERS: Record<Format, (bytes: Uint8Array) => Promise<Picture>> = {
  JPEG: codec('jpeg/codec/dec/mozjpeg_dec.wasm', initJpegDecoder as Start, (bytes: Uint8Array) =>
    decodeJpeg(whole(bytes))
  ),
  PNG: codec('png/codec/pkg/squoosh_png_bg.wasm', initPng as Start, (bytes: Uint8Array) => decodePng(whole(bytes))),
  WebP: codec('webp/codec/dec/webp_dec.wasm', initWebp as Start, (bytes: Uint8Array) =>
    decodeWebp(whole(firstFrameOfWebp(bytes)))
  ),
  AVIF: codec(
    'avif/codec/dec/avif_dec.wasm',
    initAvif as Start,
    async (bytes: Uint8Array) => (await decodeAvif(whole(bytes))) as Picture
  ),
  HEIC: decodePrimaryHeic
}

const encode = codec('jpeg/codec/enc/mozjpeg_enc.wasm', initJpegEncoder as Start, (picture: Picture) =>
  encodeJpeg(picture as ImageData, { quality: 88, progressive: false })
)

export const toJpeg = async (picture: Picture): Promise<Uint8Array> => new Uint8Array(await encode(picture))
