import { HEARTBEAT_MS } from '../../protocol/streams'
import { Refusal } from '../../util/refusal'

const ANSWER_MS = 8000
const RETRY_MS = 1000
const SILENCE_MS = 2.5 * HEARTBEAT_MS
const NO_ANSWER = 'The computer did not answer. Check the Wi-Fi, and look at the score before you try again.'

/** The page's own address holds its role and its token. */
const addressOf = (route: string): string => location.pathname.replace(/\/?$/, '/') + route

/** Resolves to the JSON or the JPEG of the answer. Throws the computer's refusal, or one coded `no-answer`. */
export async function request<T>(route: string, body?: BodyInit, answerMs = ANSWER_MS): Promise<T> {
  const giveUp = new AbortController()
  const timer = setTimeout(() => giveUp.abort(), answerMs)
  try {
    const response = await fetch(addressOf(route), { method: body ? 'POST' : 'GET', body, signal: giveUp.signal })
    if (response.headers.get('Content-Type') === 'image/jpeg') return new Uint8Array(await response.arrayBuffer()) as T
    const answer: unknown = await response.json()
    if (response.ok) return answer as T
    const { code, message } = answer as Refusal
    throw new Refusal(code, message)
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('no-answer', NO_ANSWER)
  } finally {
    clearTimeout(timer)
  }
}

export const post = <T>(route: string, value: unknown): Promise<T> => request(route, JSON.stringify(value))

export const isRevoked = (error: unknown): boolean => error instanceof Refusal && error.code === 'revoked'

export type LinkState = 'up' | 'down' | 'revoked'

/** Follows a stream of values, and finds it again whenever it drops or falls silent, until its token is revoked. */
export function follow<T>(route: string, onValue: (value: T) => void, onLink: (state: LinkState) => void): void {
  const source = new EventSource(addressOf(route))
  let timer: number | undefined
  const lost = async (): Promise<void> => {
    source.close()
    clearTimeout(timer)
    onLink('down')
    // An event stream does not say why it was refused. Any other request does.
    if (await request('check').then(() => false, isRevoked)) return onLink('revoked')
    setTimeout(() => follow(route, onValue, onLink), RETRY_MS)
  }
  const heard = (): void => {
    clearTimeout(timer)
    timer = window.setTimeout(lost, SILENCE_MS)
  }
  heard()
  source.onerror = lost
  source.addEventListener('beat', heard)
  source.onmessage = ({ data }: MessageEvent<string>) => {
    heard()
    onValue(JSON.parse(data) as T)
    onLink('up')
  }
}
