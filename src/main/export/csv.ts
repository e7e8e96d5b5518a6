import { stringify } from 'csv-stringify/sync'

/** CSV that a spreadsheet opens with its accents whole, and in which no text can run as a formula. */
export function toCsv(rows: (string | number)[][]): string {
  const inert = (cell: string | number): string | number =>
    typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell
  return stringify(
    rows.map((row) => row.map(inert)),
    { bom: true, record_delimiter: 'windows', quoted_string: true }
  )
}
