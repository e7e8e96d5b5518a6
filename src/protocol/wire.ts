import { decode, encode } from '@msgpack/msgpack'

export const pack = (message: unknown): Uint8Array<ArrayBuffer> => encode(message, { ignoreUndefined: true })

/** Undefined for bytes that are no message. */
export function unpack(bytes: Uint8Array): unknown {
  try {
    return decode(bytes, { maxArrayLength: 100_000, maxMapLength: 1000 })
  } catch {
    return undefined
  }
}
