import { chmodSync, copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { fixture, scratch } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { storeGame } from '../../../testing/stored-game'
import { summarise } from '../../core/game'
import { OpenGame } from '../play/open-game'
import { ifFitsExactly } from './checks'
import { Database, DATABASE_FILE, FORMAT_VERSION } from './database'
import { newRecord, readGameFile, writeGameFile } from './game-file'
import { GameStore } from './games'

function opened(name: string) {
  const path = join(scratch(), DATABASE_FILE)
  copyFileSync(fixture(`stores/${name}.db`), path)
  chmodSync(path, 0o644)
  const database = new Database(join(path, '..'))
  return { database, game: new OpenGame(new GameStore(database), 1) }
}

const FINGERPRINTS = {
  'version-1': '5B6D-6EBA-99B2-9E05',
  'version-1-five-moves': 'D23F-3D2C-C9E9-3BB6',
  'version-2': '4DEE-88DA-9811-AA1D',
  'version-3': '1550-7D61-187D-33EA'
}

test.each(Object.entries(FINGERPRINTS))('%s opens, migrates and exports with its fingerprint', (name, fingerprint) => {
  const { database, game } = opened(name)
  expect(database.number('PRAGMA user_version')).toBe(FORMAT_VERSION)
  expect(game.view().fingerprint).toBe(fingerprint)
  expect(readGameFile(writeGameFile(game.session.record, game.photo)).fingerprint).toBe(fingerprint)
})

test.each(['version-1', 'version-2'])('%s shows its question and its combinations in words', (name) => {
  const { questions, setup } = opened(name).game.view()
  expect(questions).toMatchObject([{ text: 'What does this die show?' }])
  expect(setup.rules.combinations[0].name).toBe('each D')
  expect(readGameFile(readFileSync(fixture(`stores/${name}.croupier`))).fingerprint).toBe(FINGERPRINTS[name])
})

test("a director's ruling is stored as a code, and signed when shown", () => {
  const { session } = opened('version-2').game
  expect(session.record.events.at(-1)).toMatchObject({ by: 'director', note: 'It stands.' })
  expect(session.timeline().entries[0].corrections.at(-1).note).toBe("Director's ruling. It stands.")
})

test('a new game is stored with no English of the app in it', () => {
  const store = new GameStore(new Database())
  const stored = JSON.stringify(store.load(storeGame(store).key))
  expect(stored).toContain('"code":"die-mark"')
  expect(stored).not.toMatch(/"text"|"label"|each D/)
})

test('a version 1 game plays on, and is still whole', () => {
  const { game } = opened('version-1')
  game.session.play([{ type: 'forfeit' }])
  expect(game.store.load(game.key)).toEqual(game.session.record)
})

test('a default that a schema gains does not change what is hashed', () => {
  const later = z.object({ target: z.number(), piggyback: z.boolean().default(false) })
  expect(ifFitsExactly(later, { target: 5000 })).toStrictEqual({ target: 5000 })
  expect(ifFitsExactly(later, { target: 5000, unknown: 1 })).toBeUndefined()
})

test('what could not be read back is never written', () => {
  const store = new GameStore(new Database())
  const { key, session } = storeGame(store)
  const before = store.load(key)
  const unreadable = [
    { type: 'play', moves: Array(33).fill({ type: 'forfeit' }), time: 1 },
    { type: 'play', moves: [{ type: 'forfeit' }], time: NaN },
    { type: 'play', moves: [{ type: 'forfeit' }], time: 1, questions: [{ others: [] }] }
  ]
  for (const event of unreadable) {
    expect(() => store.append(key, event, session.state)).toThrow(/could not be read back/)
    expect(() => store.add({ ...before, events: [event] })).toThrow(/could not be read back/)
    expect(() => writeGameFile({ ...before, events: [event] }, () => undefined)).toThrow(/could not be read back/)
  }
  expect(store.load(key)).toEqual(before)
})

test('giving one throw to the next player again and again never damages the game', () => {
  const store = new GameStore(new Database())
  const { setup, moves } = typed('game greed / players Ann, Ben / roll DDDRRE')
  const { key, session } = new OpenGame(store, store.add(newRecord(setup, moves)))
  for (let press = 0; press < 31; press++) session.giveToNextPlayer()
  expect(() => session.giveToNextPlayer()).toThrow(/32 moves at most/)
  expect(store.load(key)).toEqual(session.record)
})

test('version 3 holds typed points, an adjustment, a take-over, house rules and a place in a film', () => {
  const { record, state } = opened('version-3').game.session
  const moves = record.events.flatMap((event) => event.moves ?? []).map(({ type }) => type)
  expect(moves).toEqual(expect.arrayContaining(['bank', 'adjust', 'take']))
  expect(record.events.at(-1).evidence.filmTime).toBeTypeOf('number')
  expect(summarise(state).scores).toEqual({ Ann: 1700, Ben: 1650 })
  expect(readGameFile(readFileSync(fixture('stores/version-3.croupier'))).record).toEqual(record)
})

test('a line nested too deeply to hash is named', () => {
  const [header] = readFileSync(fixture('stores/version-2.croupier'), 'utf8').split('\n')
  const event = `{"type":"undo","time":1,"x":${'['.repeat(20_000)}${']'.repeat(20_000)}}`
  const file = Buffer.from(`${header}\n{"event":${event},"hash":"${'0'.repeat(64)}"}\n{}`)
  expect(() => readGameFile(file)).toThrow(/line 2/)
})
