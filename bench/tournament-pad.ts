import { get } from 'node:http'
import type { PadAnswer, PadView } from '../src/protocol/tournament-pad'
import { type PadRecord, ScorePad } from '../src/renderer/pad/score-pad'
import { refuse } from '../src/util/refusal'

const RETRY_MS = 1000

/** Follows server-sent events as a browser does, until the returned function is called. */
export function followEvents(url: string, onData: (data: string) => void): () => void {
  let stopped = false
  let stop = (): unknown => undefined
  const open = (): void => {
    if (stopped) return
    let unread = ''
    const request = get(url, { agent: false }, (response) =>
      response
        .setEncoding('utf8')
        .on('error', () => undefined)
        .on('data', (text: string) => {
          const events = (unread + text).split('\n\n')
          unread = events.pop()!
          for (const event of events) if (event.startsWith('data: ')) onData(event.slice('data: '.length))
        })
    )
    request.on('error', () => undefined).on('close', () => setTimeout(open, RETRY_MS))
    stop = () => request.destroy()
  }
  open()
  return () => {
    stopped = true
    stop()
  }
}

/** The pad's own code, over HTTP, with no browser. */
export class BenchPad {
  readonly pad: ScorePad
  /** The next request reaches the director, and its answer never comes back. */
  losesAnswer = false
  private stored?: PadRecord
  private readonly unfollow: () => void
  private readonly retry = setInterval(() => void this.pad.send(), RETRY_MS)

  constructor(url: string) {
    this.pad = new ScorePad({ load: () => this.stored, save: (record) => (this.stored = record) }, async (items) => {
      const lost = this.losesAnswer
      this.losesAnswer = false
      const answer = await fetch(`${url}send`, { method: 'POST', body: JSON.stringify(items) })
        .then((response) => (response.ok ? (response.json() as Promise<PadAnswer>) : undefined))
        .catch(() => undefined)
      return answer && !lost ? answer : refuse('no-answer', 'No answer.')
    })
    this.unfollow = followEvents(`${url}live`, (data) => this.pad.show(JSON.parse(data) as PadView))
  }

  close(): void {
    clearInterval(this.retry)
    this.unfollow()
  }
}
