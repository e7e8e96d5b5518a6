import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { fixture, scratch } from '../../../testing/files'
import { Computer, PLAN } from '../../../testing/tournament'
import { Hall, Wire } from '../../../testing/tournament-hall'
import { ON_PAPER } from '../../core/tournament/model'
import { DATABASE_FILE } from '../store/database'
import { importTournamentFile, tournamentFiles } from '../store/tournament-file'
import { TournamentLogs } from '../store/tournament-log'
import { listEvents, pastEvent } from './past-events'

vi.mock('./mqtt-link', () => ({ openBroker: () => new Wire() }))

const bank = (points: number) => ({ type: 'bank', points }) as const
const open: { close(): void }[] = []
afterEach(() => open.splice(0).forEach((one) => one.close()))

/** Computers take the first tables, and phones the rest. */
async function begun(computers: number, phones = 0, players = 4, plan = {}) {
  const hall = new Hall({ ...PLAN, ...plan }, players, computers, phones && computers + phones)
  open.push(hall)
  await hall.startRound()
  const table = (index = 0, round = 0) => hall.view.tournament.played[round].tables[index]
  const kinds = () => hall.view.problems.map(({ kind }) => kind)
  const type = (index: number, ...scores) => hall.director.act({ type: 'result', round: 0, table: index, scores })
  const lifeAt = ({ role, game }: Computer) => role.seatOf(game)!.life
  return { hall, table, kinds, type, lifeAt, first: hall.computers[0], pad: hall.phones[computers]?.pad }
}

test('a ruling counts after the next round has started, and the table cannot undo it', async () => {
  const { hall, table, type, first } = await begun(1)
  first.play(bank(600), bank(0))
  const { game } = first
  type(1, 1, 0)
  await hall.talk()
  await hall.startRound()
  hall.directing.rule(table().game!, [{ seq: 1, moves: [bank(900)] }])
  expect(table().result!.scores).toEqual([600, 0])
  await hall.talk()
  expect(hall.view.standings[0]).toMatchObject({ name: 'P2', points: 6, score: 900 })
  expect(() => game.session.undo()).toThrow(/only the director/)
})

test("an older table's undoing of a ruling is pointed out", async () => {
  const { hall, first } = await begun(1)
  first.play(bank(600))
  const { session } = first.game
  session.adopt({ type: 'amend', changes: [{ seq: 0, moves: [bank(700)] }], settles: ['r0123'], time: 1 })
  session.adopt({ type: 'undo', time: 1 })
  await hall.talk()
  expect(hall.view.problems).toMatchObject([
    { text: expect.stringContaining('Round 1, table 1 has undone your ruling') }
  ])
})

test("a typed result is flagged against the table's own until one is chosen, and again if the game changes", async () => {
  const { hall, table, kinds, type, first } = await begun(1)
  type(0, 1, 2)
  first.play(bank(600), bank(0))
  await hall.talk()
  expect([kinds(), first.role.seatOf(first.game)!.overruled]).toEqual([['disagreement'], true])
  hall.director.act({ type: 'keep-typed', round: 0, table: 0 })
  expect([kinds(), table().result!.scores]).toEqual([[], [1, 2]])
  hall.directing.rule(table().game!, [{ seq: 0, moves: [bank(700)] }])
  await hall.talk()
  expect(kinds()).toEqual(['disagreement'])
  hall.director.act({ type: 'withdraw-result', round: 0, table: 0 })
  expect([kinds(), table().result]).toEqual([[], { scores: [700, 0], typed: false }])
})

test('a game that ends with a question open waits for the answer', async () => {
  const { hall, table, lifeAt, first } = await begun(1)
  first.play(bank(600))
  const questions = [{ text: 'Was that a bust?', others: [] }]
  first.game.session.adopt({ type: 'play', moves: [bank(0)], time: 1, questions })
  await hall.talk()
  expect([table().result, lifeAt(first)]).toEqual([undefined, 'finished'])
  first.game.session.amend([{ seq: 1, moves: [bank(0)] }], { answers: '1.0' })
  await hall.talk()
  expect([table().result!.scores, lifeAt(first)]).toEqual([[600, 0], 'confirmed'])
})

test('Start is refused, by table, after an undo has taken a result away', async () => {
  const { hall, type, first } = await begun(1)
  first.play(bank(600), bank(0))
  type(1, 1, 0)
  await hall.talk()
  hall.director.act({ type: 'seat' })
  first.game.session.undo()
  await hall.talk()
  expect(() => hall.directing.begin()).toThrow('Round 1, table 1 needs a result.')
})

