import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { beforeAll, expect, test } from 'vitest'
import { reference } from '../../../testing/files'
import { addGame, contentsOf, folderWith, household, startApp } from '../../../testing/household'
import { seeded } from '../../../testing/play'
import { Damage } from './damage'
import { Database } from './database'

const PAGE = 4096
let home, sound
beforeAll(() => {
  home = household()
  sound = readFileSync(home.path)
})

function started(bytes, { withBackups = false } = {}) {
  const folder = folderWith(bytes)
  if (withBackups) cpSync(join(home.folder, 'backups'), join(folder, 'backups'), { recursive: true })
  return startApp(folder)
}
const notesOf = (app) => app.view().damage?.notes.join('\n') ?? ''
const keptIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('damaged-'))
function finish(app) {
  app.safekeeping.backUpIfChanged = () => undefined
  app.close()
  rmSync(app.folder, { recursive: true, force: true, maxRetries: 2 })
}

test('with each page damaged in turn, the app starts with all that was on the others, and its backup restores the rest', () => {
  const { held } = home
  let pagesThatCost = 0
  for (let at = 0; at < sound.length; at += PAGE) {
    const spoilt = Buffer.from(sound).fill(at % (2 * PAGE) ? 0 : 0xa5, at, at + PAGE)
    const app = started(spoilt, { withBackups: true })
    const [found, page] = [contentsOf(app), sound.subarray(at, at + PAGE)]
    const label = `page ${at / PAGE + 1}`
    expect(app.storageProblem, label).toBeUndefined()
    // A table's rows are on its leaves, which begin with 13, and on their overflow pages, which begin with 0.
    const mayHold = (text: string) => [0, 13].includes(page[0]) && page.includes(text)
    const isOnPage = ({ id, events }) => mayHold(id) || events.some((event) => mayHold(JSON.stringify(event)))
    expect(found.records, label).toEqual(expect.arrayContaining(held.records.filter((record) => !isOnPage(record))))
    expect(held.records, label).toEqual(expect.arrayContaining(found.records))
    if (!mayHold('mirrored')) expect(found.settings, label).toEqual(held.settings)
    if (!mayHold('"type":"create"') && !mayHold('directing')) expect(found.event, label).toEqual(held.event)
    if (![0, 13].includes(page[0])) expect(found, label).toEqual(held)
    for (const kept of keptIn(app.folder)) expect(readFileSync(join(app.folder, kept)).equals(spoilt)).toBe(true)
    if (!isDeepStrictEqual(found, held)) {
      pagesThatCost++
      app.safekeeping.restore(app.view().damage.backup.name)
      expect(notesOf(app), label).toBe('')
      app.close()
      const again = startApp(app.folder)
      expect(contentsOf(again), label).toEqual(held)
      finish(again)
    } else finish(app)
  }
  expect(pagesThatCost).toBeGreaterThan(8)
}, 120_000)

test('one byte of damage, the schema included, never stops the start, and never changes a game in silence', () => {
  const random = seeded(17)
  const used = [...sound.keys()].filter((at) => sound[at] > 7)
  const inSchema = used.filter((at) => at < PAGE)
  for (let trial = 0; trial < Number(process.env.DAMAGE_TRIALS ?? 60); trial++) {
    const [spoilt, at] = [Buffer.from(sound), random.pick(trial % 3 ? used : inSchema)]
    spoilt[at] = trial % 2 ? 0xff : spoilt[at] ^ (1 << random.below(8))
    const app = started(spoilt)
    // A table whose start is lost from the event's record is given a new game, and the banner says so.
    const isRestarted = ({ id, events }) => !events.length && !home.held.records.some((held) => held.id === id)
    const found = contentsOf(app).records
    const records = found.filter((record) => !isRestarted(record))
    if (found.some(isRestarted)) expect(notesOf(app), `byte ${at}`).toMatch(/event/)
    for (const listing of app.games.listings()) expect(listing.players[0].name).not.toContain('\ufffd')
    expect(home.held.records, `byte ${at}`).toEqual(expect.arrayContaining(records))
    if (records.length < home.held.records.length) expect(notesOf(app) || app.storageProblem, `byte ${at}`).toBeTruthy()
    finish(app)
  }
}, 600_000)

