import type { IncomingMessage, RequestListener, ServerOptions, ServerResponse } from 'node:http'
import type { z } from 'zod'
import { messageOf, Refusal } from '../../util/refusal'
import { readBytes, readJson, RequestRefusal } from './bodies'
import { EventStream } from './event-stream'
import { LOOPBACK } from './listening'
import { HEADERS, type Page, pageAnywhere, plainPage, screenFile } from './pages'
import { limitEach } from './rate-limit'
import { sameToken } from './tokens'

const MOST_JSON_BYTES = 64_000
const WRONG_TOKENS_A_MINUTE = 30
const BURST_SECONDS = 5
const FILES_A_SECOND = 60
const PUBLIC_FILE = /^\/(assets\/[^/]+|icon\.svg)$/

/** For `createServer`: a request that dawdles is dropped. */
export const SERVER_OPTIONS: ServerOptions = {
  noDelay: true,
  keepAlive: true,
  keepAliveInitialDelay: 5000,
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5000
}

/** One request that has shown a good token. */
export interface Visit {
  /** The name of the token that it showed. */
  holder: string
  address: string
  agent: string
  query: URLSearchParams
  json<T>(schema: z.ZodType<T>, mostBytes?: number): Promise<T>
  bytes(mostBytes: number): Promise<Buffer>
  /** Answers with server-sent events, in place of whatever the route returns. */
  stream(): EventStream
}

/** What may be done under /ROLE/TOKEN/, where the page itself is. */
export interface Role {
  /** One of the built pages, such as phone.html. */
  page: string
  /** Those that are good now, each under the name of its holder. */
  tokens(): Record<string, string>
  /** From one address, on average over five seconds. */
  requestsASecond: number
  /** Bytes are sent as a JPEG, and anything else as JSON. A Refusal is sent as its code and message. */
  routes: Record<`${'GET' | 'POST'} ${string}`, (visit: Visit) => unknown>
}

const own = <T>(table: Record<string, T>, name: string): T | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined

function turnAway(status: number, code: string, message: string): never {
  throw new RequestRefusal(status, code, message)
}

const tooMany = (): never => turnAway(429, 'too-many', 'Too many requests. Wait a moment and try again.')

/** Another host name is DNS rebinding, and another origin is some other site open in the same browser. */
function checkOrigin({ headers, socket }: IncomingMessage): void {
  const scheme = 'encrypted' in socket ? 'https' : 'http'
  const names = socket.localAddress === LOOPBACK ? [LOOPBACK, 'localhost'] : [socket.localAddress]
  const host = headers.host?.toLowerCase()
  if (!names.some((name) => host === `${name}:${socket.localPort}`))
    turnAway(403, 'host', 'Croupier answers only at the address in its code.')
  if (headers.origin !== undefined && headers.origin !== `${scheme}://${host}`)
    turnAway(403, 'origin', 'Croupier answers only its own pages.')
}

function pageOf(status: number, value: unknown): Page {
  const [type, body] =
    value instanceof Uint8Array
      ? ['image/jpeg', value]
      : ['application/json', Buffer.from(JSON.stringify(value ?? null))]
  return { status, headers: { ...HEADERS, 'Content-Type': type, 'Cache-Control': 'no-store' }, body }
}

function pageOfError(error: unknown, { headers }: IncomingMessage): Page {
  if (!(error instanceof Refusal)) {
    console.error(`A request from a phone failed: ${messageOf(error)}`)
    return pageOf(500, { code: 'fault', message: 'Something went wrong at the computer, so that was not done.' })
  }
  const status = error instanceof RequestRefusal ? error.status : 409
  const forReading = headers.accept?.includes('text/html')
  return forReading ? plainPage(status, error.message) : pageOf(status, { code: error.code, message: error.message })
}

/** Answers for these roles, and for nothing else but the scripts and styles that their pages need. */
export function guard(roles: Record<string, Role>): RequestListener {
  const wrongTokens = limitEach(WRONG_TOKENS_A_MINUTE, 60_000)
  const perSecond = (most: number): ReturnType<typeof limitEach> =>
    limitEach(most * BURST_SECONDS, BURST_SECONDS * 1000)
  const files = perSecond(FILES_A_SECOND)
  const limits = new Map(Object.values(roles).map((role) => [role, perSecond(role.requestsASecond)]))

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Page> {
    checkOrigin(request)
    const address = request.socket.remoteAddress ?? ''
    const [path = '', query] = (request.url ?? '').split('?')
    if (request.method === 'GET' && PUBLIC_FILE.test(path)) return files(address).take() ? screenFile(path) : tooMany()

    const [, roleName = '', token = '', ...rest] = path.split('/')
    const role = own(roles, roleName) ?? turnAway(404, 'not-found', "Scan the code on the computer's screen.")
    if (wrongTokens(address).exhausted) tooMany()
    const [holder] = Object.entries(role.tokens()).find(([, known]) => sameToken(token, known)) ?? []
    if (holder === undefined) {
      wrongTokens(address).take()
      turnAway(403, 'revoked', "This code is not in use. Scan the one on the computer's screen.")
    }
    if (!limits.get(role)?.(address).take()) tooMany()

    const name = `${request.method} ${rest.join('/')}`
    if (name === 'GET ') return pageAnywhere(role.page)
    if (name === 'GET check') return pageOf(200, null)
    const route = own(role.routes, name) ?? turnAway(404, 'not-allowed', 'That cannot be done from this phone.')
    // A body can be slow to come, and its token revoked meanwhile.
    const stillGood = <T>(body: T): T =>
      sameToken(token, own(role.tokens(), holder) ?? '') ? body : turnAway(403, 'revoked', 'This code is not in use.')
    const visit: Visit = {
      holder,
      address,
      agent: request.headers['user-agent'] ?? '',
      query: new URLSearchParams(query),
      json: (schema, mostBytes = MOST_JSON_BYTES) => readJson(request, schema, mostBytes).then(stillGood),
      bytes: (mostBytes) => readBytes(request, mostBytes).then(stillGood),
      stream: () => new EventStream(response)
    }
    return pageOf(200, await route(visit))
  }

  return (request, response) =>
    void answer(request, response)
      .catch((error: unknown) => pageOfError(error, request))
      .then(({ status, headers, body }) => {
        if (response.headersSent) return
        // Otherwise the rest of a refused body would be read.
        if (status >= 400 && request.method !== 'GET') response.setHeader('Connection', 'close')
        // Under `no-referrer`, some browsers give the origin of a page's own POST as "null".
        response.writeHead(status, { ...headers, 'Referrer-Policy': 'same-origin' }).end(body)
      })
}