test('a move at a table that is cut off is warned of, loses no play, and can be taken back', async () => {
  const { hall, table, kinds, lifeAt, first } = await begun(1, 0, 6, { tableSize: 3 })
  const { game } = first
  hall.cut.add(first)
  first.play(bank(500))
  expect(() => hall.director.act({ type: 'move', player: 'P3', to: 1, confirmed: false })).toThrow(
    /Table 1 already has its game/
  )
  hall.director.act({ type: 'move', player: 'P3', to: 1, confirmed: true })
  hall.cut.clear()
  await hall.talk()
  expect([first.role.seatOf(game)!.life, first.game.session.record.setup.players]).toEqual(['void', ['P1', 'P2']])
  expect([kinds(), hall.view.voidWithPlay]).toEqual([['void-play'], [game.session.record.id]])
  hall.director.act({ type: 'move', player: 'P3', to: 0, confirmed: true })
  await hall.talk()
  expect([first.game, lifeAt(first), hall.view.live[table().game!].scores]).toEqual([game, 'playing', [500, 0, 0]])
})

test('a program that knows nothing of warnings can still move a player, and unseen play is flagged', async () => {
  const { hall, kinds, first } = await begun(1, 0, 6, { tableSize: 3 })
  hall.cut.add(first)
  first.play(bank(500))
  hall.director.act({ type: 'move', player: 'P3', to: 1 })
  hall.cut.clear()
  await hall.talk()
  expect(kinds()).toEqual(['void-play'])
})

test("a revoked table's game carries on at another computer, and its call is closed", async () => {
  const { hall, table, kinds, first } = await begun(1)
  first.play(bank(600))
  first.role.tableClient.call(table().game!, 0)
  expect(first.role.tableClientView()!.call).toBe('sending')
  await hall.talk()
  expect([first.role.tableClientView()!.call, hall.view.calls.length]).toEqual(['heard', 1])
  hall.directing.messenger.revoke(hall.idOf(first))
  const spare = hall.addComputer()
  await hall.talk()
  expect([first.role.tableClientView()!.waitingForRuling, hall.view.calls, kinds()]).toEqual([
    false,
    [],
    ['computer-gone']
  ])
  hall.directing.assign(0, hall.idOf(spare), true)
  await hall.talk()
  spare.play(bank(0))
  await hall.talk()
  expect([table().result!.scores, kinds()]).toEqual([[600, 0], []])
})

test('a call from a table that has been put on paper is heard, and can be dismissed', async () => {
  const { hall, table, lifeAt, first } = await begun(1)
  first.play(bank(600))
  hall.directing.assign(0, ON_PAPER, true)
  first.role.tableClient.call(first.game.session.record.id, 0)
  await hall.talk()
  expect([lifeAt(first), hall.view.live[table().game!].status]).toEqual(['void', 'On paper'])
  hall.directing.messenger.appeals.dismiss(hall.view.calls[0].id)
  await hall.talk()
  expect(first.role.tableClientView()!.call).toBeUndefined()
})

test('a computer that is in touch gets a table before one that is not', async () => {
  const hall = new Hall(PLAN, 2, 2, 0)
  open.push(hall)
  hall.cut.add(hall.computers[0])
  await hall.startRound()
  expect(hall.director.places()[0].table.station).toBe(hall.idOf(hall.computers[1]))
})

test('a pad counts only once a second player confirms, and sending twice doubles nothing', async () => {
  const { hall, table, pad } = await begun(0, 2)
  hall.phones[0].link = 'loses answers'
  for (const points of [600, 0]) pad.make({ type: 'play', moves: [bank(points)] })
  await hall.talk()
  expect([table().played!.waitsFor, table().result]).toEqual(['confirmation', undefined])
  pad.confirm('P1', 'P2')
  await hall.talk()
  hall.desk.restart()
  hall.phones[0].link = 'up'
  await hall.talk()
  expect([table().result!.scores, pad.record.refused, pad.game!.events.length]).toEqual([[600, 0], [], 2])
})

