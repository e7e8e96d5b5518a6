import { once } from 'node:events'
import type { AddressInfo, Server, Socket } from 'node:net'
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'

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

/** Adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL =
  /^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)|hamachi|tailscale|vbox|virtual|vm(net|ware)|vpn|wireguard|zerotier/i

export interface Adapter {
  name: string
  address: string
  /** No phone is likely to be on its network. */
  virtual: boolean
}

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>

/** This computer's network adapters, those of a home or club network first. */
export function ownAdapters(interfaces: Interfaces = networkInterfaces()): Adapter[] {
  const adapters = Object.entries(interfaces).flatMap(([name, all]) =>
    (all ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ name, address, virtual: VIRTUAL.test(name) }))
  )
  // An adapter gives itself a 169.254 address when it has found no network.
  const rank = ({ address, virtual }: Adapter): number =>
    address.startsWith('169.254.') ? 3 : virtual ? 2 : address.startsWith('192.168.') ? 0 : 1
  return adapters.sort((a, b) => rank(a) - rank(b))
}

export function ownAddresses(): string[] {
  const addresses = ownAdapters().map(({ address }) => address)
  return addresses.length ? addresses : [LOOPBACK]
}
