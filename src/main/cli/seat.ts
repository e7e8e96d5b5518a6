import { MOST_ROSTER_BYTES, parseRoster } from '../../core/tournament/roster'
import { planRoundRobin } from '../../core/tournament/seating'
import { refuse } from '../../util/refusal'
import { decodeText } from '../../util/text'
import { quoted } from '../../util/words'
import { type Output, print, readInput } from './terminal'

export async function seatCommand(
  path: string,
  options: Output & { tableSize: number; rounds: number }
): Promise<void> {
  const {
    names,
    duplicates: [duplicate]
  } = parseRoster(decodeText(await readInput(path, MOST_ROSTER_BYTES)))
  if (duplicate)
    refuse(
      'duplicate',
      `${quoted(duplicate.name)} is a duplicate, on rows ${duplicate.rows.join(' and ')}. Remove one, or if they are two people, tell their names apart.`
    )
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
