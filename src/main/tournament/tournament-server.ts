import { randomBytes } from 'node:crypto'
import type { MqttClient } from 'mqtt'
import { z } from 'zod'
import { type DirectorView, type Hosting, ServerOptions } from '../../protocol/tournament'
import { messageOf } from '../../util/refusal'
import { loopbackOnly } from '../network'
import { type Listener, LOOPBACK, ownAddresses } from '../web/listening'
import { type Board, startBoard } from './board'
import { startBroker } from './broker'
import { advertise } from './discovery'
import type { Inbox } from './inbox'
import { joinLink } from './join-link'
import { parseTopic, topics } from './messages'
import { brokerUrl, openBroker } from './mqtt-link'
import type { Pads } from './pads'
import type { TableMessenger } from './table-messenger'

/** The ports are kept, so that tables and spectators find the director again after a restart. */
export const ServerRecord = ServerOptions.extend({ brokerPort: z.int(), boardPort: z.int() })
export type ServerRecord = z.infer<typeof ServerRecord>

const withoutLogin = (url: string): string => Object.assign(new URL(url), { username: '', password: '' }).href

/** Everything that listens on the network for a director: the broker, the live board and the announcement. */
export class TournamentServer {
  private readonly client: MqttClient
  private readonly stopAdvertising?: () => void

  private constructor(
    readonly record: ServerRecord,
    private readonly messenger: TableMessenger,
    readonly board: Board,
    private readonly broker: Listener | undefined,
    password: string,
    inbox: Inbox,
    view: () => DirectorView,
    changed: () => void
  ) {
    const id = messenger.computers.directorId
    const client = broker ? openBroker(`mqtt://${LOOPBACK}:${broker.port}`, password) : openBroker(record.broker)
    this.client = client
    messenger.publish = (topic, sealed) => {
      if (client.connected) client.publish(topic, sealed)
    }
    client.on('connect', () => {
      client.subscribe(topics.up(id, '+'), () => {
        client.publish(topics.hello(id), '1', { retain: true })
        messenger.sendOrdersToAll()
        changed()
      })
    })
    client.on('offline', changed)
    client.on('message', (topic, sealed) => {
      const { table } = parseTopic(topic) ?? {}
      if (!table) return
      inbox
        .store(() => messenger.receive(table, sealed))
        .then((answer) => answer?.())
        // The table sends it again, since it was not acknowledged.
        .catch((error: unknown) => console.error(`A table's message could not be handled: ${messageOf(error)}`))
    })
    if (!record.thisComputerOnly)
      this.stopAdvertising = advertise(
        id,
        view().tournament.name,
        broker?.port ?? board.port,
        record.broker && withoutLogin(record.broker)
      )
  }

  static async open(
    wanted: ServerRecord,
    messenger: TableMessenger,
    pads: Pads,
    inbox: Inbox,
    view: () => DirectorView,
    changed: () => void
  ): Promise<TournamentServer> {
    const url = wanted.broker && brokerUrl(wanted.broker.includes('://') ? wanted.broker : `mqtt://${wanted.broker}`)
    const password = randomBytes(16).toString('hex')
    const thisComputerOnly = wanted.thisComputerOnly || loopbackOnly()
    const board = await startBoard(wanted.boardPort, thisComputerOnly, view, pads.role)
    try {
      const broker = url ? undefined : await startBroker(wanted.brokerPort, thisComputerOnly, password)
      return new TournamentServer(
        { thisComputerOnly, broker: url, boardPort: board.port, brokerPort: broker?.port ?? wanted.brokerPort },
        messenger,
        board,
        broker,
        password,
        inbox,
        view,
        changed
      )
    } catch (error) {
      board.close()
      throw error
    }
  }

  view(chosenHost: string | undefined): Hosting {
    const { thisComputerOnly, broker, brokerPort, boardPort } = this.record
    const hosts = thisComputerOnly
      ? [LOOPBACK]
      : ownAddresses().sort((a, b) => Number(b === chosenHost) - Number(a === chosenHost))
    const addresses = broker ? [withoutLogin(broker)] : hosts.map((host) => `${host}:${brokerPort}`)
    const { joinCode, directorId } = this.messenger.computers
    return {
      code: joinCode.replace(/.{4}(?=.)/g, '$&-'),
      joinLink: joinLink({ address: addresses[0] ?? '', code: joinCode, key: directorId }),
      hosts,
      addresses,
      board: `http://${hosts[0]}:${boardPort}/`,
      thisComputerOnly,
      connected: this.client.connected
    }
  }

  close(): void {
    this.messenger.publish = undefined
    this.stopAdvertising?.()
    this.client.removeAllListeners('message').removeAllListeners('offline').end(true)
    this.broker?.close()
    this.board.close()
  }
}
