import { setTimeout } from 'node:timers/promises'
import { Bonjour } from 'bonjour-service'

const SERVICE = 'croupier'
const SEARCH_MS = 2000

// A network with no multicast only means that the address has to be typed.
const quietBonjour = (): Bonjour => new Bonjour({}, () => undefined)

/** Announces the tournament on the local network until the returned function is called. */
export function advertise(id: string, event: string, port: number, broker: string): () => void {
  const bonjour = quietBonjour()
  bonjour.publish({
    name: `Croupier ${id.slice(0, 8)}`,
    type: SERVICE,
    port,
    txt: { event, broker },
    probe: false,
    disableIPv6: true
  })
  return () => bonjour.unpublishAll(() => bonjour.destroy())
}

export async function findDirectors(): Promise<{ event: string; address: string }[]> {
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
