import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reference } from '../../../testing/files'
import { anyGame, typed } from '../../../testing/games'
import { attempt, Refusal } from '../../util/refusal'
import { decodeText } from '../../util/text'
import { summarise } from '../game'
import { parseRecord, printRecord } from './record'

const records = reference('records')

test.skipIf(!records)('the reference records replay to their summaries', () => {
  const names = readdirSync(records!).filter((name) => name.endsWith('.txt'))
  expect(names.length).toBeGreaterThan(0)
  for (const name of names) {
    const summary = JSON.parse(readFileSync(join(records!, name.replace('.txt', '.json')), 'utf8'))
    expect(summarise(parseRecord(readFileSync(join(records!, name), 'utf8')).state), name).toMatchObject(summary)
  }
})

test('any game, with any names and house rules, prints to a record that replays to itself', () => {
  fc.assert(fc.property(anyGame, (game) => void expect(parseRecord(printRecord(game.setup, game.moves))).toEqual(game)))
})

test('a mangled record is read or refused by its line, and never crashes', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), fc.string({ maxLength: 3 }), ({ setup, moves }, at, junk) => {
      const text = printRecord(setup, moves.slice(0, 12))
      const result = attempt(() =>
        parseRecord(text.slice(0, at % text.length) + junk + text.slice((at % text.length) + 1))
      )
      if (result instanceof Refusal) expect(result.message).toMatch(/^line \d+: /)
      else expect(result.state.players.length).toBeGreaterThan(0)
    })
  )
})

const CLEAN = 'game greed\nplayers Zoë, Mary Jo\ntarget 3000\nroll $ $ $ D R Eg\nstick\nleave Zoë\n'

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['old Mac line ends', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['decomposed accents', Buffer.from(CLEAN.normalize('NFD'))],
  [
    'loose typing',
    Buffer.from(
      '# Friday\n\n GAME: $Greed\nTarget 3,000\nPlayers\tZoë;  Mary\u00a0Jo, # us\nROLL,sssd,r,EG  # wow\nStick,,\nleave ZOË'
    )
  ]
])('%s gives the same game as a clean file', (_, bytes) =>
  expect(parseRecord(decodeText(bytes))).toEqual(parseRecord(CLEAN))
)

test.each([
  ['', /empty/],
  ['players Ann / roll DDDDDD', /line 2: .*"game greed"/],
  ['game chess / players Ann', /line 1: "chess" is not a game/],
  ['game greed / players Ann, ann', /line 2: Two players/],
  ['game greed / players Ann / target lots', /line 3: The target must be a whole number/],
  ['game greed / players Ann / house each-D 33', /line 3: .*multiple of 50/],
  ['game greed / players Ann / rol DDDDDD', /line 3: "rol" does not start/],
  ['game greed / players Ann / roll DDDDDD / target 50', /line 4: "target" must come before/],
  ['game greed / players Ann / die 4', /line 3: "die" is not a move of Greed/],
  ['game diddly-squat / players Ann / chips 9', /line 2: .*2 to 12/],
  ['game diddly-squat / players Ann, Ben / chips 9 / follow Cy', /line 4: "Cy" names none/],
  [`game greed / players Ann${' / stick'.repeat(20_000)}`, /20,000 lines/]
])('%.50s is refused', (lines, message) => expect(() => typed(lines)).toThrow(message))
