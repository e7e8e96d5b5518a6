// Reads the rows of an SQLite file straight from its pages, for when SQLite itself refuses the file.
// The layout is described at sqlite.org/fileformat.html.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { Value } from './sqlite'

/** Croupier has never written another size, and the header that gives it may be the damaged part. */
const PAGE = 4096
const FILE_HEADER = 100
const LEAF_HEADER = 8
/** The first byte of an overflow page, of the two kinds of index page, and of a table's inner page. */
const HOLDS_NO_ROWS = [0, 2, 10, 5]
const MOST_LOCAL = PAGE - 35
const LEAST_LOCAL = Math.floor(((PAGE - 12) * 32) / 255) - 23
const INTEGER_SIZES = [0, 1, 2, 3, 4, 6, 8]
const MOST_COLUMNS = 16

export interface Place {
  page: number
  cell: number
}

export interface RawRow extends Place {
  rowid: number
  values: Value[]
}

function varint(bytes: Buffer, from: number): [value: number, next: number] {
  let value = 0
  for (let at = from; at < from + 8; at++) {
    const byte = bytes.readUInt8(at)
    value = value * 128 + (byte & 127)
    if (byte < 128) return [value, at + 1]
  }
  throw new RangeError('No number that Croupier stores is so long.')
}

function valueAt(payload: Buffer, at: number, type: number): [value: Value, size: number] {
  const size = INTEGER_SIZES[type]
  if (size === 0) return [null, 0]
  if (size) return [size === 8 ? Number(payload.readBigInt64BE(at)) : payload.readIntBE(at, size), size]
  if (type === 7) return [payload.readDoubleBE(at), 8]
  if (type < 12) return [type - 8, 0]
  const length = Math.floor((type - 12) / 2)
  const bytes = payload.subarray(at, at + length)
  return [type % 2 ? bytes.toString() : bytes, length]
}

function valuesOf(payload: Buffer): Value[] {
  const [headerSize, firstType] = varint(payload, 0)
  const values: Value[] = []
  let [typeAt, at] = [firstType, headerSize]
  while (typeAt < headerSize && values.length < MOST_COLUMNS) {
    const [type, next] = varint(payload, typeAt)
    const [value, size] = valueAt(payload, at, type)
    values.push(value)
    typeAt = next
    at += size
  }
  if (at !== payload.length) throw new RangeError('The values do not fill the row.')
  return values
}

class RawFile {
  readonly size: number

  constructor(private readonly descriptor: number) {
    this.size = fstatSync(descriptor).size
  }

  /** Whatever lies past the end, or on a bad sector, reads as zeros. */
  page(number: number): Buffer {
    const page = Buffer.alloc(PAGE)
    try {
      if (number > 0) readSync(this.descriptor, page, 0, PAGE, (number - 1) * PAGE)
    } catch (error) {
      if ((error as { code?: string }).code !== 'EIO') throw error
    }
    return page
  }

  private payload(page: Buffer, at: number, size: number): Buffer {
    if (size > this.size) throw new RangeError('The row is longer than the file.')
    if (size <= MOST_LOCAL) return Buffer.concat([page.subarray(at, at + size)], size)
    const wanted = LEAST_LOCAL + ((size - LEAST_LOCAL) % (PAGE - 4))
    const local = wanted <= MOST_LOCAL ? wanted : LEAST_LOCAL
    const parts = [page.subarray(at, at + local)]
    for (let next = page.readUInt32BE(at + local), read = local; next && read < size; read += PAGE - 4) {
      const overflow = this.page(next)
      parts.push(overflow.subarray(4))
      next = overflow.readUInt32BE(0)
    }
    // A broken chain leaves zeros, so that the row's first columns still say what was lost.
    return Buffer.concat(parts, size)
  }

  row(place: Place, page = this.page(place.page)): RawRow | undefined {
    try {
      const [size, rowidAt] = varint(page, page.readUInt16BE(headerAt(place.page) + LEAF_HEADER + 2 * place.cell))
      const [rowid, payloadAt] = varint(page, rowidAt)
      return { ...place, rowid, values: valuesOf(this.payload(page, payloadAt, size)) }
    } catch (error) {
      if (error instanceof RangeError) return undefined
      throw error
    }
  }
}

const headerAt = (page: number): number => (page === 1 ? FILE_HEADER : 0)

// Closing a handle drops every lock that this process holds on the file, so neither of these is for one that it has open.
function reading<T>(path: string, use: (file: RawFile) => T): T {
  const descriptor = openSync(path, 'r')
  try {
    return use(new RawFile(descriptor))
  } finally {
    closeSync(descriptor)
  }
}

/** Every row of every table that can still be read, in the order of the pages. */
export function eachRawRow(path: string, take: (row: RawRow) => void): void {
  reading(path, (file) => {
    for (let number = 1; (number - 1) * PAGE < file.size; number++) {
      const page = file.page(number)
      if (HOLDS_NO_ROWS.includes(page.readUInt8(headerAt(number)))) continue
      const cells = Math.min(page.readUInt16BE(headerAt(number) + 3), PAGE / 4)
      for (let cell = 0; cell < cells; cell++) {
        const row = file.row({ page: number, cell }, page)
        if (row) take(row)
      }
    }
  })
}

export const rawRowAt = (path: string, place: Place): RawRow | undefined => reading(path, (file) => file.row(place))
