import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { fixture } from '../../../testing/files'
import { Refusal } from '../../util/refusal'
import { DECODERS } from './codecs'
import { decodePhoto } from './decode'

const file = (name: string) => readFileSync(fixture(`formats/${name}`))
const FORMATS = [
  'plain.jpg',
  'progressive.jpg',
  'plain.png',
  'deep.png',
  'palette.png',
  'plain.webp',
  'plain.heic',
  'plain.avif',
  'animated.webp'
]
const TURNED = [2, 3, 4, 5, 6, 7, 8]
  .map((orientation) => `exif-${orientation}.jpg`)
  .concat('exif-6.png', 'exif-6.webp', 'turned.heic', 'turned.avif', 'mirrored.avif', 'second-is-primary.heic')

test.each([...FORMATS, ...TURNED])('%s decodes to the same upright picture', async (name) => {
  const [expected, actual] = await Promise.all([decodePhoto(file('plain.png')), decodePhoto(file(name))])
  expect([actual.width, actual.height]).toEqual([160, 90])
  const error =
    [...actual.data].reduce((total, value, at) => total + Math.abs(value - expected.data[at]!), 0) / actual.data.length
  expect(error).toBeLessThan(3)
})

test.each(FORMATS)('%s, cut short, is refused as that', async (name) => {
  for (const share of [0.5, 0.97])
    await expect(decodePhoto(file(name).subarray(0, file(name).length * share))).rejects.toThrow(/cut short/)
})

test('empty, unknown and oversized files are refused by cause', async () => {
  await expect(decodePhoto(new Uint8Array())).rejects.toThrow(/empty/)
  await expect(decodePhoto(Buffer.from('GIF89a and so on'))).rejects.toThrow(/not a JPEG, PNG, WebP, AVIF or HEIC/)
  await expect(decodePhoto(file('cmyk.jpg'))).rejects.toThrow(/CMYK/)
  const huge = file('plain.png')
  huge.writeUInt32BE(9000, 16)
  huge.writeUInt32BE(6000, 20)
  await expect(decodePhoto(huge)).rejects.toThrow(/9000 × 6000, over the limit of 50 megapixels/)
})

test('a damaged file is decoded or refused, and the next good one still reads', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...FORMATS), fc.nat(700), fc.nat(255), async (name, at, byte) => {
      const bytes = file(name)
      bytes[at % bytes.length] = byte
      await decodePhoto(bytes).catch((error) => expect(error).toBeInstanceOf(Refusal))
      expect((await decodePhoto(file(name))).width).toBe(160)
    })
  )
  expect(process.exitCode).toBeFalsy()
})

test.each([
  [0.3, 0.8, 0],
  [0.5, 0.6, 0],
  [0.5, 0.6, 255]
])('a JPEG with a hole from %f to %f is refused as damaged', async (from, to, byte) => {
  const bytes = readFileSync(fixture('photos/greed.jpg'))
  await expect(decodePhoto(bytes.fill(byte, (bytes.length * from) | 0, (bytes.length * to) | 0))).rejects.toThrow(
    /is damaged/
  )
})

test('a good photo with memory short is not called damaged', async () => {
  vi.spyOn(DECODERS, 'JPEG').mockRejectedValueOnce(new RangeError('WebAssembly.instantiate(): Out of memory'))
  await expect(decodePhoto(file('plain.jpg'))).rejects.toThrow(/not enough memory/)
})
