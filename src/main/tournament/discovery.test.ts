import { EventEmitter } from 'node:events'
import { expect, test, vi } from 'vitest'
import { advertise } from './discovery'

const [mdns, publish] = [new EventEmitter(), vi.fn()]
vi.mock('bonjour-service', () => ({
  Bonjour: class {
    server = { mdns }
    publish = publish
  }
}))

test("the announcement has a host name of the app's own, and survives a port that is taken", () => {
  advertise('abcdef0123', 'Club night', 7179, '')
  expect(publish.mock.calls[0][0].host).toBe('croupier-abcdef01.local')
  expect(() => mdns.emit('error', new Error('EADDRINUSE'))).not.toThrow()
})