test("a pad writes only its own table's present game, and shows whatever is refused", async () => {
  const { hall, table, type, pad } = await begun(0, 2)
  const item = { id: 'a'.repeat(24), game: table().game! }
  const refusal = (index: number, fields) => hall.directing.pads.take(index, [{ ...item, ...fields }]).refusal
  expect(refusal(1, { type: 'slip', scores: [1, 2] })).toMatch(/not this table's game/)
  expect(refusal(0, { type: 'confirm', scores: [1, 2], keeper: 'P1', by: 'P1' })).toMatch(/second player/)
  expect(refusal(0, { type: 'event', seq: 0, event: { type: 'undo' } })).toMatch(/nothing to undo/)
  hall.phones[0].link = 'down'
  pad.make({ type: 'play', moves: [bank(600)] })
  for (const index of [0, 1]) type(index, 1, 0)
  await hall.startRound()
  hall.phones[0].link = 'up'
  await hall.talk()
  expect(pad.record.refused).toEqual([
    { title: 'Round 1, table 1', reason: expect.stringContaining('closed'), lines: ['bank 600: P1 600, P2 0'] }
  ])
  expect(pad.game).toMatchObject({ title: 'Round 2, table 1', events: [] })
})

test('an ended event is kept, and its file imports once, advances an earlier copy, and refuses any change', async () => {
  const { hall, type, first } = await begun(1, 0, 4, { rounds: 1 })
  const { database, library } = hall.desk
  first.play(bank(600))
  await hall.talk()
  const [early] = tournamentFiles(database, library.store)
  first.play(bank(0))
  type(1, 100, 0)
  await hall.talk()
  expect(first.role.tableClientView()!.champions).toEqual(['P1'])
  const { standings, id } = hall.view
  const { secret } = JSON.parse(
    database.rows<[string]>("SELECT value FROM documents WHERE name = 'desk'")[0][0]
  ).identity
  await hall.desk.role.leave()
  expect(library.store.listings().map(({ over }) => over)).toEqual([true])
  const [{ bytes }] = tournamentFiles(database, library.store)
  expect(String(bytes)).not.toContain(secret)

  const other = new Computer()
  open.push(other)
  const [logs, take] = [
    new TournamentLogs(other.database),
    (file) => importTournamentFile(other.database, other.library.store, file)
  ]
  expect([early.bytes, bytes, early.bytes, bytes].map(take)).toEqual([id, id, id, id])
  expect(listEvents(logs, undefined)).toMatchObject([{ name: 'Club night', ended: true, champions: ['P1'] }])
  expect(pastEvent(logs.read(id)!, other.library)).toMatchObject({ standings, problems: [] })
  expect(() => take(Buffer.from(String(bytes).replace('[100,0]', '[900,0]')))).toThrow(/Line \d+ has been altered/)
  expect(() => take(Buffer.from(String(bytes).split('\n').slice(0, -2).join('\n')))).toThrow(/cut short/)
})

test('a damaged entry or game is reported, and the event carries on', async () => {
  const { hall, table, kinds, type, first } = await begun(1)
  first.play(bank(600))
  await hall.talk()
  type(1, 100, 0)
  hall.director.act({ type: 'enter', names: ['Late'] })
  hall.desk.database.run("UPDATE tournament_entries SET entry = replace(entry, '[100,0]', '[900,0]')")
  hall.desk.database.run("UPDATE events SET event = '{'")
  hall.desk.restart()
  await hall.talk()
  expect([hall.desk.damaged.length, kinds(), table(1).result]).toEqual([2, ['damaged', 'damaged'], undefined])
  for (const index of [0, 1]) type(index, 5, 0)
  await hall.startRound()
  expect(hall.view.tournament.played[1].byes).toHaveLength(1)
})

test('an event that the last release stored carries on, with the standings that it showed', () => {
  const folder = scratch()
  copyFileSync(fixture('stores/version-1-event.db'), join(folder, DATABASE_FILE))
  const desk = new Computer(folder)
  open.push(desk)
  const view = () => desk.role.directorView()!
  expect(view().standings.map(({ name, points, score }) => `${name} ${points} ${score}`)).toEqual([
    'Di 6 700',
    'Ann 6 600',
    'Cy 0 100',
    'Ben 0 0'
  ])
  const { director } = desk.role.directing
  const game = director.game(director.placesInPlay()[0].table.game!)
  game.session.play([bank(0)])
  desk.role.played(game)
  director.act({ type: 'result', round: 1, table: 1, scores: [0, 50] })
  desk.restart()
  expect([view().champions, view().problems, desk.damaged]).toEqual([['Di'], [], []])
})

test("a pad calls time once, by the director's clock and with no link", async () => {
  const { hall, table, pad } = await begun(0, 2, 4, { minutes: 30 })
  hall.phones[0].link = 'down'
  pad.make({ type: 'play', moves: [bank(500)] })
  pad.callTimeIfDue()
  expect(pad.game!.events).toHaveLength(1)
  const view = hall.directing.pads.view(0)
  pad.show({ ...view, now: view.now + 31 * 60_000 })
  pad.callTimeIfDue()
  pad.callTimeIfDue()
  pad.make({ type: 'play', moves: [bank(0)] })
  hall.phones[0].link = 'up'
  await hall.talk()
  expect([pad.game!.events.length, table().played!.scores]).toEqual([3, [500, 0]])
})
