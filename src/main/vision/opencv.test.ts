import { expect, test } from 'vitest'
import { cv, loadOpenCv } from './opencv'

test('loading OpenCV leaves the handling of stray errors as it was', async () => {
  const handlers = () => [process.listeners('uncaughtException'), process.listeners('unhandledRejection')]
  const before = handlers()
  await loadOpenCv()
  expect(cv.Mat).toBeDefined()
  expect(handlers()).toEqual(before)
})
