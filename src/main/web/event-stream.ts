import type { ServerResponse } from 'node:http'
import { HEARTBEAT_MS } from '../../protocol/streams'
import { HEADERS } from './pages'

const MOST_UNREAD_BYTES = 1_000_000

/** Server-sent events to one page: a JSON value each time it changes, and a `beat` event to show that the link is up. */
export class EventStream {
  private sent?: string

  constructor(private readonly response: ServerResponse) {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    this.write('retry: 1000\n\n')
    const heartbeat = setInterval(() => this.write('event: beat\ndata:\n\n'), HEARTBEAT_MS)
    this.onClose(() => clearInterval(heartbeat))
  }

  /** A page that has stopped reading is dropped, and gets the latest when it comes back. */
  private write(text: string): void {
    if (this.response.writableLength > MOST_UNREAD_BYTES) this.close()
    else if (!this.response.destroyed) this.response.write(text)
  }

  send(value: unknown): void {
    this.sendJson(JSON.stringify(value))
  }

  /** For a value that goes to many pages. */
  sendJson(json: string): void {
    if (json !== this.sent) this.write(`data: ${json}\n\n`)
    this.sent = json
  }

  onClose(handle: () => void): void {
    this.response.once('close', handle)
  }

  close(): void {
    this.response.destroy()
  }
}
