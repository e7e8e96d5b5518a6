import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { mean } from '../../util/lists'
import { crop } from './crops'
import { decodePhoto } from './decode'
import { Pyramid } from './pyramid'

// models/training/tests/test_training.py holds the trainer to the same picture.
test('the app cuts the crop that the trainer does, to within a fraction of a pixel', async () => {
  const [photo, trainers] = await Promise.all(
    ['greed.jpg', 'greed-crop.png'].map((name) => decodePhoto(readFileSync(fixture(`photos/${name}`))))
  )
  const wanted = [...trainers.data].filter((_, at) => at % 4 < 3)
  const difference = (left: number) => {
    const made = crop(new Pyramid(photo), { box: [left, 225, 56, 56] }, { degrees: 0, zoom: 1 })
    return mean(wanted.map((value, at) => Math.abs(value - made[at])))
  }
  expect(difference(280)).toBeLessThan(1)
  expect(difference(280.5)).toBeGreaterThan(1)
})
