import { itemAt, least, range } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { LONGEST_NAME, nameKey, tidyName } from '../names'
import { DELIMITERS, filled, type Heading, headingOf, type Row, rowsOf, sameRow, tidyCell } from './roster-rows'

export const MOST_ENTRANTS = 600
export const MOST_ROSTER_BYTES = 2_000_000
const MOST_COLUMNS = 50

export interface Roster {
  names: string[]
  /** Names that came up again. Only the person who made the list knows whether they are two people. */
  duplicates: { name: string; rows: [first: number, again: number] }[]
}

type Entry = [row: number, text: string]

/** One way to take the names from a list. */
export interface Column {
  label: string
  entries: Entry[]
  /** Rows that have something in them, and give no name this way. */
  skipped: Entry[]
}

/** The likeliest column comes first. With a `doubt`, someone must choose. */
export interface PlayerList {
  columns: Column[]
  doubt?: string
}

export interface Sheet {
  name: string
  rows: string[][]
}

const MARKER = /^(#?\d{1,3}(\s*[.):]\s*(?=\D)|\s+-\s+|\s+(?=\p{L}))|[-*•–]\s+)/u

function columnOf(label: string, rows: Row[], read: (row: Row) => string, above: Row[] = []): Column {
  const named = rows.map((row): Entry => [row.number, tidyName(read(row))]).filter(([, name]) => name)
  // Numbers and bullets are dropped only from a list that is made of them: one player may well be "50 Cent".
  const marked = named.filter(([, name]) => MARKER.test(name)).length
  const isList = marked > 1 && marked > named.length / 2
  const skipped = [...above, ...rows.filter((row) => !tidyName(read(row)))]
  return {
    label,
    entries: named.map(([row, name]) => [row, isList ? name.replace(MARKER, '') : name]),
    skipped: skipped.map((row) => [row.number, filled(row).join(', ')])
  }
}

const widthOf = (rows: Row[]): number => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
const numbered = (rows: Row[]): number[] => range(Math.min(MOST_COLUMNS, widthOf(rows)))
const wholeLine = (row: Row): string => row.line?.replace(/^[,;|\s]+|[,;|\s]+$/g, '') ?? filled(row).join(' ')
const tooWide = (row: Row): string => `row ${row.number}: ${quoted(filled(row).join(', '))} is more than one cell.`
const isSurnameFirst = (row: Row): boolean => filled(row).length === 1 || /^[^,\d@]+, [^,\d@]+$/.test(wholeLine(row))

function underHeading(rows: Row[], { row: heading, columns }: Heading): PlayerList {
  const below = rows.filter((row) => row.number > heading.number && !sameRow(row, heading))
  const total = below.slice(-1).filter((row) => /^(grand )?total\b/i.test(filled(row)[0] ?? ''))
  const body = below.slice(0, below.length - total.length)
  const others = [...rows.filter((row) => row.number < heading.number), ...total]
  const labelOf = (column: number): string => heading.cells[column] || `Column ${column + 1}`
  const single = (column: number): Column => columnOf(labelOf(column), body, (row) => row.cells[column] ?? '', others)
  const [first = 0, last] = columns
  const joined = ({ cells }: Row): string => {
    const [given = '', surname = ''] = [cells[first], cells[last ?? -1]]
    return nameKey(given).endsWith(` ${nameKey(surname)}`) ? given : `${given} ${surname}`
  }
  const best = last === undefined ? single(first) : columnOf(columns.map(labelOf).join(' and '), body, joined, others)
  const rest = numbered([heading, ...body]).filter((column) => last !== undefined || column !== first)
  const overflowing = filled(heading).length === 1 ? body.filter((row) => row.cells[heading.cells.length]) : []
  if (!overflowing[0]) return { columns: [best, ...rest.map(single)] }
  return {
    columns: [columnOf('The whole row', body, wholeLine, others), best, ...rest.map(single)],
    doubt: overflowing.every(isSurnameFirst) ? undefined : tooWide(overflowing[0])
  }
}

function withoutHeading(rows: Row[]): PlayerList {
  const [top] = rows
  const wide = rows.find((row) => filled(row).length > 1)
  const whole = (label: string, some: Row[], above?: Row[]): Column =>
    columnOf(label, some, (row) => (wide ? wholeLine(row) : (filled(row)[0] ?? '')), above)
  if (wide) {
    const cells = rows.flatMap((row) => filled(row).map((cell) => ({ number: row.number, cells: [cell] })))
    const every = columnOf('Every cell', cells, (row) => row.cells[0] ?? '')
    if (rows.length === 1 && cells.length > 2) return { columns: [every, whole('The whole row', rows)] }
    const single = numbered(rows).flatMap((column) => [
      columnOf(`Column ${column + 1}`, rows, (row) => row.cells[column] ?? ''),
      columnOf(`Under ${quoted(top?.cells[column] ?? '')}`, rows.slice(1), (row) => row.cells[column] ?? '', [
        itemAt(rows, 0)
      ])
    ])
    return { columns: [whole('The whole row', rows), ...single, every], doubt: tooWide(wide) }
  }
  const gaps = rows.filter((row, index) => index && row.number > itemAt(rows, index - 1).number + 1)
  const marked = (row: Row): boolean => MARKER.test(filled(row)[0] ?? '')
  const apart = rows.length > 3 && gaps.length === 1 && gaps[0] === rows[1]
  const aboveList = top && rows.length > 2 && !marked(top) && rows.slice(1).every(marked)
  const columns = [whole('Every row', rows), whole('All but the first row', rows.slice(1), rows.slice(0, 1))]
  return top && (apart || aboveList)
    ? { columns: columns.reverse(), doubt: `row ${top.number}: ${quoted(wholeLine(top))} may be a title or a player.` }
    : { columns }
}

function listIn(rows: Row[]): PlayerList {
  const heading = headingOf(rows)
  const list = heading ? underHeading(rows, heading) : withoutHeading(rows)
  return { ...list, columns: list.columns.filter(({ entries }, index) => !index || entries.length) }
}

/** A list of players as typed, pasted or saved by a spreadsheet. */
export function listInText(text: string): PlayerList {
  if (text.length > MOST_ROSTER_BYTES) refuse('too-large', 'A list of players is 2 MB at most.')
  const tables = DELIMITERS.flatMap((delimiter) => [rowsOf(text, delimiter) ?? []]).filter((rows) => rows.length)
  const headed = tables.filter(headingOf)
  // With no heading, the separator is whichever splits the rows, or leaves the least behind.
  const splitting = tables.find((rows) => rows.some((row) => filled(row).length > 1))
  const rows =
    least(headed, (one) => -(headingOf(one)?.row.cells.length ?? 0)) ??
    splitting ??
    least(tables, (one) => one.flatMap(filled).join('').length)
  return rows
    ? listIn(rows)
    : refuse('empty', text.includes('"') ? 'A double quote is opened and never closed.' : 'There are no names.')
}

export function listInSheets(sheets: Sheet[]): PlayerList {
  const used = sheets
    .map(({ name, rows }) => ({
      name,
      rows: rows
        .map((cells, at) => ({ number: at + 1, cells: cells.map(tidyCell) }))
        .filter((row) => filled(row).length)
    }))
    .filter(({ rows }) => rows.length)
  const headed = used.filter(({ rows }) => headingOf(rows))
  const lists = [...new Set([...headed, ...used])].map(({ name, rows }) => ({ name, ...listIn(rows) }))
  const [best = refuse('empty', 'There are no names.')] = lists
  if (lists.length === 1) return best
  return {
    columns: lists.flatMap(({ name, columns }) => columns.map((one) => ({ ...one, label: `${name}: ${one.label}` }))),
    doubt: headed.length === 1 ? best.doubt : 'More than one sheet may hold the players.'
  }
}

export function rosterOf({ entries }: Column): Roster {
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

/** For when nobody is there to choose: it refuses a list that leaves doubt, unless `label` names a column. */
export function chosenColumn({ columns, doubt }: PlayerList, label?: string): Column {
  if (label === undefined && !doubt) return itemAt(columns, 0)
  const keys = label === undefined ? [] : [label, `Column ${label}`, `Under "${label}"`].map(nameKey)
  const choices = columns.map((column) => `'${column.label}'`).join(', ')
  const why = label === undefined ? doubt : `There is no column ${quoted(label)}.`
  return (
    columns.find((column) => keys.includes(nameKey(column.label))) ??
    refuse('columns', `${why} Head the column of names "Name", or choose with --column from ${choices}.`)
  )
}

export const parseRoster = (text: string): Roster => rosterOf(chosenColumn(listInText(text)))
