import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fixture, scratch } from '../../../testing/files'
import { addGame, contentsOf, folderWith, household, startApp } from '../../../testing/household'
import { storeGame } from '../../../testing/stored-game'
import { Backups } from './backups'
import { Database } from './database'
import { GameStore } from './games'
import { Sqlite } from './sqlite'

const DAY_MS = 86_400_000

test('closing makes a backup that is itself a data file, and only if something has changed', () => {
  const folder = scratch()
  const first = startApp(folder)
  storeGame(first.games)
  const held = contentsOf(first)
  first.close()
  startApp(folder).close()
  const backups = new Backups(folder)
  expect(backups.list()).toHaveLength(1)
  const app = startApp(folderWith(readFileSync(join(backups.folder, backups.list()[0].name))))
  expect(contentsOf(app)).toEqual(held)
  expect(app.view().damage).toBeUndefined()
  app.close()
})

test('an older format is copied before it is migrated', () => {
  const folder = folderWith(readFileSync(fixture('stores/version-1.db')))
  new Database(folder).close()
  const [backup] = new Backups(folder).list()
  const copy = new Sqlite(join(folder, 'backups', backup.name))
  expect([backup.beforeUpdate, copy.number('PRAGMA user_version'), copy.number('SELECT count(*) FROM photos')]).toEqual(
    [true, 1, 2]
  )
  copy.close()
})

test('daily backups thin out with age, stay within their size, and are all kept while there is damage', () => {
  const [folder, database] = [scratch(), new Database()]
  const backups = new Backups(folder)
  for (let day = 1; day <= 25; day++) backups.make(database, false, day * DAY_MS)
  const ages = backups.list().map(({ time }) => 25 - time / DAY_MS)
  expect(ages.length).toBeLessThanOrEqual(5)
  expect([ages[0], ages[1], ages.at(-1)]).toEqual([0, 1, 24])
  const small = new Backups(folder, 2.5 * backups.list()[0].bytes)
  small.make(database, true, 26 * DAY_MS)
  expect(small.list()).toHaveLength(ages.length)
  small.make(database, false, 26 * DAY_MS)
  expect(small.list().map(({ time }) => time / DAY_MS)).toEqual([26, 25])
})

test('restoring adds what was deleted, and keeps what is newer', () => {
  const { folder, held } = household()
  const app = startApp(folder)
  app.library.delete(1)
  app.library.game(2).session.undo()
  const [longer, newer] = [app.games.load(2), app.games.load(addGame(app, 9))]
  const { name } = app.safekeeping.backups.list()[0]
  expect(app.safekeeping.restore(name)).toMatch(/^Restored 1 game and 0/)
  expect(contentsOf(app)).toEqual({ ...held, records: [held.records[0], longer, ...held.records.slice(2), newer] })
  expect(app.safekeeping.restore(name)).toMatch(/no game or taught set that is missing/)
  expect(() => app.safekeeping.restore('../croupier.db')).toThrow(/no longer there/)
  app.close()
})

test('a later copy of a game advances it, an earlier one changes nothing, and a rival is kept beside it', () => {
  const { record } = storeGame(new GameStore(new Database())).session
  const upTo = (count: number) => ({ ...record, events: record.events.slice(0, count) })
  const database = new Database()
  const [store, replaced] = [new GameStore(database), []]
  store.onReplaced = (key) => replaced.push(key)
  expect([store.add(upTo(2)), store.add(record), store.add(upTo(3))]).toEqual([1, 1, 1])
  expect([store.load(1), replaced]).toEqual([record, [1]])
  expect(store.add({ ...record, events: [...upTo(2).events, { type: 'undo', time: 5 }] })).toBe(2)
  database.run("UPDATE events SET event = '{' WHERE game = 1 AND seq = 4")
  expect(store.load(store.add(record))).toEqual(record)
  expect(store.keys()).toEqual([1, 2])
})
