import { requireLibrary } from '../installation'
import type { Picture } from './opencv'

const RIFF_HEADER = 12
const CHUNK_HEADER = 8
const FRAME_HEADER = 16

/** An animated WebP's first frame as a still one, which is all that the decoder takes. Any other file is unchanged. */
export function firstFrameOfWebp(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = RIFF_HEADER; at + CHUNK_HEADER <= file.length;) {
    const [size, from] = [file.readUInt32LE(at + 4), at + CHUNK_HEADER]
    if (file.toString('latin1', at, at + 4) === 'ANMF') {
      const [frameSize, chunks] = [file.subarray(from + 6, from + 12), file.subarray(from + FRAME_HEADER, from + size)]
      const flags = chunks.toString('latin1', 0, 4) === 'ALPH' ? '\x10' : '\0'
      const header = Buffer.from(`RIFF....WEBPVP8X\n\0\0\0${flags}\0\0\0`, 'latin1')
      const still = Buffer.concat([header, frameSize, chunks])
      still.writeUInt32LE(still.length - CHUNK_HEADER, 4)
      // The limit on pixels was checked for the whole canvas, so the frame must lie within it.
      const fits = [0, 3].every((side) => frameSize.readUIntLE(side, 3) <= file.readUIntLE(24 + side, 3))
      return fits ? still : bytes
    }
    at = from + size + (size % 2)
  }
  return bytes
}

interface HeifImage {
  is_primary(): boolean
  get_width(): number
  get_height(): number
  display(into: Picture, done: (picture: Picture | null) => void): void
  free(): void
}

interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[]; decoder: { delete(): void } }
}

/** A burst or an edited photo holds several images, and marks the one that a viewer shows. */
export async function decodePrimaryHeic(bytes: Uint8Array): Promise<Picture> {
  const libheif = requireLibrary('libheif-js/wasm-bundle') as Libheif
  const file = new libheif.HeifDecoder()
  // The library reports a bad file on standard output, which is for results.
  const { log } = console
  console.log = () => undefined
  let images: HeifImage[]
  try {
    images = file.decode(bytes)
  } finally {
    console.log = log
  }
  try {
    const image = images.find((one) => one.is_primary()) ?? images[0]
    if (!image) throw new Error('It holds no image.')
    const [width, height] = [image.get_width(), image.get_height()]
    const empty = { width, height, data: new Uint8ClampedArray(width * height * 4) }
    const picture = await new Promise<Picture | null>((done) => image.display(empty, done))
    if (!picture) throw new Error('Its image cannot be decoded.')
    return picture
  } finally {
    for (const image of images) image.free()
    file.decoder.delete()
  }
}
