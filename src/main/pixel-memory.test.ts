import { expect, test, vi } from 'vitest'
import { usingUp } from './pixel-memory'

function pictureIn(bytes: number) {
  const buffer = Object.assign(new ArrayBuffer(bytes), { transfer: vi.fn() })
  return { picture: { width: 2, height: 2, data: new Uint8Array(buffer, 0, 16) }, free: buffer.transfer }
}

test('pixels are freed once their job is done, and not before', async () => {
  const { picture, free } = pictureIn(16)
  const job = new Promise((resolve) => setTimeout(() => resolve(free.mock.calls.length)))
  expect(await usingUp(picture, job)).toBe(0)
  expect(free).toHaveBeenCalledWith(0)
})

test('a buffer that holds more than the pixels is left alone', async () => {
  const { picture, free } = pictureIn(64)
  await usingUp(picture, Promise.resolve())
  expect(free).not.toHaveBeenCalled()
})

test('a failure of the job is passed on, with or without pixels', async () => {
  for (const picture of [null, { width: 1, height: 1, data: new Uint8Array(4) }])
    await expect(usingUp(picture, Promise.reject(new Error('Vision has stopped.')))).rejects.toThrow(/stopped/)
})
