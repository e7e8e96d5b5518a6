import Papa from 'papaparse'

const BYTE_ORDER_MARK = '\ufeff'
/** Wider than the library's own, which misses a formula after spaces and the full-width signs. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

/** CSV that a spreadsheet opens with its accents whole, and in which no text can run as a formula. */
export function toCsv(rows: (string | number)[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string'
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { quotes, escapeFormulae: FORMULA })}\r\n`
}
