import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { z } from 'zod'
import type { EventStream } from './event-stream'
import { guard, SERVER_OPTIONS } from './guard'
import { listen, type Listener, LOOPBACK, ownAdapters } from './listening'

let listener: Listener, token: string, taken: unknown[], stream: EventStream
beforeEach(async () => {
  ;[token, taken] = ['secret', []]
  const answer = guard({
    pad: {
      page: 'pad.html',
      tokens: () => ({ one: token }),
      requestsASecond: 20,
      routes: {
        'POST note': async (visit) => taken.push(await visit.json(z.array(z.unknown()), 100)),
        'GET live': (visit) => void (stream = visit.stream())
      }
    }
  })
  listener = await listen(createServer(SERVER_OPTIONS, answer), 0, true, 10)
})
afterEach(() => listener.close())

const begin = (path: string, method = 'GET') =>
  request({ host: LOOPBACK, port: listener.port, path, method, agent: false })
const statusOf = async (sent) => (await once(sent, 'response'))[0].resume().statusCode
const get = (path: string) => statusOf(begin(path).end())

test.each([
  ['[1]', 200],
  ['{}', 400],
  ['[1', 400],
  ['['.repeat(13) + ']'.repeat(13), 400],
  [`["${'a'.repeat(100)}"]`, 413]
])('a body of %s, sent with no length, gets %i', async (body, status) => {
  const sent = begin('/pad/secret/note', 'POST')
  sent.write(body)
  expect(await statusOf(sent.end())).toBe(status)
  expect(taken).toHaveLength(status === 200 ? 1 : 0)
})

test('only its roles and their routes are found', async () => {
  const paths = ['/', '/constructor/secret/', '/pad/secret/note', '/pad/secret/toString', '/assets/..', '/demo.webm']
  for (const path of paths) expect(await get(path), path).toBe(404)
})

test('after thirty wrong tokens, an address must wait', async () => {
  expect(await get('/pad/secret/check')).toBe(200)
  for (let tried = 0; tried < 30; tried++) expect(await get(`/pad/${'secret'.slice(0, tried % 6)}/check`)).toBe(403)
  expect(await get('/pad/secret/check')).toBe(429)
})

test('a request whose token is revoked while its body comes is refused', async () => {
  const sent = begin('/pad/secret/note', 'POST').setHeader('Expect', '100-continue')
  sent.flushHeaders()
  await once(sent, 'continue')
  token = 'renewed'
  expect([await statusOf(sent.end('[]')), taken]).toEqual([403, []])
})

test('a page that stops reading its events is dropped', async () => {
  const [response] = await once(begin('/pad/secret/live').end(), 'response')
  response.on('error', () => undefined)
  const dropped = new Promise((resolve) => stream.onClose(() => resolve('dropped')))
  for (let count = 0; count < 40; count++) stream.send(String(count).repeat(500_000))
  expect(await dropped).toBe('dropped')
})

test('real adapters come before virtual ones, and those with no network come last', () => {
  const at = (address: string) => [{ address, family: 'IPv4' as const, internal: address === LOOPBACK }]
  const adapters = ownAdapters({
    lo: at(LOOPBACK),
    Ethernet: at('169.254.3.4'),
    'vEthernet (WSL)': at('192.168.80.1'),
    docker0: at('172.17.0.1'),
    'Wi-Fi': at('10.0.0.7')
  })
  expect(adapters.map(({ name }) => name)).toEqual(['Wi-Fi', 'vEthernet (WSL)', 'docker0', 'Ethernet'])
})
