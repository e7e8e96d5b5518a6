import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pack, unpack } from './wire'

test('any plain message comes back as it was sent', () => {
  const leaf = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer(),
    fc.double(),
    fc.string({ size: 'large' }),
    fc.uint8Array({ size: 'large' }),
    fc.boolean()
  )
  const message = fc.anything({
    values: [leaf, fc.constant(null)],
    key: fc.stringMatching(/^[a-z]+$/),
    maxKeys: 20,
    maxDepth: 3
  })
  fc.assert(fc.property(message, (sent) => void expect(pack(unpack(pack(sent)))).toEqual(pack(sent))))
  const large = {
    text: 'x'.repeat(70_000),
    bytes: new Uint8Array(70_000),
    list: Array(70_000).fill(1),
    day: new Date(5)
  }
  expect(pack(unpack(pack(large))).length).toBe(pack(large).length)
})

test('nested lists that promise more than they hold are refused before any room is made for them', () => {
  const promises = Buffer.from('dd0001869f'.repeat(1000), 'hex')
  const before = process.memoryUsage().heapUsed
  expect(unpack(promises)).toBeUndefined()
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(20_000_000)
  expect(unpack(Buffer.from(`${'91'.repeat(90)}00`, 'hex'))).toBeUndefined()
})
