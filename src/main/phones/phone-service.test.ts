import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { createServer } from 'node:net'
import { text } from 'node:stream/consumers'
import { connect } from 'node:tls'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { fixture } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { storeGame } from '../../../testing/stored-game'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { OpenGame } from '../play/open-game'
import { Database } from '../store/database'
import { Document } from '../store/document'
import { newRecord } from '../store/game-file'
import { GameStore } from '../store/games'
import { isUsable, makeCertificate } from './certificate'
import { jpegSize } from './jpeg-size'
import { PhoneService } from './phone-service'

const JPEG = readFileSync(fixture('photos/greed.jpg'))
const DAY_MS = 86_400_000
const running: PhoneService[] = []
afterEach(() => {
  running.splice(0).forEach((service) => service.close())
  vi.restoreAllMocks()
})

const open = (url: string, body?: string | Buffer, headers = {}) =>
  once(
    (url.startsWith('https') ? secureRequest : plainRequest)(url, {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      rejectUnauthorized: false,
      agent: false
    }).end(body),
    'response'
  ).then(([response]) => response)

async function ask(...request: Parameters<typeof open>) {
  const response = await open(...request)
  const body = await text(response)
  return { status: response.statusCode, ...(body.startsWith('{') && JSON.parse(body)) }
}

function start(database = new Database(), game?: OpenGame) {
  const extra: any = {} // eslint-disable-line @typescript-eslint/no-explicit-any -- laid over the view
  const calls = {
    play: (moves) => game!.session.play(moves),
    undo: () => game!.session.undo(),
    photo: (hash) => game!.photo(hash)
  }
  const publish = () =>
    service.publish({
      settings: { ...DEFAULT_SETTINGS, players: ['Private'] },
      vision: 'ready',
      sets: [],
      sighting: extra.sighting,
      game: game && { ...game.view(), ...extra.game }
    })
  const service: PhoneService = new PhoneService(database, calls as never, publish)
  running.push(service)
  publish()
  const view = () => service.view().phones!
  const link = (role) => view().codes[role].link
  const shown = async () => {
    const response = await open(`${link('remote')}live?page=a`)
    let heard = ''
    for await (const chunk of response) if (/data: .*\n/.test((heard += chunk))) break
    return JSON.parse(/data: (.*)/.exec(heard)![1]!)
  }
  return { service, database, view, link, shown, extra, publish }
}

async function started(...given: Parameters<typeof start>) {
  const phones = start(...given)
  await phones.service.turnOn()
  return phones
}

function squatAfterARaise() {
  const store = new GameStore(new Database())
  const { setup } = typed('game diddly-squat / players Ann, Ben, Cy / chips 30')
  const game = new OpenGame(store, store.add(newRecord(setup)))
  game.session.play([{ type: 'table', cards: [3, 30] }])
  game.session.play([{ type: 'die', value: 4 }])
  game.session.play([{ type: 'raise', chips: 1 }])
  return game
}

async function certificateAt(link: string) {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(link).port), rejectUnauthorized: false })
  await once(socket, 'secureConnect')
  const { fingerprint256 } = socket.getPeerCertificate()
  socket.destroy()
  return fingerprint256
}

test('being on, the codes and the certificate outlast a restart, and so does being off', async () => {
  const first = start()
  expect(first.view()).toBeUndefined()
  await Promise.all([first.service.turnOn(), first.service.turnOn()])
  const [{ camera, remote }, certificate] = [first.view().codes, await certificateAt(first.link('camera'))]
  first.service.close()

  const second = start(first.database)
  await expect.poll(() => second.view()?.codes).toEqual({ camera, remote })
  expect(await certificateAt(camera.link)).toBe(certificate)
  await second.service.turnOff()
  await expect(ask(remote.link)).rejects.toThrow('ECONNREFUSED')
  expect(Document.find(first.database, 'phones')?.value).toMatchObject({ on: false })
})

test('a port that something else has taken gives way to another', async () => {
  const first = await started()
  const port = Number(new URL(first.link('remote')).port)
  first.service.close()
  const other = createServer().listen(port, '127.0.0.1')
  const second = await started(first.database)
  expect((await ask(`${second.link('remote')}check`)).status).toBe(200)
  other.close()
})

test.each(['{"on":tru', 'null', '[1]', '{"on":true,"ports":7,"remoteToken":"","certificate":{"key":"a","cert":"b"}}'])(
  'phones still work when what was stored is %s',
  async (stored) => {
    const database = new Database()
    database.run('INSERT INTO documents VALUES (?, ?)', 'phones', stored)
    const { link } = await started(database)
    expect(link('remote')).toMatch(/\/remote\/[\w-]{22}\/$/)
    expect((await ask(`${link('camera')}check`)).status).toBe(200)
  }
)

test('the certificate is one that iOS takes, and is renewed only as it runs out', async () => {
  const now = Date.now()
  const made = await makeCertificate(['127.0.0.1'], now)
  const { validFrom, validTo, keyUsage, subjectAltName } = new X509Certificate(made.cert)
  expect(Date.parse(validTo) - Date.parse(validFrom)).toBeLessThan(825 * DAY_MS)
  expect([keyUsage, subjectAltName]).toEqual([['1.3.6.1.5.5.7.3.1'], 'IP Address:127.0.0.1'])
  expect([790, 800].map((days) => isUsable(made, now + days * DAY_MS))).toEqual([true, false])
})

