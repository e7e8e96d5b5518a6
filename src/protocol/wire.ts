import { decode, encode } from '@msgpack/msgpack'

export const pack = (message: unknown): Uint8Array<ArrayBuffer> => encode(message, { ignoreUndefined: true })

const DEEPEST = 64
const MOST_VALUES = 2_000_000

/** For the type bytes from 0xc0: how many bytes give a length, and how many more follow whatever the length. */
// prettier-ignore
const LENGTH_BYTES = [0, 0, 0, 0, 1, 2, 4, 1, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 2, 4, 2, 4]
// prettier-ignore
const FIXED_BYTES = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 3, 5, 9, 17, 0, 0, 0, 0, 0, 0, 0]

/** How many bytes the value at this place takes itself, and how many values it says that it holds. */
function headAt(bytes: Uint8Array, at: number): [size: number, holds: number] {
  const type = bytes[at] ?? 0
  if (type < 0x80 || type >= 0xe0) return [1, 0]
  if (type < 0x90) return [1, 2 * (type & 15)]
  if (type < 0xa0) return [1, type & 15]
  if (type < 0xc0) return [1 + (type & 31), 0]
  const lengthBytes = LENGTH_BYTES[type - 0xc0] ?? 0
  const length = bytes.subarray(at + 1, at + 1 + lengthBytes).reduce((total, byte) => total * 256 + byte, 0)
  if (type >= 0xdc) return [1 + lengthBytes, type >= 0xde ? 2 * length : length]
  return [1 + lengthBytes + (FIXED_BYTES[type - 0xc0] ?? 0) + length, 0]
}

/** The decoder makes room for each list as it is declared, so a few bytes could ask for gigabytes. */
function isModest(bytes: Uint8Array): boolean {
  const awaited = [1]
  let [at, values] = [0, 0]
  while (awaited.length) {
    const left = awaited.pop() ?? 0
    if (!left) continue
    const [size, holds] = headAt(bytes, at)
    awaited.push(left - 1, holds)
    at += size
    values += holds
    if (at > bytes.length || values > MOST_VALUES || awaited.length > DEEPEST) return false
  }
  return true
}

/** Undefined for bytes that are no message. */
export function unpack(bytes: Uint8Array): unknown {
  try {
    return isModest(bytes) ? decode(bytes, { maxArrayLength: 100_000, maxMapLength: 1000 }) : undefined
  } catch {
    return undefined
  }
}
