import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  hkdfSync,
  randomBytes,
  randomInt
} from 'node:crypto'
import { z } from 'zod'
import { pack, unpack } from '../../protocol/wire'
import { range } from '../../util/lists'
import { MOST_MESSAGE_BYTES } from './messages'

/** An X25519 key pair. The public half, in hex, is its owner's id. */
export const Identity = z.object({ id: z.string(), secret: z.string() })
export type Identity = z.infer<typeof Identity>

export function newIdentity(): Identity {
  const { x, d } = generateKeyPairSync('x25519').privateKey.export({ format: 'jwk' })
  if (!x || !d) throw new Error('The new key could not be exported.')
  return { id: Buffer.from(x, 'base64url').toString('hex'), secret: d }
}

/** The key that only these two can work out, or undefined if `other` is no usable public key. */
export function sharedKey(own: Identity, other: string): Buffer | undefined {
  const jwk = (id: string): { kty: string; crv: string; x: string } => ({
    kty: 'OKP',
    crv: 'X25519',
    x: Buffer.from(id, 'hex').toString('base64url')
  })
  try {
    const privateKey = createPrivateKey({ format: 'jwk', key: { ...jwk(own.id), d: own.secret } })
    const secret = diffieHellman({ privateKey, publicKey: createPublicKey({ format: 'jwk', key: jwk(other) }) })
    return Buffer.from(hkdfSync('sha256', secret, '', 'croupier table 1', 32))
  } catch {
    return undefined
  }
}

const [NONCE, TAG] = [12, 16]

/** Encrypted and authenticated together with its topic, so that no broker has to be trusted. */
export function seal(key: Buffer, topic: string, message: unknown): Buffer {
  const nonce = randomBytes(NONCE)
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(topic))
  return Buffer.concat([nonce, cipher.update(pack(message)), cipher.final(), cipher.getAuthTag()])
}

/** Undefined for a message that is too large, was not sealed with this key for this topic, or does not fit the schema. */
export function unseal<T>(key: Buffer, topic: string, sealed: Buffer, schema: z.ZodType<T>): T | undefined {
  if (sealed.length > MOST_MESSAGE_BYTES || sealed.length < NONCE + TAG) return undefined
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, NONCE))
      .setAAD(Buffer.from(topic))
      .setAuthTag(sealed.subarray(-TAG))
    return schema.parse(unpack(Buffer.concat([decipher.update(sealed.subarray(NONCE, -TAG)), decipher.final()])))
  } catch {
    return undefined
  }
}

// Crockford's alphabet, which has no letters that pass for digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** The first three characters of a join code name the director, since one broker may carry several tournaments. */
export const codePrefix = (director: string): string =>
  [...Buffer.from(director, 'hex').subarray(0, 3)].map((byte) => ALPHABET[byte % 32]).join('')

/** A join code's own part. Directors before format 3 showed no more. */
export const SHORT_CODE = 8

/** Ends a join code: 60 bits of a hash of the director's key, so that a table can tell an impostor before it speaks. */
export const keyFingerprint = (director: string): string =>
  [...createHash('sha256').update(director).digest().subarray(0, 12)].map((byte) => ALPHABET[byte % 32]).join('')

export const newCode = (director: string): string =>
  codePrefix(director) +
  range(5)
    .map(() => ALPHABET[randomInt(32)])
    .join('')

export const tidyCode = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
