import { createServer, type Socket } from 'node:net'
import Aedes, { type Client } from 'aedes'
import { listen, type Listener } from '../web/listening'
import { MOST_MESSAGE_BYTES, parseTopic } from './messages'
import { RateLimit } from '../web/rate-limit'

const MOST_CLIENTS = 400
const MESSAGES_A_SECOND = 100

/** The built-in broker. Sealed messages do not depend on its checks, which only keep noise and floods away. */
export async function startBroker(
  port: number,
  thisComputerOnly: boolean,
  directorPassword: string
): Promise<Listener> {
  const broker = new Aedes()
  const directors = new WeakSet<Client>()
  const limits = new WeakMap<Client, RateLimit>()
  const readAtLastPacket = new WeakMap<object, number>()
  broker.authenticate = (client, _, password, done) => {
    if (password?.toString() === directorPassword) directors.add(client)
    limits.set(client, new RateLimit(MESSAGES_A_SECOND * 5, 5000))
    done(null, true)
  }
  broker.authorizePublish = (client, { topic, retain, qos }, done) => {
    if (client) readAtLastPacket.set(client.conn, (client.conn as Socket).bytesRead)
    const allowed =
      client &&
      (directors.has(client) || (parseTopic(topic)?.kind === 'up' && !retain && !qos && limits.get(client)?.take()))
    done(allowed ? null : new Error('refused'))
  }
  broker.authorizeSubscribe = (client, subscription, done) => {
    const wanted = subscription.topic === 'croupier/+/hello' || parseTopic(subscription.topic)?.kind === 'down'
    done(null, directors.has(client) || (wanted && client.clean && limits.get(client)?.take()) ? subscription : null)
  }
  const server = createServer({ noDelay: true }, (socket) => {
    broker.handle(socket)
    // The broker would buffer a packet of up to 256 MB before anything could refuse it.
    socket.on(
      'readable',
      () => socket.bytesRead - (readAtLastPacket.get(socket) ?? 0) > 2 * MOST_MESSAGE_BYTES && socket.destroy()
    )
  })
  const listener = await listen(server, port, thisComputerOnly, MOST_CLIENTS)
  return {
    port: listener.port,
    close() {
      listener.close()
      broker.close()
    }
  }
}
