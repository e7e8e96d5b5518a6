import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { croupier, fixture, scratch } from '../../testing/files'

test('reading a photo leaves no device id or queue of events', () => {
  const home = scratch()
  // The runtime is quiet by itself where CI is set, so the command starts with nothing but a new home.
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, SystemRoot: process.env.SystemRoot }
  const { json } = croupier(['read', '--pieces', 'greed', '--json', fixture('photos/greed.jpg')], { env })
  expect(json[0].dice).toHaveLength(6)
  expect(readdirSync(home, { recursive: true })).toEqual([])
})
