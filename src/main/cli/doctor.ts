import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { median } from '../../util/lists'
import { messageOf } from '../../util/refusal'
import { counted } from '../../util/words'
import { dataFolder } from '../host/data-folder'
import { ownFile } from '../installation'
import { Backups } from '../store/backups'
import { DATABASE_FILE } from '../store/database'
import { conditionOf } from '../store/inspection'
import { Sqlite } from '../store/sqlite'
import { adviceOnLoading } from '../support/platform'
import { versions } from '../support/report'
import { electronObstacle } from './desktop'
import { type Output, print } from './terminal'

/** A warning leaves the app usable, and a fault does not. */
type Finding = { found: string } & ({ status: 'ok' } | { status: 'warning' | 'fault'; advice: string })

const ok = (found: string): Finding => ({ status: 'ok', found })
const warning = (found: string, advice: string): Finding => ({ status: 'warning', found, advice })
const fault = (found: string, advice: string): Finding => ({ status: 'fault', found, advice })

const LEAST_FREE_BYTES = 200_000_000
const SLOW_READING_MS = 300

function runtime(): Finding {
  const { croupier, node, system, cores } = versions()
  const found = `Croupier ${croupier}, Node ${node}, ${system}, ${cores} cores`
  const obstacle = electronObstacle()
  return obstacle
    ? warning(found, `${obstacle}. Unless Electron is already here, Croupier opens in your browser.`)
    : ok(found)
}

function storage(): Finding {
  const sqlite = new Sqlite()
  const found = `SQLite ${sqlite.rows('SELECT sqlite_version()').join()}`
  sqlite.close()
  return ok(found)
}

function folderCheck(folder: string): Finding {
  let nearest = folder
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest)
  try {
    accessSync(nearest, constants.W_OK)
    if (!statSync(nearest).isDirectory()) throw new Error('It is a file.')
  } catch {
    return fault(`${folder} cannot be written`, 'Check its permissions, or set CROUPIER_DATA to another folder.')
  }
  const { bavail, bsize } = statfsSync(nearest)
  const found = `${folder}, with ${((bavail * bsize) / 1e9).toFixed(1)} GB free`
  return bavail * bsize < LEAST_FREE_BYTES
    ? warning(found, 'Free some space, or delete old photos in History.')
    : ok(found)
}

function fileCheck(folder: string): Finding {
  const [path, backups] = [join(folder, DATABASE_FILE), counted(new Backups(folder).list().length, 'backup')]
  if (!existsSync(path)) return ok(`None yet; ${backups}`)
  const { size } = statSync(path)
  const trouble = size ? conditionOf(path) : { code: 'damaged', message: 'The data file is empty.' }
  if (!trouble) return ok(`${(size / 1e6).toFixed(1)} MB, and sound; ${backups}`)
  if (trouble.code === 'in-use') return warning('In use, so not checked', 'Close Croupier, and run this again.')
  return trouble.code === 'damaged'
    ? fault(trouble.message, `Start Croupier: it keeps this file, saves what it can, and has ${backups} to offer.`)
    : fault('It cannot be opened', trouble.message)
}

async function models(): Promise<Finding> {
  const { loadNetworks, tryEvery } = await import('../vision/networks')
  await tryEvery(await loadNetworks())
  return ok(`Loaded from ${ownFile('models')}`)
}

/** A white die that shows five, on green. */
function drawnDie(width: number, height: number): Uint8Array {
  const data = new Uint8Array(width * height * 4)
  const pips = [
    [0, 0],
    [-17, -17],
    [17, -17],
    [-17, 17],
    [17, 17]
  ] as const
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) - width / 2, Math.floor(at / width) - height / 2]
    const onDie = Math.hypot(Math.max(0, Math.abs(x) - 24), Math.max(0, Math.abs(y) - 24)) < 9
    const onPip = onDie && pips.some(([left, top]) => Math.hypot(x - left, y - top) < 6)
    data.set(onPip ? [20, 20, 20, 255] : onDie ? [235, 235, 230, 255] : [30, 95, 60, 255], at * 4)
  }
  return data
}

async function speed(): Promise<Finding> {
  const { read } = await import('../vision/read')
  const [width, height] = [1280, 720]
  const picture = { width, height, data: drawnDie(width, height) }
  const readings = []
  while (readings.length < 6) readings.push(await read(picture, 'pips'))
  const faces = readings[0]?.dice.map(({ face }) => face).join()
  if (faces !== '5') return fault(`A drawn five was read as ${faces || 'nothing'}`, 'Install Croupier again.')
  const ms = Math.round(median(readings.slice(1).map((reading) => reading.ms)))
  const found = `A drawn die was read rightly, in ${ms} ms`
  return ms > SLOW_READING_MS
    ? warning(found, 'Scores will lag. Close other programs, and plug the computer in.')
    : ok(found)
}

const video = (): Finding =>
  spawnSync('ffmpeg', ['-version']).status === 0
    ? ok('ffmpeg is on PATH')
    : warning(
        'ffmpeg is not on PATH',
        'Install it if you want croupier watch to read videos. The app does not need it.'
      )

/** It changes nothing, and ends with status 1 if anything would stop the app from working. */
export async function doctorCommand(options: Output & { data?: string }): Promise<void> {
  const folder = options.data ?? dataFolder()
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    runtime,
    storage,
    'data folder': () => folderCheck(folder),
    'data file': () => fileCheck(folder),
    models,
    speed,
    video
  }
  for (const [check, run] of Object.entries(checks)) {
    const finding = await Promise.resolve()
      .then(run)
      .catch((error: unknown) => fault(messageOf(error).split('\n')[0] ?? '', adviceOnLoading(error)))
    const advice = 'advice' in finding ? `\n${''.padEnd(22)}${finding.advice}` : ''
    print(options, { check, ...finding }, `${finding.status.padEnd(9)}${check.padEnd(13)}${finding.found}${advice}`)
    if (finding.status === 'fault') process.exitCode = 1
  }
}
