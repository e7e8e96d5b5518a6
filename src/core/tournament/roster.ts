import Papa from 'papaparse'
import { itemAt } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { linesOf } from '../../util/text'
import { quoted } from '../../util/words'
import { LONGEST_NAME, nameKey, tidyName } from '../names'

export const MOST_ENTRANTS = 600
export const MOST_ROSTER_BYTES = 2_000_000

export interface Roster {
  names: string[]
  /** Names that came up again. Only the person who made the list knows whether they are two people. */
  duplicates: { name: string; rows: [first: number, again: number] }[]
}

interface Row {
  number: number
  cells: string[]
}

/** The better headings first: a column headed Player may hold numbers when there is also one headed Name. */
const HEADINGS = [/^(player'?s?|full)[ _-]?names?$/, /^names?$/, /^players?$/]
const FIRST_NAME = /^(first|given|fore)[ _-]?name$/
const LAST_NAME = /^(last|family|sur)[ _-]?name$/
const DELIMITERS = [',', ';', '\t', '|']

const filled = ({ cells }: Row): string[] => cells.filter(Boolean)
const firstFilled = ({ cells }: Row): string => cells.find(Boolean) ?? ''

function rowsOf(text: string, delimiter: string): Row[] | undefined {
  const spaced = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"')
  const { data, errors } = Papa.parse<string[]>(spaced, { delimiter, newline: '\n' })
  // A spreadsheet's own guard against formulas is no part of the name.
  const rows = data.map((cells, index) => ({
    number: index + 1,
    cells: cells.map((cell) => tidyName(cell).replace(/^'(?=[=+\-@])/, ''))
  }))
  return errors.some(({ code }) => code === 'MissingQuotes')
    ? undefined
    : rows.filter((row) => filled(row).length && !/^(sep=|# )/i.test(row.cells[0] ?? ''))
}

function nameColumns({ cells }: Row): number[] | undefined {
  const find = (heading: RegExp): number =>
    cells.findIndex((cell) => heading.test(nameKey(cell).replace(/\s*[:*]$/, '')))
  const [first, last, whole = -1] = [
    find(FIRST_NAME),
    find(LAST_NAME),
    HEADINGS.map(find).find((column) => column >= 0)
  ]
  if (last >= 0 && Math.max(first, whole) >= 0) return [first >= 0 ? first : whole, last]
  return whole >= 0 ? [whole] : undefined
}

function underHeading(rows: Row[]): [row: number, name: string][] | undefined {
  const headings = rows.filter(nameColumns)
  // A title such as "Players" may stand above the real heading.
  const heading = headings.find((row) => filled(row).length === Math.max(...headings.map((one) => filled(one).length)))
  const columns = heading && nameColumns(heading)
  if (!columns) return undefined
  const below = rows.filter((row) => row.number > heading.number && !headings.includes(row))
  const overflowing = below.find(({ cells }) => heading.cells.length === 1 && cells.slice(1).some(Boolean))
  if (overflowing)
    return refuse(
      'columns',
      `row ${overflowing.number}: ${quoted(filled(overflowing).join(', '))} is more than one cell. Put a name with a comma in double quotes.`
    )
  const isTotal = (row: Row): boolean => row === below.at(-1) && /^(grand )?total\b/i.test(firstFilled(row))
  return below
    .filter((row) => !isTotal(row))
    .map(({ number, cells }) => [number, tidyName(columns.map((column) => cells[column] ?? '').join(' '))])
}

function withoutHeading(tables: Row[][]): [row: number, name: string][] {
  const wide = tables.flat().find((row) => filled(row).length > 1)
  if (wide)
    refuse(
      'columns',
      `row ${wide.number}: ${quoted(filled(wide).join(', '))} is more than one cell. Head the column of names "Name", or give one name a row.`
    )
  // Of the readings, the one that split off any trailing separators leaves the shortest names.
  const length = (rows: Row[]): number => rows.flatMap(filled).join('').length
  const rows = tables.reduce((a, b) => (length(b) < length(a) ? b : a))
  const gaps = rows.filter((row, index) => index && row.number > itemAt(rows, index - 1).number + 1)
  const [top] = rows
  if (top && rows.length > 3 && gaps.length === 1 && gaps[0] === rows[1])
    refuse(
      'title',
      `row ${top.number}: ${quoted(firstFilled(top))} may be a title or a player. Put a row that says "Name" above the names.`
    )
  return rows.map((row) => [row.number, firstFilled(row)])
}

/** A list of players as typed, pasted or saved by a spreadsheet. */
export function parseRoster(text: string): Roster {
  if (text.length > MOST_ROSTER_BYTES) refuse('too-large', 'A list of players is 2 MB at most.')
  const plain = linesOf(text).join('\n')
  const tables = DELIMITERS.flatMap((delimiter) => [rowsOf(plain, delimiter) ?? []]).filter((rows) => rows.length)
  if (!tables.length)
    refuse('empty', plain.includes('"') ? 'A double quote is opened and never closed.' : 'There are no names.')
  const width = (rows: Row[]): number => Math.max(0, ...rows.filter(nameColumns).map(({ cells }) => cells.length))
  const headed = tables.reduce((a, b) => (width(b) > width(a) ? b : a))
  const entries = (underHeading(headed) ?? withoutHeading(tables)).filter(([, name]) => name)
  if (!entries.length) refuse('empty', 'There are no names.')
  if (entries.length > MOST_ENTRANTS)
    refuse('too-large', `An event takes ${MOST_ENTRANTS} players at most, and this lists ${entries.length}.`)
  const roster: Roster = { names: [], duplicates: [] }
  const firstRow = new Map<string, number>()
  for (const [row, name] of entries) {
    if (name.length > LONGEST_NAME)
      refuse('name', `row ${row}: The name ${quoted(name)} is over ${LONGEST_NAME} characters.`)
    const first = firstRow.get(nameKey(name))
    if (first) roster.duplicates.push({ name, rows: [first, row] })
    else roster.names.push(name)
    firstRow.set(nameKey(name), first ?? row)
  }
  return roster
}
