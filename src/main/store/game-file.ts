import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Move, Setup, State } from '../../core/game'
import { MOST_EVENTS, replay } from '../../core/log'
import { parseRecord } from '../../core/record/record'
import { MOST_GAME_FILE_BYTES } from '../../protocol/api'
import { GameRecord, PhotoHash, StoredEvent } from '../../protocol/events'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { decodeText, linesOf } from '../../util/text'
import { canonical, fingerprintOf, headerOf, link, sha256 } from './chain'

const FORMAT = 'croupier-game'
const VERSION = 1

export interface GameFile {
  record: GameRecord
  state: State
  photos: Map<string, Uint8Array>
  /** Photos that events name, but that had been deleted when the file was made. */
  deletedPhotos: number
  fingerprint: string
}

export function newRecord(setup: Setup, moves: readonly Move[] = []): GameRecord {
  const time = Date.now()
  return {
    id: randomUUID(),
    started: time,
    setup,
    events: moves.map((move) => ({ type: 'play', moves: [move], time }))
  }
}

const photoOf = (event: StoredEvent): string | undefined => ('evidence' in event ? event.evidence?.photo : undefined)

/** One JSON value a line: the header, each event, each photo, and a seal. docs/formats.md describes it. */
export function writeGameFile(record: GameRecord, findPhoto: (hash: string) => Uint8Array | undefined): Uint8Array {
  let hash = link('', headerOf(record))
  const lines: unknown[] = [{ format: FORMAT, version: VERSION, header: headerOf(record), hash }]
  for (const event of record.events) lines.push({ event, hash: (hash = link(hash, event)) })
  const deleted: string[] = []
  for (const photo of new Set(record.events.flatMap((event) => photoOf(event) ?? []))) {
    const jpeg = findPhoto(photo)
    if (jpeg) lines.push({ photo, jpeg: Buffer.from(jpeg).toString('base64') })
    else deleted.push(photo)
  }
  lines.push({ deleted, seal: link(hash, deleted) })
  const file = Buffer.concat(lines.map((line) => Buffer.from(`${JSON.stringify(line)}\n`)))
  return file.length > MOST_GAME_FILE_BYTES
    ? refuse('too-large', 'This game makes a file over 300 MB. Delete its photos, then export it.')
    : file
}

const Opening = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  header: z.unknown(),
  hash: PhotoHash
})
const EventLine = z.strictObject({ event: z.unknown(), hash: PhotoHash })
const PhotoLine = z.strictObject({ photo: PhotoHash, jpeg: z.string() })
const Seal = z.strictObject({ deleted: z.array(PhotoHash), seal: PhotoHash })

const LONGEST_LINE = 12_000_000
const altered = (what: string): never => refuse('altered', `${what} has been altered.`)

function parseLine(line: string | undefined): unknown {
  try {
    return line !== undefined && line.length <= LONGEST_LINE ? JSON.parse(line) : undefined
  } catch {
    return undefined
  }
}

/** The value, if it fits the schema with nothing left over. */
function exactly<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
  const { data } = schema.safeParse(value)
  return data !== undefined && canonical(data) === canonical(value) ? data : undefined
}

const isGameFile = (text: string): boolean => text.trimStart().startsWith('{')

function verify(text: string): GameFile {
  if (!isGameFile(text))
    refuse(
      'unknown',
      text.trim() ? 'This is not a Croupier game file, or its start has been altered.' : 'The file is empty.'
    )
  const lines = linesOf(
    text.replace(/[\u2028\u2029\u0085]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
  ).filter((line) => line.trim())
  if (lines.length > 2 * MOST_EVENTS + 2)
    refuse('too-large', 'The file has more than the 20,000 events that a game may hold.')
  const first = parseLine(lines[0])
  if (z.object({ format: z.literal(FORMAT), version: z.number().gt(VERSION) }).safeParse(first).success)
    refuse(
      'newer',
      'This game file is from a newer version of Croupier, or its version has been altered. Update Croupier to open it.'
    )
  const opening = Opening.safeParse(first).data
  const header = exactly(GameRecord.omit({ events: true }), opening?.header)
  if (!header || link('', header) !== opening!.hash)
    return altered("The header (line 1), with the game's players and rules,")

  let [hash, at] = [opening!.hash, 1]
  const events: StoredEvent[] = []
  for (; at < lines.length - 1 && !lines[at]!.startsWith('{"photo"'); at++) {
    const line = EventLine.safeParse(parseLine(lines[at])).data
    const event = exactly(StoredEvent, line?.event)
    if (!event || (hash = link(hash, event)) !== line!.hash) return altered(`Event ${at} (line ${at + 1})`)
    events.push(event)
  }
  const eventOf = new Map(
    events.flatMap((event, index) => (photoOf(event) ? [[photoOf(event)!, index + 1] as const] : [])).reverse()
  )
  const photos = new Map<string, Uint8Array>()
  for (; at < lines.length - 1; at++) {
    const { photo = '', jpeg = '' } = PhotoLine.safeParse(parseLine(lines[at])).data ?? {}
    const bytes = Buffer.from(jpeg, 'base64')
    if (!eventOf.has(photo) || photos.has(photo) || sha256(bytes) !== photo || bytes.toString('base64') !== jpeg)
      return altered(
        eventOf.has(photo) ? `The photo of event ${eventOf.get(photo)} (line ${at + 1})` : `The photo on line ${at + 1}`
      )
    photos.set(photo, bytes)
  }
  const { deleted, seal } =
    Seal.safeParse(parseLine(lines[at])).data ??
    refuse('altered', `The file is cut short, or its last line has been altered.`)
  if (link(hash, deleted) !== seal)
    refuse(
      'altered',
      `The seal does not match: it has been altered, or events after event ${events.length} have been removed.`
    )
  for (const [photo, event] of [...eventOf].reverse())
    if (!photos.has(photo) && !deleted.includes(photo))
      refuse('altered', `The photo of event ${event} has been removed.`)
  const replayed = attempt(() => replay(header.setup, events))
  if (replayed instanceof Refusal) refuse('illegal', `The game in this file breaks a rule: ${replayed.message}`)
  return {
    record: { ...header, events },
    state: replayed.state,
    photos,
    deletedPhotos: eventOf.size - photos.size,
    fingerprint: fingerprintOf(hash)
  }
}

/** Checks every link of the chain and replays the game. A refusal names the first thing that was altered. */
export const readGameFile = (bytes: Uint8Array): GameFile => verify(decodeText(bytes))

export const MOST_RECORD_BYTES = 5_000_000

/** A game file or a typed record, told by its content. */
export function readAnyGame(bytes: Uint8Array): Pick<GameFile, 'record' | 'state' | 'photos'> {
  if (isGameFile(new TextDecoder().decode(bytes.subarray(0, 200)))) return readGameFile(bytes)
  if (bytes.length > MOST_RECORD_BYTES) refuse('too-large', 'A typed record is 5 MB at most.')
  const { setup, moves, state } = parseRecord(decodeText(bytes))
  return { record: newRecord(setup, moves), state, photos: new Map() }
}
