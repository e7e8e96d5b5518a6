import { messageOf } from '../../util/refusal'
import { DECODERS } from './codecs'
import type { Picture } from './opencv'
import { inspectPhoto, undecodable } from './photo-file'

/** Turned in plain arrays: the WebAssembly heap would never give back what a 50-megapixel copy took. */
function upright(picture: Picture, orientation: number): Picture {
  if (!(orientation >= 2 && orientation <= 8)) return picture
  const { width, height } = picture
  const turned = orientation > 4
  const [flipX, flipY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)]
  const source = new Uint32Array(picture.data.buffer, picture.data.byteOffset, width * height)
  const result = new Uint32Array(source.length)
  for (let y = 0; y < height; y++) {
    const row = (flipY ? height - 1 - y : y) * width
    for (let x = 0; x < width; x++)
      result[turned ? x * height + y : y * width + x] = source[row + (flipX ? width - 1 - x : x)] ?? 0
  }
  return { width: turned ? height : width, height: turned ? width : height, data: new Uint8Array(result.buffer) }
}

const OPAQUE = 255

/** Transparent parts count as white, as a viewer shows them. */
function onWhite({ data }: Picture): void {
  for (let at = 3; at < data.length; at += 4) {
    const alpha = data[at] ?? OPAQUE
    if (alpha === OPAQUE) continue
    for (let channel = at - 3; channel < at; channel++)
      data[channel] = 255 - ((255 - (data[channel] ?? 0)) * alpha) / OPAQUE
    data[at] = OPAQUE
  }
}

export async function decodePhoto(bytes: Uint8Array): Promise<Picture> {
  const { format, orientation } = inspectPhoto(bytes)
  try {
    const picture = await DECODERS[format](bytes)
    if (format !== 'JPEG') onWhite(picture)
    return upright(picture, orientation)
  } catch (error) {
    return undecodable(format, messageOf(error))
  }
}
