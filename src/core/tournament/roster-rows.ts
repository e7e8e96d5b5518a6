import Papa from 'papaparse'
import { decodeText, linesOf } from '../../util/text'
import { nameKey, tidyName } from '../names'

export interface Row {
  number: number
  cells: string[]
  /** As typed, for a row of text that has no quotes round its cells. */
  line?: string
}

export const DELIMITERS = [',', ';', '\t', '|']

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)

/** A spreadsheet's own guard against formulas is no part of the name. */
export const tidyCell = (cell: string): string => tidyName(cell).replace(/^'(?=[=+\-@])/, '')

/** Undefined if a quote is never closed. Quotes inside a name, as in "Big" Jim, are left as they are. */
export function rowsOf(text: string, delimiter: string): Row[] | undefined {
  const lines = linesOf(text)
  const parse = (part: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(part.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"'), { delimiter, newline: '\n' })
  const { data, errors } = parse(lines.join('\n'))
  const byLine = errors.some(({ code }) => code === 'InvalidQuotes')
  if (!byLine && errors.some(({ code }) => code === 'MissingQuotes')) return undefined
  const cellsOf = (line: string): string[] => {
    const parsed = parse(line)
    return parsed.errors.length ? line.split(delimiter) : (parsed.data[0] ?? [])
  }
  return (byLine ? lines.map(cellsOf) : data)
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidyCell), line: tidyName(cells.join(delimiter)) }))
    .filter((row) => filled(row).length && !/^(sep=|# )/i.test(row.cells[0] ?? ''))
}

const PERSON = '(player|participant|entrant|attendee|competitor|member|guest)'

/** The better headings first: a column headed Player may hold numbers when there is also one headed Name. */
const HEADINGS = [
  /^((what('s| is) )?your |player'?s? )?full[ _-]?names?$|^first (and|&) last names?$/,
  new RegExp(`^(${PERSON}'?s?'?|(what('s| is) )?your)[ _-]?names?$|^names? of (the )?${PERSON}s?$`),
  /^names?$/,
  new RegExp(`^${PERSON}s?( list)?$|^list of ${PERSON}s$`)
]
const FIRST_NAME = /^(your )?(first|given|fore)[ _-]?name$/
const LAST_NAME = /^(your )?(last|family|sur)[ _-]?name$/

export interface Heading {
  row: Row
  /** One, or those of the first and last names. */
  columns: number[]
  /** 0 is the surest. */
  rank: number
}

function asHeading(row: Row): Heading | undefined {
  const words = row.cells.map((cell) => nameKey(cell).replace(/\s*(\([^()]*\))?[\s:*?]*$/, ''))
  const find = (heading: RegExp): number => words.findIndex((cell) => heading.test(cell))
  const [first, last, rank] = [find(FIRST_NAME), find(LAST_NAME), HEADINGS.findIndex((one) => find(one) >= 0)]
  const whole = HEADINGS.map(find)[rank] ?? -1
  if (last >= 0 && first >= 0) return { row, columns: [first, last], rank: 0 }
  if (last >= 0 && whole >= 0 && rank > 0) return { row, columns: [whole, last], rank: 0 }
  return whole >= 0 ? { row, columns: [whole], rank } : first >= 0 ? { row, columns: [first], rank: 2 } : undefined
}

export const sameRow = (a: Row, b: Row): boolean => nameKey(filled(a).join()) === nameKey(filled(b).join())

/** A title such as "Players" may stand above the real heading, and "Player" may be an answer in a column of roles. */
export function headingOf(rows: Row[]): Heading | undefined {
  const isAnswer = ({ row, rank, columns: [column = 0] }: Heading): boolean =>
    rank === HEADINGS.length - 1 &&
    filled(row).length > 1 &&
    rows.some(
      (other) =>
        (other.cells[column] === row.cells[column] && !sameRow(other, row)) ||
        (other.number < row.number && filled(other).length >= filled(row).length && column > 0)
    )
  const candidates = rows.flatMap((row) => asHeading(row) ?? []).slice(0, 20)
  const isUnnamedPlayer = ({ row }: Heading): boolean => row !== rows[0] && /^(guest|member)$/i.test(filled(row).join())
  const headings = candidates.filter((one) => !isAnswer(one) && !isUnnamedPlayer(one))
  const isWide = ({ row }: Heading): number => Number(filled(row).length > 1)
  return headings.sort((a, b) => isWide(b) - isWide(a) || a.rank - b.rank)[0]
}

/** Marks that no name has, and which come of reading one system's accents as another's. */
const ODDITY = /[^\p{L}\p{ASCII}’\u00a0]|\p{Ll}(?!\p{ASCII})\p{Lu}|(?!\p{ASCII})\p{Ll}\p{Lu}|\p{Ll}’(?!s\b)\p{Ll}/gu

/** Excel for the Mac still saves text in Mac Roman, which nothing in the file tells from Windows-1252. */
export function decodeRoster(bytes: Uint8Array): string {
  const text = decodeText(bytes)
  if (text.length !== bytes.length || !/\P{ASCII}/u.test(text)) return text
  const mac = new TextDecoder('macintosh').decode(bytes)
  const oddities = (one: string): number => one.match(ODDITY)?.length ?? 0
  return oddities(mac) < oddities(text) ? mac : text
}

/** An .xlsx file is a ZIP archive. */
export const isWorkbook = (bytes: Uint8Array): boolean => [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte)
