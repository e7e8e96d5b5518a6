import { expect, test } from 'vitest'
import { Database } from './database'
import { kindOf } from './file-kinds'
import { SettingsStore } from './settings'
import { importSettingsFile, writeSettingsFile } from './settings-file'

const bytesOf = (value: unknown) => Buffer.from(JSON.stringify(value, null, 2))

test.each(['game', 'event', 'settings'])('a %s file is known wherever a formatter has put its format', (kind) => {
  const format = `croupier-${kind}`
  expect(kindOf(bytesOf({ format, version: 1 }))).toBe(kind)
  expect(kindOf(bytesOf({ version: 1, format }))).toBe(kind)
  expect(kindOf(bytesOf({ sets: 'x'.repeat(5000), version: 1, format }))).toBe(kind)
})

test('a name cannot pass for a format', () => {
  expect(kindOf(bytesOf({ name: ',"format":"croupier-game"', format: 'croupier-event' }))).toBe('event')
  expect(kindOf(Buffer.from('game greed\n# {"format":"croupier-event"}'))).toBeUndefined()
})

test('settings that cannot be imported say why', () => {
  const database = new Database()
  const file = JSON.parse(Buffer.from(writeSettingsFile(database)).toString())
  const importing = (bytes: Buffer) => () => importSettingsFile(database, new SettingsStore(database), bytes)
  expect(importing(bytesOf({ ...file, settings: { mirrored: 'yes' } }))).toThrow(/settings\.mirrored is wrong/)
  expect(importing(bytesOf({ ...file, version: 2 }))).toThrow(/newer version/)
  expect(importing(bytesOf(file).subarray(0, 60))).toThrow(/cut short/)
})
