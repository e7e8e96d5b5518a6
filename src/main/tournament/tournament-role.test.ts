import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join as joinPath } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { fixture, scratch } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { sighting } from '../../../testing/table'
import { Computer, PLAN, startTournament, until } from '../../../testing/tournament'
import { HERE } from '../../core/tournament/model'
import { withPiece } from '../../games/greed/pieces'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { Refusal } from '../../util/refusal'
import { tournamentSheet } from '../export/tournament-sheets'
import { sha256 } from '../store/chain'
import { join, whyUnreachable } from './joining'
import { topics } from './messages'
import { brokerUrl, openBroker } from './mqtt-link'
import { newIdentity, seal, sharedKey } from './sealing'

const [ROLL, STICK, BUST] = typed('game greed / players A, B / roll $$$RRE / stick / roll $$RR Eg Eb').moves
const played = (move) => ({ type: 'play', moves: [move], time: 1 })
const hasMosquitto = !spawnSync('mosquitto', ['-h']).error
if (!hasMosquitto) console.warn('SKIPPED: the tests against Mosquitto, which is not on PATH (apt install mosquitto)')

const open: { close(): void }[] = []
afterEach(() => open.splice(0).forEach((computer) => computer.close()))

async function tournament(count: number, broker = '', plan = PLAN) {
  const folder = scratch()
  const { director, tables } = await startTournament(folder, count, plan, broker)
  open.push(director, ...tables)
  const copyOf = (table: Computer, at = director) =>
    at.role.directing.director.game(table.game.session.record.id).session
  return { folder, director, tables, copyOf, view: () => director.role.directorView()! }
}

/** Sends as a table does, but whatever the test likes. */
function sendAs(
  table: Computer,
  message: unknown,
  { identity = table.role.tableClient.record.identity, as = identity.id } = {}
) {
  const { director } = table.role.tableClient.record
  const topic = topics.up(director, as)
  table.role.tableClient.client.publish(topic, seal(sharedKey(identity, director)!, topic, message))
}

