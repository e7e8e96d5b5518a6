import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { croupier, fixture, scratch } from '../../../testing/files'
import { contentsOf, folderWith, household, startApp } from '../../../testing/household'
import { safetyCalls } from '../host/safety-calls'

const exported = (data: string, ...more: string[]) =>
  croupier(['export', join(scratch(), 'new'), '--data', data, '--json', ...more])

test('what it exports, even from a running app, makes the same household on another computer', () => {
  const { folder, held } = household()
  const running = startApp(folder)
  const { status, json } = exported(folder, '--settings')
  running.close()
  expect(status).toBe(0)
  expect(json[0]).toEqual({ file: expect.any(String), game: 'greed', fingerprint: expect.stringMatching(/^\w{4}-/) })
  expect(json.at(-2)).toEqual({ file: expect.any(String), tournament: held.event.name })
  const other = startApp(scratch())
  for (const { file } of [...json, ...json]) safetyCalls(other).importFile(readFileSync(file))
  expect(contentsOf(other)).toEqual({ ...held, event: undefined })
  other.close()
})

test('from a damaged file it writes the rest, names what is lost, and changes nothing', () => {
  const bytes = readFileSync(household().path)
  while (bytes.includes('surely')) bytes[bytes.indexOf('surely')] = 0xff
  const folder = folderWith(bytes)
  const { status, json, stderr } = exported(folder)
  expect([status, json.length]).toEqual([1, 8])
  expect(stderr).toMatch(/game of Zoë <b>, =1\+1/)
  expect(readFileSync(join(folder, 'croupier.db')).equals(bytes)).toBe(true)
})

test('a version 1 file is exported with its fingerprint, and is not migrated', () => {
  const bytes = readFileSync(fixture('stores/version-1.db'))
  const folder = folderWith(bytes)
  const { json } = exported(folder)
  expect(croupier(['verify', json[0].file, '--json']).json).toMatchObject([
    { fingerprint: '5B6D-6EBA-99B2-9E05', photos: 2 }
  ])
  expect(readFileSync(join(folder, 'croupier.db')).equals(bytes)).toBe(true)
})

test('a report for a browser is called what it is', () => {
  const page = join(scratch(), 'game.html')
  writeFileSync(page, '<!doctype html>\n<html lang="en">')
  expect(croupier(['replay', page])).toMatchObject({ status: 1, stderr: expect.stringMatching(/web page.*\.croupier/) })
})

test('the doctor reads a die, and says what to do about a damaged file', () => {
  const data = folderWith(readFileSync(fixture('stores/version-2.db')).subarray(0, 9000))
  const { status, json } = croupier(['doctor', '--json', '--data', data])
  expect(status).toBe(1)
  expect(json.filter(({ status }) => status === 'fault')).toMatchObject([
    { check: 'data file', advice: expect.stringMatching(/^Start/) }
  ])
  expect(json.find(({ check }) => check === 'speed').found).toMatch(/read rightly/)
})
