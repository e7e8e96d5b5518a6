import type { Socket } from 'node:net'
import { connect, type MqttClient } from 'mqtt'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { BROKER_PORT } from './messages'

const RETRY_MS = 1000

/** A typed address, such as "192.168.1.5", "hall-pc:7179" or "mqtts://user:password@broker", as a URL. */
export function brokerUrl(typed: string): string {
  const bare = !typed.includes('://')
  try {
    const url = new URL(bare ? `mqtt://${typed.trim()}` : typed.trim())
    if (bare) url.port ||= String(BROKER_PORT)
    if (['mqtt:', 'mqtts:'].includes(url.protocol) && url.hostname) return url.href
  } catch {
    // Refused below, with an example.
  }
  return refuse(
    'address',
    `${quoted(typed)} is not an address. Use the one on the director's screen, such as 192.168.1.5:${BROKER_PORT}.`
  )
}

/** Keeps reconnecting. Nothing is queued while it is down: both ends send again whatever has not been acknowledged. */
export function openBroker(url: string, password?: string): MqttClient {
  const login = password && { username: 'director', password }
  const client = connect(url, {
    reconnectPeriod: RETRY_MS,
    connectTimeout: 5000,
    keepalive: 10,
    queueQoSZero: false,
    resubscribe: false,
    reconnectOnConnackError: true,
    ...login
  })
  client.on('connect', () => (client.stream as Partial<Socket>).setNoDelay?.(true))
  // Being offline is shown from `connected`, and the client retries by itself.
  client.on('error', () => undefined)
  return client
}