describe.each(['the built-in broker', 'Mosquitto'])('on %s', (name) => {
  const it = test.skipIf(name === 'Mosquitto' && !hasMosquitto)
  let broker = ''
  let mosquitto
  beforeAll(async () => {
    if (name !== 'Mosquitto' || !hasMosquitto) return
    const probe = createServer().listen(0, '127.0.0.1')
    await once(probe, 'listening')
    const [{ port }, settings] = [probe.address(), joinPath(scratch(), 'mosquitto.conf')]
    probe.close()
    writeFileSync(settings, `listener ${port} 127.0.0.1\nallow_anonymous true\n`)
    mosquitto = spawn('mosquitto', ['-c', settings], { stdio: 'ignore' })
    broker = `mqtt://127.0.0.1:${port}`
  })
  afterAll(() => void mosquitto?.kill())

  it('results are worked out from the events, through a dropped link and a restart of the director', async () => {
    const { folder, tables, copyOf } = await tournament(2, broker)
    tables[0].play(ROLL)
    await until(() => copyOf(tables[0]).record.events.length === 1, 'the roll arrives')
    open.shift()!.close()
    tables[0].role.tableClient.client.stream.destroy()
    tables[0].play(STICK, BUST)
    tables[1].play(BUST, ROLL, STICK, BUST)
    expect(tables[0].role.tableClientView()!.unsent).toBeGreaterThanOrEqual(2)

    const again = new Computer(folder)
    open.push(again)
    await until(() => again.role.directing.director.places().every(({ table }) => table.result), 'both results are in')
    for (const table of tables) expect(copyOf(table, again).record).toEqual(table.game.session.record)
    expect(again.role.directorView()!.standings.map(({ name, points }) => `${name} ${points}`)).toEqual([
      'P1 6',
      'P4 6',
      'P2 0',
      'P3 0'
    ])
  })

  it('repeated, reordered, forged, illegal and malformed messages change nothing', async () => {
    const { tables, copyOf } = await tournament(2, broker)
    const [mine, theirs] = tables.map((table) => table.game.session.record.id)
    const events = (game: string, from: number, ...moves) => ({ type: 'events', game, from, events: moves.map(played) })
    const victim = tables[1].role.tableClient.record.identity.id
    sendAs(tables[0], events(theirs, 0, ROLL))
    sendAs(tables[0], events(theirs, 0, ROLL), { as: victim })
    sendAs(tables[0], events(theirs, 0, ROLL), { identity: newIdentity() })
    sendAs(tables[0], events(mine, 0, STICK))
    sendAs(tables[0], events(mine, 0, { type: 'roll', dice: ['7'] }))
    sendAs(tables[0], events(mine, 0, ...Array(26).fill(BUST)))
    tables[0].role.tableClient.client.publish(topics.up(tables[0].role.tableClient.record.director, victim), 'rubbish')
    sendAs(tables[0], events(mine, 1, STICK))
    for (let again = 0; again < 3; again++) sendAs(tables[0], events(mine, 0, ROLL))
    sendAs(tables[0], events(mine, 0, BUST, STICK))
    await until(() => copyOf(tables[0]).record.events.length >= 2, 'the last message arrives')
    expect(copyOf(tables[0]).record.events).toEqual([played(ROLL), played(STICK)])
    expect(copyOf(tables[1]).record.events).toEqual([])
  })

  it('a revoked table can write nothing more, and cannot rejoin with the old code', async () => {
    const { director, tables, copyOf, view } = await tournament(2, broker)
    const { code, addresses } = view().hosting!
    director.role.directing.messenger.revoke(tables[0].role.tableClient.record.identity.id)
    await until(() => tables[0].role.tableClientView()!.revoked, 'the table is told')
    sendAs(tables[0], { type: 'events', game: tables[0].game.session.record.id, from: 0, events: [played(ROLL)] })
    await expect(join(addresses[0], code, 'Again')).rejects.toThrow(/not the join code/)
    expect(copyOf(tables[0]).record.events).toEqual([])
  })

  it('guesses at the join code are limited, even a right one', async () => {
    const { addresses, code } = (await tournament(1, broker)).view().hosting!
    await expect(join(addresses[0], ` ${code.toLowerCase()} `, 'Typed loosely')).resolves.toMatchObject({
      event: 'Club night'
    })
    for (let guess = 0; guess < 10; guess++)
      await expect(join(addresses[0], `${code.slice(0, 3)}UUUU${guess}${code.slice(9)}`, 'X')).rejects.toThrow(
        /not the join code/
      )
    await expect(join(addresses[0], code, 'X')).rejects.toThrow(/Too many wrong codes/)
  })

  it('a call brings the photo, the ruling goes into the game once, and a listener learns nothing', async () => {
    const { director, tables, copyOf, view } = await tournament(1, broker)
    const [{ game, role }] = tables
    const heard: Buffer[] = []
    const listener = openBroker(brokerUrl(view().hosting!.addresses[0])).on('message', (_, sealed) =>
      heard.push(sealed)
    )
    open.push({ close: () => listener.end(true) })
    await once(listener, 'connect')
    await listener.subscribeAsync(
      broker ? '#' : topics.down(role.tableClient.record.director, role.tableClient.record.identity.id)
    )

    const jpeg = readFileSync(fixture('formats/plain.jpg'))
    game.session.see(sighting('$*2,1 $*5,2 $*8,1 G*11,2 R*14,1 R*17,2'), DEFAULT_SETTINGS, { hash: sha256(jpeg), jpeg })
    role.played(game)
    role.tableClient.call(game.session.record.id, 0)
    await until(() => view().calls.length, 'the call arrives')
    expect(director.role.directing.director.game(game.session.record.id).photo(sha256(jpeg))).toEqual(jpeg)
    director.role.directing.messenger.rule(
      game.session.record.id,
      [{ seq: 0, moves: withPiece(game.session.plays[0].moves, 3, 'D') }],
      'A D.'
    )
    director.role.directing.announce()
    await until(() => !view().calls.length && !role.tableClientView()!.waitingForRuling, 'the ruling is recorded')
    expect(game.session.record.events).toMatchObject([
      { type: 'play' },
      { type: 'amend', by: 'director', note: 'A D.' }
    ])
    expect(game.session.timeline().entries[0].corrections[0].note).toBe("Director's ruling. A D.")
    expect(director.role.directing.director.game(game.session.record.id).view().fingerprint).toBe(
      game.view().fingerprint
    )
    expect(copyOf(tables[0]).state.roll).toContain('D')
    expect(heard.length).toBeGreaterThan(2)
    expect(Buffer.concat(heard).toString('latin1')).not.toMatch(/JFIF|Club night|ruling/)
  })
})

test('the built-in broker cuts off a client that announces itself as director, floods, or sends a huge packet', async () => {
  const { view, director } = await tournament(1)
  const id = director.role.directing.messenger.computers.directorId
  const url = brokerUrl(view().hosting!.addresses[0])
  const up = topics.up(id, newIdentity().id)
  const misdeeds = [
    (client) => client.publish(topics.hello(id), ''),
    (client) => Array.from({ length: 700 }, () => client.publish(up, 'x')),
    (client) => client.publish(up, Buffer.alloc(9e6))
  ]
  for (const misdeed of misdeeds) {
    const client = openBroker(url)
    await once(client, 'connect')
    const closed = new Promise((resolve) => client.once('close', resolve))
    misdeed(client)
    await closed
    client.end(true)
  }
  await expect(join(url, view().hosting!.code, 'Still works')).resolves.toBeDefined()
})

