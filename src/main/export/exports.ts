import { headline } from '../../core/describe'
import { gameOf, scoresOf } from '../../core/game'
import { printRecord } from '../../core/record/record'
import type { EXPORTS } from '../../protocol/api'
import type { Download } from '../../protocol/view'
import { itemAt } from '../../util/lists'
import type { Session } from '../play/session'
import { chainHash, fingerprintOf } from '../store/chain'
import { writeGameFile } from '../store/game-file'
import { toCsv } from './csv'
import { type FindPhoto, report } from './report'

/** The date and time on this computer's clock, as a spreadsheet reads it. */
const localTime = (time: number): string => new Date(time).toLocaleString('sv-SE')

function spreadsheet(session: Session): string {
  const names = session.state.players.map(({ name }) => name)
  const rows = session.plays
    .filter(({ moves }) => moves.length)
    .map(({ seq, moves, before, after }) => {
      const scores = new Map(scoresOf(after))
      const time = localTime(itemAt(session.record.events, seq).time)
      return [
        seq + 1,
        time,
        headline(before, moves),
        gameOf(before).pieces.shownIn(moves).join(' '),
        ...names.map((name) => scores.get(name) ?? 0)
      ]
    })
  return toCsv([['Event', 'Time', 'What happened', 'Showing', ...names], ...rows])
}

export function exportGame(
  session: Session,
  kind: (typeof EXPORTS)[number],
  findPhoto: FindPhoto,
  seq: number | null
): Download {
  const { record } = session
  const stem = `${record.setup.game}-${localTime(record.started).slice(0, 16).replace(' ', '-').replace(':', '')}`
  const text = (ending: string, content: string): Download => ({ name: stem + ending, bytes: Buffer.from(content) })
  switch (kind) {
    case 'game':
      return { name: `${stem}.croupier`, bytes: writeGameFile(record, findPhoto) }
    case 'report':
      return text(
        seq === null ? '.html' : `-event-${seq + 1}.html`,
        report(session, fingerprintOf(chainHash(record)), findPhoto, seq)
      )
    case 'record':
      return text(
        '.txt',
        printRecord(
          record.setup,
          session.plays.flatMap(({ moves }) => moves)
        )
      )
    case 'csv':
      return text('.csv', spreadsheet(session))
  }
}
