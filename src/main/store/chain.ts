import { createHash } from 'node:crypto'
import type { GameRecord } from '../../protocol/events'

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex')

/** JSON with its keys in order, so that equal values hash alike. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part
  )
}

export const link = (previous: string, value: unknown): string => sha256(previous + canonical(value))

export const headerOf = ({ id, started, setup }: GameRecord): Omit<GameRecord, 'events'> => ({ id, started, setup })

/** The hash of the header and every event. Events name their photos by hash, so it covers those too. */
export const chainHash = (record: GameRecord): string => record.events.reduce(link, link('', headerOf(record)))

export const fingerprintOf = (hash: string): string =>
  hash
    .slice(0, 16)
    .toUpperCase()
    .replace(/(.{4})(?=.)/g, '$1-')

export interface Photo {
  hash: string
  jpeg: Uint8Array
}

/** A photo is named by its hash. */
export const photoOf = (jpeg: Uint8Array): Photo => ({ hash: sha256(jpeg), jpeg })
