import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filmsIn } from '../../../bench/eval/film-labels'
import { croupier, DEMO, hasFfmpeg, scratch } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { Session } from '../play/session'
import { newRecord } from '../store/game-file'
import { writeReport } from '../support/report'

function saved(frames, session?) {
  const path = join(scratch(), 'report.zip')
  writeFileSync(
    path,
    writeReport({ camera: {}, frames, readings: [], settings: DEFAULT_SETTINGS, session, state: {}, log: [] })
  )
  return path
}

test.skipIf(!hasFfmpeg)(
  'a report is refereed from where its pictures begin, with no ffmpeg, and is a labelled film',
  () => {
    const folder = scratch()
    spawnSync('ffmpeg', ['-i', DEMO, '-t', '6', '-vf', 'fps=8', '-q:v', '4', join(folder, '%03d.jpg')])
    const { setup, moves } = typed('game greed / players Zelda, Quentin / bank 600')
    const record = newRecord(setup, moves)
    const began = record.started + 1000
    const session = new Session(
      record,
      () => undefined,
      () => began + 1
    )
    session.play([{ type: 'roll', dice: ['G', 'R', 'Eg', 'D', '$', 'R'] }])
    const frames = readdirSync(folder).map((name, index) => ({
      time: index * 125,
      date: began + index * 125,
      jpeg: readFileSync(join(folder, name))
    }))
    const path = saved(frames, session)
    const [{ scores, rolls }] = croupier(['watch', path, '--json'], { env: {} }).json
    expect(scores).toEqual({ 'Player 1': 600, 'Player 2': 0 })
    expect(rolls[0].sort()).toEqual(['$', 'D', 'Eg', 'G', 'R', 'R'])
    const [{ truth, report }] = filmsIn(path)
    expect([report.before.moves.length, truth.moves.length]).toEqual([1, 2])
  },
  120_000
)

test('a report with no pictures says so', () =>
  expect(croupier(['watch', saved([])])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/without pictures/)
  }))
