import { homedir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyGame } from '../../../testing/games'
import { scoresOf, start, stepAll } from '../../core/game'
import { Aliases, scrubber } from './anonymous'
import { adviceOnLoading } from './platform'

test('with its names taken out, any game plays to the same scores', () =>
  fc.assert(
    fc.property(anyGame, ({ setup, moves, state }) => {
      const aliases = new Aliases()
      const scores = scoresOf(stepAll(start(aliases.inGame(setup)), aliases.inGame(moves)))
      expect(scores).toEqual(scoresOf(state).map(([name, score]) => [aliases.of(name), score]))
    }),
    { numRuns: 30 }
  ))

test('a line of the log loses its names, folders and addresses', () => {
  const scrub = scrubber(['Ann', 'J. (Jo) Lee', '李'], '/data/of/zed')
  expect(scrub(`ANN cannot see j. (jo) lee or 李 at 192.168.1.20: /data/of/zed/x ${join(homedir(), 'y')}`)).toBe(
    `[name] cannot see [name] or [name] at [address]: ~/x ${join('~', 'y')}`
  )
})

test.each([
  ['win32', 'x64', 'The specified module could not be found.', /Visual C\+\+/],
  ['win32', 'arm64', "Cannot find module '@libsql/win32-arm64-msvc'", /Windows on Arm/],
  ['darwin', 'arm64', 'dlopen: Symbol not found', /macOS 14/],
  ['linux', 'x64', 'No room', /^No room\. Install/]
])('a library that will not load on %s %s gets its remedy', (platform, arch, message, advice) =>
  expect(adviceOnLoading(new Error(message), { platform, arch })).toMatch(advice)
)
