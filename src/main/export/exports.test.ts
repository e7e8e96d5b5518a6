import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { STORED_SUMMARY, storeGame } from '../../../testing/stored-game'
import { summarise } from '../../core/game'
import { OpenGame } from '../play/open-game'
import { Database } from '../store/database'
import { readAnyGame, readGameFile } from '../store/game-file'
import { GameStore } from '../store/games'
import { exportGame } from './exports'

const game = storeGame(new GameStore(new Database()))
const exported = (kind, seq = null, findPhoto = game.photo) =>
  Buffer.from(exportGame(game.session, kind, findPhoto, seq).bytes)
const lines = exported('game').toString().trimEnd().split('\n')
const verify = (some: string[]) => readGameFile(Buffer.from(some.join('\n')))

test('export then import gives the same game, once', () => {
  const store = new GameStore(new Database())
  const { record, photos } = readAnyGame(exported('game'))
  const copy = new OpenGame(store, store.add(record, photos))
  expect(copy.session.timeline()).toEqual(game.session.timeline())
  expect(copy.view().fingerprint).toBe(game.view().fingerprint)
  expect(Buffer.from(exportGame(copy.session, 'game', copy.photo, null).bytes)).toHaveLength(exported('game').length)
  expect(store.add(record, photos)).toBe(copy.key)
})

test('a version 1 game file still verifies', () => {
  const { state, photos } = readGameFile(readFileSync(fixture('stores/version-1.croupier')))
  expect([summarise(state), photos.size]).toMatchObject([STORED_SUMMARY, 2])
})

test('the typed record replays to the same summary, with its house rule and its correction', () => {
  expect(summarise(readAnyGame(exported('record')).state)).toEqual(summarise(game.session.state))
  expect(summarise(game.session.state)).toMatchObject(STORED_SUMMARY)
})

test('changing any byte fails verification', () => {
  const file = exported('game')
  fc.assert(
    fc.property(fc.nat(file.length - 2), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      const changed = Buffer.from(file)
      changed[at] ^= flip
      fc.pre(!(file[at] === 10 && changed[at] === 13))
      expect(() => readGameFile(changed)).toThrow(/altered|not a text file/)
    }),
    { numRuns: 1500 }
  )
})

test.each([
  ['a name', lines.with(0, lines[0].replace('Zoë', 'Zoe')), /The header/],
  ['a note', lines.with(2, lines[2].replace('surely', 'maybe')), /Event 2 \(line 3\)/],
  ['an added field', lines.with(3, lines[3].replace('"time"', '"extra":1,"time"')), /Event 3/],
  ['a removed event', lines.toSpliced(3, 1), /Event 3/],
  ['swapped events', lines.with(3, lines[4]).with(4, lines[3]), /Event 3/],
  ['a changed photo', lines.with(7, lines[7].replace('/9j/', '/9k/')), /The photo of event 5/],
  ['a removed photo', lines.toSpliced(6, 1), /The photo of event 1 has been removed/],
  ['a removed ending', lines.toSpliced(7, 1).toSpliced(5, 1), /events after event 4 have been removed/],
  ['a missing seal', lines.slice(0, -1), /cut short/],
  ['a later version', lines.with(0, lines[0].replace('"version":3', '"version":4')), /newer version/],
  ['an earlier version', lines.with(0, lines[0].replace('"version":3', '"version":2')), /version has been altered/]
])('verification names %s', (_, changed, message) => expect(() => verify(changed)).toThrow(message))

test('photos deleted before export are declared, and change no fingerprint', () => {
  expect(readGameFile(exported('game', null, () => undefined))).toMatchObject({
    deletedPhotos: 2,
    fingerprint: game.view().fingerprint
  })
})

test('a game file that was given Windows line ends still verifies', () => {
  expect(readGameFile(Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`)).fingerprint).toBe(game.view().fingerprint)
})

test('in the report, names and notes stay text, and the photos are inside it', () => {
  const whole = exported('report').toString()
  expect(whole).not.toMatch(/<b>|<i>|<script|https?:/)
  expect(whole).toContain('Zoë &#60;b&#62;')
  expect(whole).toContain('D: each D scores 200')
  expect([whole, exported('report', 0).toString()].map((page) => page.match(/data:image\/jpeg/g)!.length)).toEqual([
    2, 1
  ])
})

test('in the spreadsheet, no name is a formula', () => {
  const rows = exported('csv').toString().split('\r\n')
  expect(rows[0]).toBe('\ufeff"Event","Time","What happened","Showing","Zoë <b>","\'=1+1"')
  expect(rows[2]).toMatch(/^5,"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d",.*,800,0$/)
})