test('the board takes no input, gives no photo, keeps names as text, and is gone when hosting stops', async () => {
  const { director, view } = await tournament(1)
  director.role.directing.director.act({ type: 'enter', names: ['<img src=x>', '=1+1'] })
  const { board, addresses } = view().hosting!
  const page = await (await fetch(board)).text()
  expect(page).toContain('&#60;img src=x&#62;')
  expect(page).not.toContain(view().hosting!.code)
  expect(tournamentSheet(view(), 'standings').bytes.toString()).toContain('"\'=1+1"')
  expect((await fetch(board, { method: 'POST', body: 'x' })).status).toBe(405)
  for (const path of ['photo', 'link', 'constructor', 'index.html'])
    expect((await fetch(board + path)).status).toBe(404)
  director.role.stopServer()
  await expect(fetch(board)).rejects.toThrow()
  await expect(once(connect(Number(addresses[0].split(':')[1]), '127.0.0.1'), 'connect')).rejects.toThrow(
    /ECONNREFUSED/
  )
})

test('at time, the turns are evened out at a table', async () => {
  const { tables, director } = await tournament(1, '', {
    ...PLAN,
    minutes: 0.01,
    setup: { ...PLAN.setup, rules: { ...PLAN.setup.rules, target: 5000 } }
  })
  tables[0].play(ROLL, STICK)
  await until(() => tables[0].game.session.state.lastTurns, 'time is called')
  tables[0].play(BUST)
  await until(() => director.role.directing.director.places()[0].table.result, 'the result is in')
  expect(director.role.directing.director.places()[0].table.result!.scores).toEqual([600, 0])
})

test('one computer runs a whole tournament, and listens to nothing', async () => {
  const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length
  await setTimeout(100)
  const [before, computer] = [servers(), new Computer()]
  open.push(computer)
  const { role } = computer
  role.create({ ...PLAN, rounds: 1 })
  role.directing.director.act({ type: 'enter', names: ['A', 'B', 'C', 'D'] })
  role.directing.director.act({ type: 'seat' })
  role.directing.director.assign(0, HERE)
  role.directing.director.begin([])
  const game = role.directing.director.game(role.directing.director.places()[0].table.game!)
  game.session.play([ROLL])
  expect(() => role.directing.director.act({ type: 'move', player: 'A', to: 1 })).toThrow(/has started/)
  for (const move of [STICK, BUST]) game.session.play([move])
  role.played(game)
  role.directing.director.act({ type: 'result', round: 0, table: 1, scores: [100, 700] })
  expect(role.directorView()!.standings.map(({ name }) => name)).toEqual(['D', 'A', 'C', 'B'])
  expect(servers()).toBe(before)
})

test('a table says nothing to a director whose key is not the one in its code or link', async () => {
  const { director, view } = await tournament(1)
  const { addresses, code, joinLink } = view().hosting!
  const receive = vi.spyOn(director.role.directing.messenger.computers, 'admit')
  const otherKey = joinLink.replace(/.$/, (last) => (last === '0' ? '1' : '0'))
  for (const wrong of [code.replace(/.$/, 'U'), otherKey])
    await expect(join(addresses[0], wrong, 'X', 300)).rejects.toThrow(Refusal)
  expect(receive).not.toHaveBeenCalled()
  await expect(join('', joinLink, 'By link')).resolves.toMatchObject({ event: 'Club night' })
})

test('a Mac that is kept off the local network is told which setting does it', () => {
  expect(whyUnreachable('EHOSTUNREACH', 'darwin')).toContain('Local Network')
  expect(whyUnreachable('ECONNREFUSED', 'darwin')).toContain('Nothing answers')
})

test('a computer that leaves gets no more tables, and the others hear that the event has ended', async () => {
  const { director, tables, view } = await tournament(2)
  await tables[0].role.leave()
  await until(() => view().stations.length === 1, 'the director hears')
  await director.role.leave()
  await until(() => tables[1].role.tableClientView()!.ended, 'the table hears')
})

test('a card works in the next event, until it is revoked', async () => {
  const { director, view } = await tournament(1)
  director.role.directing.cards.makeUpTo(2)
  const [kept, revoked] = view().pads.map(({ token }) => `${view().hosting!.board}pad/${token}/send`)
  await director.role.leave()
  director.role.create({ ...PLAN, name: 'Second' })
  await director.role.directing.startServer({ broker: '', thisComputerOnly: true })
  director.role.directing.pads.revoke(1)
  const send = (url: string) => fetch(url, { method: 'POST', body: '[]' })
  expect(await (await send(kept)).json()).toMatchObject({ view: { event: 'Second', table: 1 } })
  expect((await send(revoked)).status).toBe(403)
})

test('steps that the disk refuses at the last moment are not acknowledged, and arrive once it has room', async () => {
  const { director, tables } = await tournament(1)
  const transaction = director.database.transaction.bind(director.database)
  const complaint = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const full = vi.spyOn(director.database, 'transaction').mockImplementationOnce((work) =>
    transaction(() => {
      work()
      throw new Refusal('full', 'The disk is full.')
    })
  )
  tables[0].play(ROLL, STICK, BUST)
  await until(() => director.role.directing.director.places()[0].table.result, 'the result is in')
  expect(complaint.mock.calls[0][0]).toContain('The disk is full.')
  for (const spy of [complaint, full]) spy.mockRestore()
  const { record } = tables[0].game.session
  expect(director.library.store.load(director.library.store.keyOf(record.id)!)).toEqual(record)
})
