import type { IncomingMessage } from 'node:http'
import type { z } from 'zod'
import { Refusal } from '../../util/refusal'

const MOST_DEPTH = 12

/** A refusal with an HTTP status of its own. Any other is answered with 409. */
export class RequestRefusal extends Refusal {
  constructor(
    readonly status: number,
    code: string,
    message: string
  ) {
    super(code, message)
  }
}

export function readBytes(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const tooLarge = (): void =>
      reject(new RequestRefusal(413, 'too-large', `That request is too large. The most is ${mostBytes} bytes.`))
    if (Number(request.headers['content-length']) > mostBytes) return tooLarge()
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > mostBytes) tooLarge()
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks)))
    request.on('error', () => reject(new RequestRefusal(400, 'cut-short', 'That request was cut short.')))
  })
}

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, depth - 1))
}

function badRequest(reason: string): never {
  throw new RequestRefusal(400, 'bad-call', `That request was refused: ${reason}.`)
}

/** Undefined unless it is JSON. */
function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    return undefined
  }
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  return badRequest([issue?.message, issue?.path.join('.')].filter(Boolean).join(' at ').slice(0, 300))
}

export async function readJson<T>(request: IncomingMessage, schema: z.ZodType<T>, mostBytes: number): Promise<T> {
  const value = parsed(await readBytes(request, mostBytes))
  if (value === undefined) badRequest('it is not JSON')
  if (nestsDeeperThan(value, MOST_DEPTH)) badRequest(`it is nested more than ${MOST_DEPTH} deep`)
  return checked(schema, value)
}