test('it notes how far a phone got', async () => {
  const { view, link } = await started()
  const reached = () => view().codes.camera.reached
  expect(reached()).toBe('nothing')
  const wary = connect({ host: '127.0.0.1', port: Number(new URL(link('camera')).port) })
  await once(wary, 'error')
  expect(reached()).toBe('connection')
  await ask(new URL('/camera/old/', link('camera')).href, undefined, { Accept: 'text/html' })
  await expect.poll(reached).toBe('old-code')
})

test('a remote is told of the open game alone, and shown only the photo of an open question', async () => {
  const game = storeGame(new GameStore(new Database()))
  const { link, shown, extra, publish } = await started(undefined, game)
  const told = await shown()
  expect(Object.keys(told)).toEqual(['coach', 'game'])
  expect(told.game.key).not.toBe(game.key)
  const photos = [told.game.questions[0].photo, game.session.evidenceOf(0)!.photo]
  const answers = await Promise.all(photos.map((hash) => ask(`${link('remote')}photo?hash=${hash}`)))
  expect(answers.map(({ status }) => status)).toEqual([200, 403])

  const undo = JSON.stringify({ page: 'a', game: told.game.key, step: told.game.news.count, input: [] })
  for (const hidden of [{ seat: { remote: true } }, { reopened: true, state: { phase: 'over' } }]) {
    extra.game = hidden
    publish()
    expect(await shown()).toEqual({ coach: false })
    expect(await ask(`${link('remote')}undo`, undo)).toMatchObject({ status: 409, code: 'no-game' })
  }
})

test('a remote that comes back is counted once, and there is a limit to them', async () => {
  const { link, view } = await started()
  const join = async (page) =>
    (await open(`${link('remote')}live?page=${page}`)).on('error', () => undefined).statusCode
  await join('a')
  await join('a')
  expect(view().remotes).toHaveLength(1)
  for (let page = 1; page < 99; page++) await join(page)
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5000)
  expect([await join('last'), await join('over'), await join('a')]).toEqual([200, 503, 200])
})

test('players may bet at once, but any other tap on an old view, or one that copies another, is refused', async () => {
  const game = squatAfterARaise()
  const { link, shown } = await started(undefined, game)
  const { key } = (await shown()).game
  const call = async (name, page, step, ...input) =>
    (await ask(link('remote') + name, JSON.stringify({ page, game: key, step, input }))).code ?? 'done'
  expect(await call('play', 'b', 2, [{ type: 'follow', player: 'Ben' }])).toBe('stale')
  expect(await call('play', 'b', 3, [{ type: 'follow', player: 'Ben' }])).toBe('done')
  expect(await call('play', 'c', 3, [{ type: 'pass', player: 'Cy' }])).toBe('done')
  expect(await call('undo', 'a', 4)).toBe('stale')
  expect([await call('undo', 'a', 5), await call('undo', 'b', 6), await call('undo', 'a', 6)]).toEqual([
    'done',
    'stale',
    'done'
  ])
  expect(game.session.plays).toHaveLength(3)
})

test('frames are passed on in order, held after a turn, and taken from one phone', async () => {
  const { service, link, view } = await started()
  const frame = (query: string, body = JPEG) => ask(`${link('camera')}frame?state=live&${query}`, body)
  expect(await frame('page=a&seq=1&turns=0')).toMatchObject({ everyMs: null })
  let passed = 0
  service.camera.sendTo(async (jpeg) => ((passed += jpeg ? 1 : 0), 50))
  expect(await frame('page=a&seq=3&turns=0')).toMatchObject({ everyMs: 50 })
  await frame('page=a&seq=2&turns=0')
  expect(passed).toBe(1)

  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  const wait = (ms: number) => clock.mockReturnValue(performance.now() + ms)
  await frame('page=a&seq=4&turns=1')
  wait(2600)
  await frame('page=a&seq=5&turns=1')
  expect([passed, view().camera?.state]).toEqual([1, 'turned'])
  wait(500)
  await frame('page=a&seq=6&turns=1')
  expect([passed, view().camera?.state]).toEqual([2, 'live'])

  expect(await frame('page=b&seq=1&turns=1&claim=yes')).toMatchObject({ status: 200 })
  expect(await frame('page=a&seq=7&turns=1')).toMatchObject({ code: 'replaced' })
  const huge = Buffer.from('ffd8ffc0001108ffffffff03', 'hex')
  expect(await frame('page=b&seq=2&turns=1', huge)).toMatchObject({ code: 'bad-frame' })
  expect(passed).toBe(2)
})

test('the camera is not told of a card outside the public zones', async () => {
  const { service, link, extra, publish } = await started(undefined, squatAfterARaise())
  const card = (number, x) => ({ number, colour: 'blue', box: [x, 45, 10, 10], sure: true })
  extra.sighting = { width: 100, height: 100, dice: [], chips: [], cards: [card(3, 35), card(12, 0)] }
  publish()
  service.camera.sendTo(async () => 50)
  const { reading, only } = await ask(`${link('camera')}frame?state=live&page=a&seq=1&turns=0`, '')
  expect([reading.cards, only]).toEqual([[card(3, 35)], expect.arrayContaining([DEFAULT_SETTINGS.middle])])
})

test("a JPEG's size is found, and no other bytes make the search throw", () => {
  expect(jpegSize(JPEG)).toEqual({ width: 1280, height: 720 })
  fc.assert(
    fc.property(fc.nat(700), fc.uint8Array(), (length, rest) => {
      expect(() => jpegSize(Buffer.concat([JPEG.subarray(0, length), rest]))).not.toThrow()
    })
  )
})