function altered(sql: string) {
  const folder = folderWith(sound)
  const database = new Database(folder)
  database.exec(sql)
  database.close()
  return startApp(folder)
}
const NOT_UTF8 = (column: string) =>
  `${column} = substr(${column}, 1, 3) || CAST(x'ff' AS TEXT) || substr(${column}, 5)`

test.each([
  NOT_UTF8('digest'),
  `digest = replace(digest, '"score":', '"score":1')`,
  `${NOT_UTF8('digest')}, digest_check = NULL`
])('a summary is rebuilt from its game after %s', (change) => {
  const [app, whole] = [altered(`UPDATE games SET ${change}`), started(sound)]
  expect(app.games.listings()).toEqual(whole.games.listings())
  expect(notesOf(app)).toBe('')
  ;[app, whole].forEach(finish)
})

test.each([
  [`events SET ${NOT_UTF8('event')} WHERE game = 2 AND seq = 3`, /game of Ann 1, Ben/, 'records'],
  [`games SET ${NOT_UTF8('header')} WHERE tournament IS NOT NULL`, /game of the event/, 'records event'],
  [`settings SET ${NOT_UTF8('value')} WHERE name = 'mirrored'`, /"mirrored"/, 'settings'],
  [`photos SET jpeg = x'00' WHERE rowid = 1`, /photo is damaged in the game of Zoë/, 'photos'],
  [`tournament_entries SET entry = replace(entry, 'Flo', 'Flp')`, /event/, 'event'],
  [`documents SET ${NOT_UTF8('value')}`, /damaged/, 'event']
])('damage to %s is named, and costs nothing else', (change, note, parts) => {
  const app = altered(`UPDATE ${change}`)
  const found = contentsOf(app)
  expect(notesOf(app)).toMatch(note)
  const others = (contents) => Object.entries(contents).filter(([part]) => !parts.includes(part))
  expect(others(found)).toEqual(others(home.held))
  expect(found.records.length).toBeGreaterThanOrEqual(6)
  app.database.damage.dismiss()
  app.close()
  const again = startApp(app.folder)
  contentsOf(again)
  expect(notesOf(again)).toBe('')
  finish(again)
})

test('steps that are newer than the backup survive the loss of their game’s first row', () => {
  const app = started(sound, { withBackups: true })
  const { session } = app.library.game(1)
  session.play([{ type: 'forfeit' }])
  const newer = app.games.load(addGame(app, 9))
  app.safekeeping.backUpIfChanged = () => undefined
  app.close()
  const bytes = readFileSync(join(app.folder, 'croupier.db'))
  for (let at = 0; at < bytes.length; at += PAGE)
    if (bytes.subarray(at, at + PAGE).includes(`{"id":"${session.record.id}`)) bytes.fill(0, at, at + PAGE)
  writeFileSync(join(app.folder, 'croupier.db'), bytes)
  const again = startApp(app.folder)
  expect(notesOf(again)).toMatch(/games? could not be read/)
  again.safekeeping.restore(again.view().damage.backup.name)
  expect(contentsOf(again).records).toEqual([session.record, ...home.held.records.slice(1), newer])
  finish(again)
})

test('an empty file is reported, and a game played before restoring takes no old game’s place', () => {
  const app = started(new Uint8Array(), { withBackups: true })
  expect(notesOf(app)).toMatch(/was empty/)
  const newer = app.games.load(addGame(app, 9))
  app.close()
  const again = startApp(app.folder)
  expect(again.safekeeping.restore(again.view().damage.backup.name)).toMatch(/^Restored 8 games and 1 taught set/)
  expect(contentsOf(again).records).toEqual([...home.held.records, newer])
  finish(again)
})

test('a crash during salvage starts it again from the kept file', () => {
  const folder = folderWith(new Uint8Array())
  writeFileSync(join(folder, 'damaged-1.db'), sound)
  new Damage(folder).markSalvaging('damaged-1.db')
  const app = startApp(folder)
  expect(contentsOf(app)).toEqual(home.held)
  expect(new Damage(folder).salvaging).toBeUndefined()
  finish(app)
})

const faults = reference('faults/files/stores')
test.skipIf(!faults).each([
  ['summary-byte', 3],
  ['sets-page', 3],
  ['five-moves', 1]
])('%s.db opens with its games', (name, count) => {
  const app = startApp(folderWith(readFileSync(join(faults, `${name}.db`))))
  expect([contentsOf(app).records.length, app.games.history(0).total]).toEqual([count, count])
  finish(app)
})
