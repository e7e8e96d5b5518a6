import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type WebSocket, WebSocketServer } from 'ws'
import { MOST_GAME_FILE_BYTES } from '../../protocol/api'
import type { Link } from '../../protocol/rpc'
import { pack, unpack } from '../../protocol/wire'
import type { Host } from '../host/host'
import { LOOPBACK } from '../web/listening'
import { plainPage, screenFile } from '../web/pages'

const MOST_WINDOWS = 16

function linkOver(socket: WebSocket): Link {
  return {
    send: (message) => socket.send(pack(message)),
    onMessage: (handle) => socket.on('message', (data: Buffer) => handle(unpack(data)))
  }
}

/** Serves the app to a browser on this computer. */
export async function serve(host: Pick<Host, 'attach'>, port: number): Promise<{ url: string; close(): void }> {
  const server = createServer()
  await once(server.listen(port, LOOPBACK), 'listening')
  const bound = (server.address() as AddressInfo).port
  const names = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host)
  // Another host name is DNS rebinding, and another origin is some other site open in the same browser.
  const isOurs = ({ headers }: IncomingMessage): boolean =>
    names.includes(headers.host?.toLowerCase() ?? '') &&
    (headers.origin === undefined || headers.origin === `http://${headers.host?.toLowerCase()}`)

  const answer = async (request: IncomingMessage): ReturnType<typeof screenFile> => {
    if (!isOurs(request)) return plainPage(403, `Croupier answers only its own pages, at http://${names[0]}/`)
    if (request.method !== 'GET' && request.method !== 'HEAD') return plainPage(405, 'Only GET is allowed')
    return screenFile((request.url ?? '').replace(/\?.*/s, ''))
  }
  server.on(
    'request',
    (request, response) =>
      void answer(request).then(({ status, headers, body }) => response.writeHead(status, headers).end(body))
  )

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_GAME_FILE_BYTES + 1000 })
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (!isOurs(request) || !request.headers.origin || request.url !== '/link' || sockets.clients.size >= MOST_WINDOWS)
      return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on('error', () => client.terminate())
      client.on('close', host.attach(linkOver(client)))
    })
  })
  return {
    url: `http://${LOOPBACK}:${bound}/`,
    close() {
      for (const client of sockets.clients) client.terminate()
      server.close()
      server.closeAllConnections()
    }
  }
}
