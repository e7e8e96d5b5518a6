import { chosenColumn, listInSheets, listInText, MOST_ROSTER_BYTES, rosterOf } from '../../core/tournament/roster'
import { decodeRoster, isWorkbook } from '../../core/tournament/roster-rows'
import { planRoundRobin } from '../../core/tournament/seating'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { sheetsOf } from '../store/tournament-workbook'
import { type Output, print, readInput } from './terminal'

export async function seatCommand(
  path: string,
  options: Output & { tableSize: number; rounds: number; column?: string }
): Promise<void> {
  const bytes = await readInput(path, MOST_ROSTER_BYTES)
  const list = isWorkbook(bytes) ? listInSheets(await sheetsOf(bytes)) : listInText(decodeRoster(bytes))
  const column = chosenColumn(list, options.column)
  const {
    names,
    duplicates: [duplicate]
  } = rosterOf(column)
  if (duplicate)
    refuse(
      'duplicate',
      `${quoted(duplicate.name)} is a duplicate, on rows ${duplicate.rows.join(' and ')}. Remove one, or if they are two people, tell their names apart.`
    )
  for (const [row, text] of column.skipped)
    console.error(`Row ${row} is not a player, and is left out: ${quoted(text)}`)
  planRoundRobin(names, options.tableSize, options.rounds).forEach(({ tables, byes }, index) => {
    const lines = [
      ...tables.map((table, at) => `  Table ${at + 1}: ${table.join(', ')}`),
      ...byes.map((name) => `  Bye: ${name}`)
    ]
    print(
      options,
      { round: index + 1, tables, ...(byes.length && { byes }) },
      [`Round ${index + 1}`, ...lines].join('\n')
    )
  })
}
