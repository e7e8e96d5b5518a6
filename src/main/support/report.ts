import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { availableParallelism, cpus, release, totalmem } from 'node:os'
import { unzipSync, type Zippable, zipSync } from 'fflate'
import { z } from 'zod'
import { version } from '../../../package.json'
import { PIECE_SETS } from '../../core/pieces'
import { parseRecord, printRecord, type TypedGame } from '../../core/record/record'
import { type CameraFacts, MOST_REPORT_FRAMES, type RecentFrames } from '../../protocol/safety'
import { Settings } from '../../protocol/settings'
import { median } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { decodeText } from '../../util/text'
import type { Session } from '../play/session'
import { firstFaultIn } from '../store/checks'
import { kindOf } from '../store/file-kinds'
import { parsedJson } from '../store/sqlite'
import { Aliases } from './anonymous'
import type { TimedReading } from './recent-readings'

const FORMAT = 'croupier-report'
const MOST_REPORT_BYTES = 400_000_000

const Zones = Settings.pick({ strip: true, middle: true, pot: true, seats: true, keptOutOfView: true })

export function versions(): Record<string, string | number | undefined> {
  const { node, electron, chrome } = process.versions
  const system = `${process.platform} ${process.arch} ${release()}`
  const memoryGb = Math.round(totalmem() / 2 ** 30)
  return {
    croupier: version,
    node,
    electron,
    chrome,
    system,
    processor: cpus()[0]?.model,
    cores: availableParallelism(),
    memoryGb
  }
}

export interface ReportParts {
  camera: CameraFacts
  /** None unless the user has agreed. */
  frames: RecentFrames
  readings: TimedReading[]
  settings: Settings
  /** The game that the frames are of, if any. */
  session?: Session
  state: Record<string, unknown>
  log: string[]
}

/** The game as it stood at the first frame, and as it stands now that the players have put it right. */
function recordsOf({ record, plays }: Session, began: number, aliases: Aliases): Zippable {
  const typed = (upTo: number): Uint8Array => {
    const next = plays.findIndex(({ seq }) => (record.events[seq]?.time ?? 0) >= upTo)
    const moves = plays.slice(0, next < 0 ? undefined : next).flatMap((play) => play.moves)
    return Buffer.from(printRecord(aliases.inGame(record.setup), aliases.inGame(moves)))
  }
  return { 'before.txt': typed(began), 'after.txt': typed(Infinity) }
}

/** A zip archive that anyone can open and look through. docs/formats.md describes it. */
export function writeReport(parts: ReportParts): Uint8Array {
  const { camera, readings, settings, session, state, log } = parts
  const frames = parts.frames.filter(({ date }) => date >= (session?.record.started ?? 0))
  const [first, aliases, times] = [frames[0], new Aliases(), readings.map(({ ms }) => ms)]
  const files: Zippable = first && session ? recordsOf(session, first.date, aliases) : {}
  const listed = frames.map(({ time, afterBreak, jpeg }, index) => {
    const file = `frames/${String(index).padStart(3, '0')}.jpg`
    files[file] = [jpeg, { level: 0 }]
    return { file, time: Math.round(time - (first?.time ?? 0)), ...(afterBreak && { afterBreak }) }
  })
  const { area, mirrored, upsideDown, seating } = settings
  const report = {
    format: FORMAT,
    version: 1,
    versions: versions(),
    camera: { ...camera, area, mirrored, upsideDown },
    timings: { readings: times.length, medianMs: times.length ? median(times) : 0, longestMs: Math.max(0, ...times) },
    ...state,
    log,
    ...(first && {
      zones: { ...Zones.parse(settings), seating: seating.map((name) => aliases.of(name)) },
      frames: listed,
      readings: readings
        .filter(({ time }) => time >= first.time)
        .map((reading) => ({ ...reading, time: Math.round(reading.time - first.time) }))
    })
  }
  return zipSync({ 'report.json': Buffer.from(JSON.stringify(report, null, 1)), ...files })
}

const Contents = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  pieces: z.enum(PIECE_SETS).optional(),
  zones: Zones.extend({ seating: Settings.shape.seating }).optional(),
  frames: z
    .array(z.object({ file: z.string(), time: z.number().min(0), afterBreak: z.boolean().optional() }))
    .max(MOST_REPORT_FRAMES)
    .default([])
})

export interface Report extends Pick<z.infer<typeof Contents>, 'pieces' | 'zones'> {
  frames: { time: number; afterBreak?: boolean; jpeg: Uint8Array }[]
  before?: TypedGame
  after?: TypedGame
}

/** Told by its content, like every other file. */
export function isZip(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false
    const [file, start] = [openSync(path, 'r'), Buffer.alloc(4)]
    readSync(file, start)
    closeSync(file)
    return kindOf(start) === 'zip'
  } catch {
    return false
  }
}

function filesIn(path: string): Record<string, Uint8Array | undefined> {
  let room = MOST_REPORT_BYTES
  if (statSync(path).size > room) refuse('too-large', 'A problem report is 400 MB at most.')
  try {
    return unzipSync(readFileSync(path), { filter: ({ originalSize }) => (room -= originalSize) >= 0 })
  } catch {
    return refuse('damaged', 'This zip archive is damaged or cut short.')
  }
}

function contentsOf(text: string | undefined): z.infer<typeof Contents> {
  const json = parsedJson(text)
  if (text && json === undefined) refuse('damaged', 'In this report, report.json is cut short, or is not valid JSON.')
  if (!Contents.pick({ format: true, version: true }).safeParse(json).success)
    refuse('unknown', 'This zip archive is not a problem report that this version of Croupier can read.')
  const { data, error } = Contents.safeParse(json)
  return data ?? refuse('damaged', `In this report's report.json, ${firstFaultIn(error)}.`)
}

export function readReport(path: string): Report {
  const files = filesIn(path)
  const textOf = (name: string): string | undefined => files[name] && decodeText(files[name])
  const { pieces, zones, frames } = contentsOf(textOf('report.json'))
  if (!frames.length)
    refuse('no-frames', 'This problem report was saved without pictures, so there is nothing to replay.')
  const [before, after] = ['before.txt', 'after.txt'].map(textOf).map((text) => (text ? parseRecord(text) : undefined))
  const jpegOf = (file: string): Uint8Array => files[file] ?? refuse('damaged', 'A frame is missing from this report.')
  return {
    pieces,
    zones,
    before,
    after,
    frames: frames.map(({ file, ...frame }) => ({ ...frame, jpeg: jpegOf(file) }))
  }
}
