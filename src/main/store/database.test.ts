import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fixture, scratch } from '../../../testing/files'
import { STORED_SUMMARY, storeGame } from '../../../testing/stored-game'
import { summarise } from '../../core/game'
import { OpenGame } from '../play/open-game'
import { Database, DATABASE_FILE, FORMAT_VERSION } from './database'
import { GameStore } from './games'
import { SettingsStore } from './settings'
import { TaughtSetStore } from './taught-sets'

function versionOne() {
  const folder = scratch()
  copyFileSync(fixture('stores/version-1.db'), join(folder, DATABASE_FILE))
  chmodSync(join(folder, DATABASE_FILE), 0o644)
  return { folder, path: join(folder, DATABASE_FILE) }
}

test('a version 1 file opens whole', () => {
  const database = new Database(versionOne().folder)
  const store = new GameStore(database)
  const game = new OpenGame(store, store.unfinished()!.key)
  expect(summarise(game.session.state)).toMatchObject(STORED_SUMMARY)
  expect(game.session.questions).toHaveLength(1)
  const [first] = game.session.timeline().entries
  expect(first!.corrections[0]!.note).toContain('surely')
  expect(game.photo(first!.evidence!.photo!)).toEqual(readFileSync(fixture('formats/plain.jpg')))
  expect(store.footage(game.key, 0)).toMatchObject([{ offset: -100 }])
  expect(new SettingsStore(database).current).toMatchObject({ mirrored: true, taughtSet: 1, area: [0.1, 0, 0.8, 1] })
  expect(new TaughtSetStore(database).examples(1)).toMatchObject([{ family: 'greed', label: 'G', guided: true }])
})

function changed(sql: string) {
  return (folder: string) => {
    const database = new Database(folder)
    database.exec(sql)
    database.close()
  }
}

test.each([
  ['from a newer version', changed(`PRAGMA user_version = ${FORMAT_VERSION + 1}`), /newer version/],
  ['of another program', changed('PRAGMA application_id = 7'), /another program/],
  ['with one byte of its mark wrong', changed('PRAGMA application_id = 0x43525000'), /damaged/],
  ['overwritten', (_, path) => writeFileSync(path, 'not a database, '.repeat(500)), /damaged/],
  ['cut short', (_, path) => writeFileSync(path, readFileSync(path).subarray(0, 9000)), /damaged/],
  ['with a page zeroed', (_, path) => writeFileSync(path, readFileSync(path).fill(0, 8192, 12_288)), /damaged/]
])('a file %s is refused, and left as it is', (_, spoil, message) => {
  const { folder, path } = versionOne()
  spoil(folder, path)
  const before = readFileSync(path)
  expect(() => new Database(folder)).toThrow(message)
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('a second copy is refused until the first closes', () => {
  const { folder } = versionOne()
  const first = new Database(folder)
  expect(() => new Database(folder)).toThrow(/Another copy of Croupier/)
  first.close()
  expect(new GameStore(new Database(folder)).history(0).total).toBe(1)
})

test('a folder that cannot be written is refused', () => {
  const { folder, path } = versionOne()
  expect(() => new Database(join(path, 'inside-a-file'))).toThrow(/read-only or cannot be opened/)
  // Root may write anywhere, so the check runs as nobody.
  const asRoot = process.getuid?.() === 0
  chmodSync(path, 0o444)
  chmodSync(folder, 0o555)
  if (asRoot) process.seteuid!(65534)
  try {
    expect(() => new Database(folder)).toThrow(/read-only/)
  } finally {
    if (asRoot) process.seteuid!(0)
    chmodSync(folder, 0o755)
  }
})

test('a full disk refuses the event whole, and play goes on when there is room', () => {
  const database = new Database(scratch())
  const store = new GameStore(database)
  const { key, session } = storeGame(store)
  database.exec('PRAGMA max_page_count = 1')
  const event = { type: 'undo', time: 1 } as const
  expect(() => store.append(key, event, session.state, { hash: 'a'.repeat(64), jpeg: Buffer.alloc(99_999) })).toThrow(
    /The disk is full/
  )
  expect(store.load(key)).toEqual(session.record)
  database.exec('PRAGMA max_page_count = 99999')
  session.undo()
  expect(store.load(key).events).toHaveLength(6)
})

test('an event changed in the file is noticed', () => {
  const database = new Database(versionOne().folder)
  database.run(`UPDATE events SET event = replace(event, '"R"', '"D"') WHERE seq = 0`)
  expect(() => new GameStore(database).load(1)).toThrow(/damaged/)
})

test('deleting photos frees their space and keeps the game, and footage stays within its size', () => {
  const store = new GameStore(new Database(scratch()))
  const { key, session } = storeGame(store)
  for (const seq of [0, 1, 4]) store.keepFootage(key, seq, [{ offset: 0, jpeg: new Uint8Array(50_000) }], 110_000)
  expect([0, 1, 4].map((seq) => store.footage(key, seq).length)).toEqual([0, 1, 1])
  const before = store.history(0).bytes
  store.deletePhotos(key)
  expect(store.history(0).bytes).toBeLessThan(before - 90_000)
  expect(store.load(key)).toEqual(session.record)
  expect(store.history(0).careers[0]).toMatchObject({ name: 'Zoë <b>', bestTurn: 800, turns: 1, busts: 0 })
  store.delete(key)
  expect(store.history(0).total).toBe(0)
})
