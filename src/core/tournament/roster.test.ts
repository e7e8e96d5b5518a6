import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toCsv } from '../../main/export/csv'
import { decodeText } from '../../util/text'
import { nameKey, tidyName } from '../names'
import { chosenColumn, listInSheets, listInText, parseRoster, rosterOf } from './roster'
import { decodeRoster } from './roster-rows'

const NAMES = ['Ann', 'Zoë O’Hara', 'Mary Jo']

test.each([
  ['one a row', 'Ann\nZoë O’Hara\nMary Jo'],
  ['empty rows and stray spaces', '\n Ann \n\n\nZoë  O’Hara\r\n\r\nMary\u00a0Jo\n\n'],
  ['trailing separators', 'Ann;;\n;;\nZoë O’Hara;;\nMary Jo;;'],
  ['a heading', 'PLAYER\nAnn\nZoë O’Hara\nMary Jo'],
  [
    'a title, semicolons and other columns',
    'Players;;\nClub night, 2026;;\n;;\nNo;Name;Fee\n1;Ann;2,50\n2;Zoë O’Hara;2,50\n3;Mary Jo;0\nTotal;;5'
  ],
  ['a sep line and tabs', 'sep=\t\nClub\tPlayer name\nA, B\tAnn\nC\t"Zoë O’Hara"\nD\tMary Jo'],
  ['first and last names', 'Last name,First name\n,Ann\nO’Hara,Zoë\nJo,Mary'],
  ['a Player column of numbers beside Name', 'Player,Name\n1,Ann\n2, "Zoë O’Hara"\nPlayer,Name\n3,Mary Jo']
])('a list with %s is read', (_, text) => expect(parseRoster(text)).toEqual({ names: NAMES, duplicates: [] }))

test('Windows-1252 keeps its accents and apostrophes', () => {
  expect(parseRoster(decodeText(Buffer.from('Ann\r\nZo\xeb O\x92Hara\r\nMary Jo', 'latin1'))).names).toEqual(NAMES)
})

test('a quoted comma is part of a name, and duplicates are reported by row', () => {
  expect(parseRoster('"Lee, Ann"\nBen\n\nben ')).toEqual({
    names: ['Lee, Ann', 'Ben'],
    duplicates: [{ name: 'ben', rows: [2, 4] }]
  })
})

test.each([
  ['', /no names/],
  ['Name\n', /no names/],
  ['1,Ann\n2,Ben', /row 1: .*more than one cell/],
  ['Club night\n\nAnn\nBen\nCy', /may be a title or a player/],
  ['Name\n"Ann\nBen', /never closed/],
  ['x'.repeat(61), /over 60 characters/],
  [Array.from({ length: 601 }, (_, index) => `P${index}`).join('\n'), /600 players/]
])('%.30j is refused', (text, message) => expect(() => parseRoster(text)).toThrow(message))

test('any names survive export and import', () => {
  const name = fc
    .oneof(
      fc.constantFrom('=1+1', '-x', 'a;b', 'a,b', 'say "hi"'),
      fc.string({ minLength: 1, maxLength: 8, unit: 'grapheme' })
    )
    .map(tidyName)
  fc.assert(
    fc.property(
      fc.uniqueArray(
        name.filter((one) => one && one === tidyName(one) && !one.startsWith("'")),
        { minLength: 1, selector: nameKey }
      ),
      (names) => {
        expect(
          parseRoster(decodeText(Buffer.from(toCsv([['Rank', 'Name'], ...names.map((one, index) => [index, one])]))))
            .names
        ).toEqual(names)
      }
    )
  )
})

test('code fences and colour codes from a paste are no part of the list', () => {
  expect(parseRoster('```csv\n\x1b[32mAnn Lee\x1b[0m\nBen\n```\n').names).toEqual(['Ann Lee', 'Ben'])
})

test.each([
  ['Name,Role\nUna,Player\nVic,Captain\nWes,Player', 'Una|Vic|Wes'],
  ['Timestamp,Name,Playing?\n1/2/2027,Una,Player\n1/2/2027,Vic,Spectator', 'Una|Vic'],
  ['Timestamp,Team name,What is your name? *,Email\n1/2/2027,Reds,Una Roy,u@example.org', 'Una Roy'],
  ['"Tiny" Tim\nUna\nVic "Lucky"\nWes', '"Tiny" Tim|Una|Vic "Lucky"|Wes'],
  ['Full Name,Surname\nUna Roy,Roy', 'Una Roy'],
  ['Name,Surname\nUna Roy,Roy\nVic,Oak', 'Una Roy|Vic Oak'],
  ['Entrants:\nUna\nVic', 'Una|Vic'],
  ['1. Una Roy\n2) Vic\n3 Wes', 'Una Roy|Vic|Wes'],
  ['• Una\n• Vic', 'Una|Vic'],
  ['Una\nGuest\nVic', 'Una|Guest|Vic'],
  ['50 Cent\nUna\nVic', '50 Cent|Una|Vic'],
  ['Una, Vic, Wes', 'Una|Vic|Wes'],
  ['Name\nRoy, Una\nOak, Vic', 'Roy, Una|Oak, Vic']
])('%j is read', (text, names) => expect(parseRoster(text).names.join('|')).toBe(names))

test('a numbered name that comes twice is queried', () =>
  expect(parseRoster('1. Una\n2. Vic\n3. Una').duplicates).toEqual([{ name: 'Una', rows: [1, 3] }]))

test.each([
  ['Chlo\x8e\nMar\x92a\nJ\x9frgen', 'Chloé\nMaría\nJürgen'],
  ['Chlo\xe9\nO\x92Hara\n\x8aimon\n\xc9mile', 'Chloé\nO’Hara\nŠimon\nÉmile']
])('accents from a Mac and from Windows are told apart', (bytes, text) =>
  expect(decodeRoster(Buffer.from(bytes, 'latin1'))).toBe(text)
)

test('a list that leaves doubt offers its columns, and rows with no name are listed', () => {
  const list = listInText('Who,Role\nUna,Player\nVic,Player')
  expect([list.doubt, rosterOf(chosenColumn(list, 'who')).names]).toEqual([expect.any(String), ['Una', 'Vic']])
  expect(chosenColumn(listInText('Name,Email\nUna,u\n,v')).skipped).toEqual([[3, 'v']])
})

test('of several sheets, the one with a heading is read, and two with headings are a doubt', () => {
  const [notes, players] = [
    { name: 'Notes', rows: [['Bring dice']] },
    { name: 'Entries', rows: [['Name'], ['Una']] }
  ]
  expect(rosterOf(chosenColumn(listInSheets([notes, players]))).names).toEqual(['Una'])
  expect(listInSheets([players, players]).doubt).toMatch(/More than one sheet/)
})
