import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { gameOf, type Move, type Setup, type State } from '../../core/game'
import { MOST_EVENTS, replay } from '../../core/log'
import { parseRecord } from '../../core/record/record'
import { MOST_GAME_FILE_BYTES } from '../../protocol/api'
import { GameRecord, PhotoHash, StoredEvent } from '../../protocol/events'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { decodeText, linesOf } from '../../util/text'
import { fingerprintOf, headerOf, link, sha256 } from './chain'
import { checkedForWriting, ifFitsExactly } from './checks'
import { refuseOtherKinds } from './file-kinds'

const FORMAT = 'croupier-game'
const VERSION = 3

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
    setup: gameOf(setup).labels?.strip(setup) ?? setup,
    events: moves.map((move) => ({ type: 'play', moves: [move], time }))
  }
}

const photoOf = (event: StoredEvent): string | undefined => ('evidence' in event ? event.evidence?.photo : undefined)

export const photosNamedIn = ({ events }: GameRecord): string[] => [
  ...new Set(events.flatMap((event) => photoOf(event) ?? []))
]

/** From version 2 the seal covers the version too. The chain does not, so a game's fingerprint is the same in any version. */
const sealOf = (hash: string, deleted: string[], version: number): string =>
  link(hash, version === 1 ? deleted : { deleted, version })

/** One JSON value a line: the header, each event, each photo, and a seal. docs/formats.md describes it. */
export function writeGameFile(game: GameRecord, findPhoto: (hash: string) => Uint8Array | undefined): Uint8Array {
  const record = checkedForWriting(GameRecord, game)
  let hash = link('', headerOf(record))
  const lines: unknown[] = [{ format: FORMAT, version: VERSION, header: headerOf(record), hash }]
  for (const event of record.events) {
    hash = link(hash, event)
    lines.push({ event, hash })
  }
  const deleted: string[] = []
  for (const photo of photosNamedIn(record)) {
    const jpeg = findPhoto(photo)
    if (jpeg) lines.push({ photo, jpeg: Buffer.from(jpeg).toString('base64') })
    else deleted.push(photo)
  }
  lines.push({ deleted, seal: sealOf(hash, deleted, VERSION) })
  const file = Buffer.concat(lines.map((line) => Buffer.from(`${JSON.stringify(line)}\n`)))
  return file.length > MOST_GAME_FILE_BYTES
    ? refuse('too-large', 'This game makes a file over 300 MB. Delete its photos, then export it.')
    : file
}

const Opening = z.strictObject({
  format: z.literal(FORMAT),
  version: z.int().min(1).max(VERSION),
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
  const header = ifFitsExactly(GameRecord.omit({ events: true }), opening?.header)
  if (!opening || !header || link('', header) !== opening.hash)
    return altered("The header (line 1), with the game's players and rules,")

  let [hash, at] = [opening.hash, 1]
  const events: StoredEvent[] = []
  for (; at < lines.length - 1 && !lines[at]?.startsWith('{"photo"'); at++) {
    const line = EventLine.safeParse(parseLine(lines[at])).data
    const event = ifFitsExactly(StoredEvent, line?.event)
    if (!event || link(hash, event) !== line?.hash) return altered(`Event ${at} (line ${at + 1})`)
    hash = line.hash
    events.push(event)
  }
  const eventOf = new Map<string, number>()
  for (const [index, event] of events.entries()) {
    const photo = photoOf(event)
    if (photo && !eventOf.has(photo)) eventOf.set(photo, index + 1)
  }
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
  if (sealOf(hash, deleted, opening.version) !== seal)
    refuse(
      'altered',
      `The seal does not match: it or the version has been altered, or events after event ${events.length} have been removed.`
    )
  const excused = new Set(deleted)
  for (const [photo, event] of eventOf)
    if (!photos.has(photo) && !excused.has(photo)) refuse('altered', `The photo of event ${event} has been removed.`)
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
export function readGameFile(bytes: Uint8Array): GameFile {
  refuseOtherKinds(bytes)
  return verify(decodeText(bytes))
}

export const MOST_RECORD_BYTES = 5_000_000

/** A game file or a typed record, told by its content. */
export function readAnyGame(bytes: Uint8Array): Pick<GameFile, 'record' | 'state' | 'photos'> {
  refuseOtherKinds(bytes)
  if (isGameFile(new TextDecoder().decode(bytes.subarray(0, 200)))) return readGameFile(bytes)
  if (bytes.length > MOST_RECORD_BYTES) refuse('too-large', 'A typed record is 5 MB at most.')
  const { setup, moves, state } = parseRecord(decodeText(bytes))
  return { record: newRecord(setup, moves), state, photos: new Map() }
}
