import { once } from 'node:events'
import { get } from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { scratch } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { WINDOW_CALLS } from '../../protocol/api'
import { connect } from '../../protocol/rpc'
import { pack, unpack } from '../../protocol/wire'
import { Host } from '../host/host'
import { forkVision } from '../host/vision-supervisor'
import { serve } from './server'

let host, server, origin
beforeAll(async () => {
  host = new Host(scratch(), forkVision)
  server = await serve(host, 0)
  origin = new URL(server.url).origin
})
afterAll(() => [server.close(), host.close()])

async function status(path: string, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: new URL(origin).port, path, headers }), 'response')
  return response.resume().statusCode
}

const socket = (options) => new WebSocket(`${origin.replace('http', 'ws')}/link`, options)

test('it serves its own pages on loopback, and refuses other host names, origins and paths', async () => {
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect(await status('/')).toBe(200)
  expect(await status('/', { Host: `localhost:${new URL(origin).port}` })).toBe(200)
  expect(await status('/', { Host: 'rebound.example' })).toBe(403)
  expect(await status('/', { Origin: 'http://other.example' })).toBe(403)
  for (const path of ['/../main/cli.js', '/assets/../../main/cli.js', '/%2e%2e/main/cli.js', '//'])
    expect(await status(path)).toBe(404)
})

test.each([{}, { origin: 'http://other.example' }, { origin: 'null' }, { origin: 'http://127.0.0.1:1' }])(
  'a socket from %j is refused',
  async (options) => {
    await expect(once(socket(options), 'open')).rejects.toThrow(/403/)
  }
)

test('calls are checked, and rubbish harms nothing', async () => {
  const link = socket({ origin })
  let view
  const over = {
    send: (message) => link.send(pack(message)),
    onMessage: (handle) => link.on('message', (data) => handle(unpack(data)))
  }
  const { remote } = connect(over, WINDOW_CALLS, { show: (shown) => (view = shown), command: () => undefined })
  await once(link, 'open')
  for (const rubbish of [
    'text',
    Buffer.from([0xc1]),
    pack(null),
    pack({ t: 'q', m: 'constructor', a: [] }),
    pack({ t: 'q', m: '__proto__', a: [] })
  ])
    link.send(rubbish)
  await expect(remote.play([{ type: 'roll', dice: ['7'] }])).rejects.toThrow(/"play" was refused/)
  const size = { width: 9, height: 9 }
  await expect(remote.glimpse({ time: 0, ...size, picture: size, data: new Uint8Array(4) })).rejects.toThrow(
    /do not fill/
  )
  await expect(remote.changeSettings({ area: [0, 0, 9, 9] })).rejects.toThrow(/was refused/)
  await expect(remote.noSuchCall()).rejects.toThrow(/not found/)
  await remote.newGame(typed('game greed / players Ann').setup, { demo: false })
  await expect(remote.play([{ type: 'stick' }])).rejects.toMatchObject({ code: 'roll-first' })
  expect(view.game.state.next).toBe('Ann')
  link.close()
})
