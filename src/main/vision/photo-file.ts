import { load as loadExif } from 'exifreader'
import { imageSize } from 'image-size'
import { MOST_PHOTO_BYTES } from '../../protocol/reading'
import { refuse } from '../../util/refusal'
import type { Format } from './codecs'

// Phones sold as 50 megapixels write 8192 × 6144, which is a little more.
const MOST_PIXELS = 51_000_000

const UPRIGHT = 1

export interface PhotoFile {
  format: Format
  /** The EXIF orientation, where 1 is upright. */
  orientation: number
}

function formatOf(file: Buffer): Format | undefined {
  const start = file.toString('latin1', 0, 64)
  if (start.startsWith('\xff\xd8\xff')) return 'JPEG'
  if (start.startsWith('\x89PNG')) return 'PNG'
  if (/^RIFF.{4}WEBP/s.test(start)) return 'WebP'
  if (/^.{4}ftyp(avi[fs]|mif1.*?avif)/s.test(start)) return 'AVIF'
  return /^.{4}ftyp(?!avi).*?he[iv][cxms]/s.test(start) ? 'HEIC' : undefined
}

/** Skips the headers, whose thumbnail has an end marker of its own. */
function jpegIsWhole(file: Buffer): boolean {
  let at = 2
  while (at + 4 <= file.length && file[at + 1] !== 0xda) at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2)
  return file.includes('\xff\xd9', at, 'latin1')
}

function boxesAreWhole(file: Buffer): boolean {
  let [at, hasPixels] = [0, false]
  while (at + 16 <= file.length) {
    hasPixels ||= file.toString('latin1', at + 4, at + 8) === 'mdat'
    const size = file.readUInt32BE(at)
    at += size === 1 ? Math.max(16, Number(file.readBigUInt64BE(at + 8))) : size || file.length - at
    if (hasPixels) break
  }
  return hasPixels && at <= file.length
}

/** Decoders fill a missing end with grey, and a die that lay there would be missed in silence. */
const IS_WHOLE: Record<Format, (file: Buffer) => boolean> = {
  JPEG: jpegIsWhole,
  PNG: (file) => file.includes('IEND\xae\x42\x60\x82', 0, 'latin1'),
  WebP: (file) => file.readUInt32LE(4) + 8 <= file.length,
  AVIF: boxesAreWhole,
  HEIC: boxesAreWhole
}

/** A photo whose EXIF cannot be read is taken as upright, as a viewer takes it. */
function orientationOf(file: Buffer): number {
  try {
    return Number(loadExif(file, { includeTags: { exif: ['Orientation'] } }).Orientation?.value ?? UPRIGHT)
  } catch {
    return UPRIGHT
  }
}

export function checkPhotoSize(bytes: number): void {
  if (bytes === 0) refuse('empty', 'The file is empty.')
  if (bytes > MOST_PHOTO_BYTES) refuse('too-large', 'The file is over 100 MB, the most that a photo may be.')
}

/** `cause` is whatever the decoder threw or printed. */
export function undecodable(format: Format, cause = ''): never {
  if (/memory|allocation failed|\bOOM\b/i.test(cause) && !/out of bounds/.test(cause))
    refuse('memory', 'There is not enough memory to decode this photo. Close other programs, or use a smaller photo.')
  if (/color conversion/i.test(cause))
    refuse('damaged', `This ${format} file is a kind made for printing, such as CMYK. Save it again as RGB.`)
  return refuse('damaged', `This ${format} file is damaged, and cannot be decoded. Copy or download it again.`)
}

/** AVIF gives a turn and a mirroring in boxes of its own, which its decoder leaves to us. */
function avifOrientation(file: Buffer): number {
  const boxes = file.subarray(0, file.indexOf('mdat', 0, 'latin1'))
  const valueOf = (box: string): number | undefined => {
    const at = boxes.indexOf(`\0\0\0\t${box}`, 0, 'latin1')
    return at < 0 ? undefined : boxes[at + 8]
  }
  const [quarters = 0, axis] = [valueOf('irot'), valueOf('imir')]
  const byQuarters = axis === undefined ? [1, 8, 3, 6] : axis & 1 ? [2, 7, 4, 5] : [4, 5, 2, 7]
  return byQuarters[quarters & 3] ?? UPRIGHT
}

/** Tells a photo by its content, and refuses a bad one without decoding it. */
export function inspectPhoto(bytes: Uint8Array): PhotoFile {
  checkPhotoSize(bytes.length)
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const format = formatOf(file) ?? refuse('unknown', 'This is not a JPEG, PNG, WebP, AVIF or HEIC photo.')
  let header: { width: number; height: number } | undefined
  try {
    const { images = [], ...size } = imageSize(bytes)
    header = [size, ...images].reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a))
  } catch {
    // A header that cannot be read is reported below, once a missing end has been ruled out.
  }
  if (header && header.width * header.height > MOST_PIXELS)
    refuse('too-large', `The photo is ${header.width} × ${header.height}, over the limit of 50 megapixels.`)
  if (!IS_WHOLE[format](file)) refuse('cut-short', `This ${format} file is cut short. Copy or download it again.`)
  if (!header) return undecodable(format)
  if (format === 'AVIF') return { format, orientation: avifOrientation(file) }
  // The HEIC decoder turns the picture itself.
  return { format, orientation: format === 'HEIC' ? UPRIGHT : orientationOf(file) }
}
