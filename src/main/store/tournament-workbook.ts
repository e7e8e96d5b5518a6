import { unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import type { Sheet } from '../../core/tournament/roster'
import { Refusal, refuse } from '../../util/refusal'

const MOST_UNPACKED_BYTES = 20_000_000
const MOST_ROWS = 20_000
const MOST_COLUMNS = 100

/** The sheets of an .xlsx file, as text. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    let unpacked = 0
    unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) < 0 })
    if (unpacked > MOST_UNPACKED_BYTES)
      refuse('too-large', 'This workbook unpacks to over 20 MB. Save the names alone.')
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer)
    if (sheets.some(({ data }) => data.length > MOST_ROWS))
      refuse('too-large', 'A sheet has over 20,000 rows. Save the names alone.')
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.slice(0, MOST_COLUMNS).map((cell) => String(cell ?? '')))
    }))
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse('workbook', 'This is not an .xlsx workbook that can be read. Save it as .xlsx or as CSV.')
  }
}
