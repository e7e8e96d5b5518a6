import { z } from 'zod'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { newToken } from '../web/tokens'

const NAME = 'phones'

const Token = z
  .string()
  .regex(/^[\w-]{22}$/)
  .catch(newToken)
const Port = z.int().min(1024).max(65_535)

/** What lets phones find their way back after a restart. A damaged field starts afresh, and takes no other with it. */
const Pairing = z.object({
  on: z.boolean().catch(false),
  address: z.ipv4().optional().catch(undefined),
  ports: z.object({ camera: Port, remote: Port }).optional().catch(undefined),
  cameraToken: Token,
  remoteToken: Token,
  certificate: z.object({ key: z.string(), cert: z.string() }).optional().catch(undefined)
})
export type Pairing = z.infer<typeof Pairing>

export function storedPairing(database: Database): Pairing {
  try {
    return Pairing.parse(Document.find(database, NAME)?.value ?? {})
  } catch {
    return Pairing.parse({})
  }
}

export const storePairing = (database: Database, pairing: Pairing): Pairing =>
  Document.create(database, NAME, pairing).value
