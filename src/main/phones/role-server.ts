import { createServer as plainServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createServer as secureServer } from 'node:https'
import type { PhoneRole, Reached } from '../../protocol/phones'
import { loopbackOnly } from '../network'
import { guard, type Role, SERVER_OPTIONS } from '../web/guard'
import { listen, type Listener } from '../web/listening'
import type { Certificate } from './certificate'

const MOST_CONNECTIONS = 600
const HANDSHAKE_MS = 10_000

/** One role's port. It notes how far phones get, since that tells why one cannot connect. */
export interface RoleServer extends Listener {
  reached: Reached
}

export async function startRoleServer(
  name: PhoneRole,
  role: Role,
  { port, certificate, changed }: { port: number; certificate?: Certificate; changed: () => void }
): Promise<RoleServer> {
  const answer = guard({ [name]: role })
  const server = certificate
    ? secureServer({ ...SERVER_OPTIONS, ...certificate, handshakeTimeout: HANDSHAKE_MS }, answer)
    : plainServer(SERVER_OPTIONS, answer)
  const listener: RoleServer = { ...(await listen(server, port, loopbackOnly(), MOST_CONNECTIONS)), reached: 'nothing' }
  const reach = (reached: Reached): void => {
    if (reached === listener.reached) return
    listener.reached = reached
    changed()
  }
  server.on('connection', () => listener.reached === 'nothing' && reach('connection'))
  server.on('request', ({ headers }: IncomingMessage, response: ServerResponse) => {
    if (headers.accept?.includes('text/html'))
      response.on('finish', () => reach(response.statusCode === 200 ? 'page' : 'old-code'))
  })
  return listener
}
