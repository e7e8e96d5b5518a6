import { readFileSync } from 'node:fs'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { sheetsOf } from './tournament-workbook'

const workbook = readFileSync(fixture('formats/players.xlsx'))

test('a workbook gives its cells as text', async () => {
  const [{ name, rows }] = await sheetsOf(workbook)
  expect([name, rows.length, rows[8]]).toEqual(['Responses', 9, ['1 March', 'Zoë', 'p7@example.org']])
})

test.each([
  ['cut short', workbook.subarray(0, 900), /not an .xlsx workbook/],
  ['some other archive', zipSync({ 'notes.txt': new Uint8Array(5) }), /not an .xlsx workbook/],
  ['too large once unpacked', zipSync({ 'xl/workbook.xml': new Uint8Array(21e6) }, { level: 1 }), /over 20 MB/]
])('a file that is %s is refused', (_, bytes, message) => expect(sheetsOf(bytes)).rejects.toThrow(message))
