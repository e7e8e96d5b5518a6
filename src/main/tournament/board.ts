import { createServer, type ServerResponse } from 'node:http'
import type { DirectorView } from '../../protocol/tournament'
import { BOARD_SCRIPT, BOARD_STYLE } from '../export/board-assets'
import { boardBody, boardPage } from '../export/board-page'
import { guard, type Role, SERVER_OPTIONS } from '../web/guard'
import { listen, type Listener } from '../web/listening'

const MOST_SPECTATORS = 500
/** Room besides for every table's phones. */
const MOST_CONNECTIONS = 2000
const PADS_PATHS = /^\/(pad\/|assets\/|icon\.svg$)/
const MOST_UNREAD_BYTES = 1_000_000

const HEADERS = {
  'Content-Security-Policy': "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store'
}

export interface Board extends Listener {
  refresh(): void
}

/** The live board. It has four pages to get, and nothing that takes input or gives a photo. The pads share its port. */
export async function startBoard(
  port: number,
  thisComputerOnly: boolean,
  view: () => DirectorView,
  pad: Role
): Promise<Board> {
  const forPads = guard({ pad })
  const spectators = new Set<ServerResponse>()
  const update = (): string => `data: ${JSON.stringify(boardBody(view()).text)}\n\n`
  const pages: Record<string, () => [type: string, body: string]> = {
    '/': () => ['text/html', boardPage(view())],
    '/board.js': () => ['text/javascript', BOARD_SCRIPT],
    '/board.css': () => ['text/css', BOARD_STYLE]
  }
  const server = createServer(SERVER_OPTIONS, (request, response) => {
    const { method, url = '' } = request
    const [path = ''] = url.split('?')
    if (PADS_PATHS.test(path)) return forPads(request, response)
    if (method !== 'GET') return void response.writeHead(405, { Allow: 'GET', Connection: 'close' }).end()
    if (path === '/live') {
      if (spectators.size >= MOST_SPECTATORS) return void response.writeHead(503, { Connection: 'close' }).end()
      spectators.add(response.on('close', () => spectators.delete(response)))
      return void response
        .writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' })
        .write(`retry: 1000\nevent: now\ndata: ${Date.now()}\n\n${update()}`)
    }
    const page = Object.hasOwn(pages, path) ? pages[path] : undefined
    if (!page) return void response.writeHead(404).end()
    const [type, body] = page()
    response.writeHead(200, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body)
  })
  let sent = ''
  return {
    ...(await listen(server, port, thisComputerOnly, MOST_CONNECTIONS)),
    refresh() {
      const next = spectators.size ? update() : ''
      if (next === sent) return
      sent = next
      // One that has stopped reading is dropped, and gets the latest when it comes back.
      for (const spectator of spectators) {
        if (spectator.writableLength > MOST_UNREAD_BYTES) spectator.destroy()
        else spectator.write(next)
      }
    }
  }
}
