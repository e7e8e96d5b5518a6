import type { EventEmitter } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { Bonjour } from 'bonjour-service'
import { loopbackOnly } from '../network'

const SERVICE = 'croupier'
const SEARCH_MS = 2000

/** A network with no multicast, or a port that another program has, only means that the address has to be typed. */
function quietBonjour(): Bonjour {
  const bonjour = new Bonjour({}, () => undefined)
  // The library passes on its errors in sending, but not those of its socket.
  const { mdns } = (bonjour as unknown as { server: { mdns: EventEmitter } }).server
  mdns.on('error', () => undefined)
  return bonjour
}

/** Announces the tournament on the local network until the returned function is called. */
export function advertise(id: string, event: string, port: number, broker: string): () => void {
  const bonjour = quietBonjour()
  bonjour.publish({
    name: `Croupier ${id.slice(0, 8)}`,
    // A Mac that hears its own name from another program takes itself for a duplicate, and renames itself.
    host: `croupier-${id.slice(0, 8)}.local`,
    type: SERVICE,
    port,
    txt: { event, broker },
    probe: false,
    disableIPv6: true
  })
  return () => bonjour.unpublishAll(() => bonjour.destroy())
}

export async function findDirectors(): Promise<{ event: string; address: string }[]> {
  if (loopbackOnly()) return []
  const bonjour = quietBonjour()
  const browser = bonjour.find({ type: SERVICE })
  await setTimeout(SEARCH_MS)
  bonjour.destroy()
  return browser.services.slice(0, 20).map(({ txt, referer, port }) => {
    const { event = 'An event', broker } = (txt ?? {}) as Record<string, unknown>
    return {
      event: String(event).slice(0, 60),
      address: typeof broker === 'string' && broker ? broker : `${referer?.address}:${port}`
    }
  })
}
