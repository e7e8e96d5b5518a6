import { once } from 'node:events'
import type { AddressInfo, Server, Socket } from 'node:net'
import { networkInterfaces } from 'node:os'

export const LOOPBACK = '127.0.0.1'

export interface Listener {
  port: number
  close(): void
}

/** Listens on the wanted port, or on any free one if that is taken. */
export async function listen(
  server: Server,
  port: number,
  thisComputerOnly: boolean,
  mostConnections: number
): Promise<Listener> {
  const address = thisComputerOnly ? LOOPBACK : '0.0.0.0'
  const sockets = new Set<Socket>()
  server.maxConnections = mostConnections
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
  await once(server.listen(port, address), 'listening').catch(() => once(server.listen(0, address), 'listening'))
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    }
  }
}

/** This computer's addresses, those of a home or club network first. */
export function ownAddresses(): string[] {
  const outward = Object.values(networkInterfaces()).flatMap((all) =>
    (all ?? []).filter(({ family, internal }) => family === 'IPv4' && !internal)
  )
  const addresses = outward
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')))
  return addresses.length ? addresses : [LOOPBACK]
}
