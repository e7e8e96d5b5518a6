import { expect, test } from 'vitest'
import { sighting } from '../../../testing/table'
import { range } from '../../util/lists'
import { Pipeline } from './pipeline'

const PICTURE = { width: 1, height: 1, data: new Uint8Array(4) }
const glimpseAt = (time: number) => ({ time, ...PICTURE, picture: PICTURE })

function rig({ failAt = -1, photos = false, landing = false } = {}) {
  const [parts, looks, seen] = [[] as number[], [] as boolean[], [] as unknown[]]
  const pipeline = new Pipeline(
    { part: async (time) => (parts.push(time), PICTURE), photo: async (time) => Uint8Array.of(time) },
    {
      async glimpse({ time }) {
        if (time === failAt) throw new Error('Vision has stopped.')
        return { moving: true, idle: false, wanted: [0, 0, 1, 1] }
      },
      look: async (part) => (looks.push(part !== null), landing ? { landing } : { landing, sighting: sighting('') })
    },
    {
      photoWanted: () => (photos ? { only: null } : undefined),
      see: (_, jpeg) => void seen.push(jpeg?.[0])
    }
  )
  return { pipeline, parts, looks, seen }
}

test('under lag every glimpse is followed, and only the newest frame is read', async () => {
  const { pipeline, parts, looks } = rig()
  await Promise.all([1, 2, 3].map((time) => pipeline.push(glimpseAt(time))))
  expect({ parts, looks }).toEqual({ parts: [3], looks: [false, false, true] })
})

test('a computer that never catches up still reads the table now and then', async () => {
  const { pipeline, parts } = rig()
  await Promise.all(range(20).map((frame) => pipeline.push(glimpseAt(frame * 50))))
  expect(parts).toEqual([400, 850, 950])
})

test('a photo is of the very frame that was refereed', async () => {
  const { pipeline, seen } = rig({ photos: true })
  await Promise.all([1, 2].map((time) => pipeline.push(glimpseAt(time))))
  expect(seen).toEqual([1, 2])
})

test('a glimpse that fails does not stop the next', async () => {
  const { pipeline, parts } = rig({ failAt: 1 })
  await expect(pipeline.push(glimpseAt(1))).rejects.toThrow(/stopped/)
  await pipeline.push(glimpseAt(2))
  expect(parts).toEqual([2])
})

test('while a die lands nothing is refereed, and the window is told to hurry', async () => {
  const [landing, landed] = [rig({ landing: true }), rig()]
  expect(await landing.pipeline.push(glimpseAt(1))).toMatchObject({ landing: true })
  expect(await landed.pipeline.push(glimpseAt(1))).toMatchObject({ landing: false })
  expect([landing.seen.length, landed.seen.length]).toEqual([0, 1])
})
