import { randomBytes } from 'node:crypto'
import type { MqttClient } from 'mqtt'
import type { DirectorView, ServerOptions } from '../../protocol/tournament'
import { messageOf } from '../../util/refusal'
import { type Board, startBoard } from './board'
import { startBroker } from './broker'
import { advertise } from './discovery'
import { type Listener, LOOPBACK, ownAddresses } from './listening'
import { parseTopic, topics } from './messages'
import { brokerUrl, openBroker } from './mqtt-link'
import type { TableMessenger } from './table-messenger'

/** The ports are kept, so that tables and spectators find the director again after a restart. */
export interface ServerRecord extends ServerOptions {
  brokerPort: number
  boardPort: number
}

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
      try {
        const { table } = parseTopic(topic) ?? {}
        if (table) messenger.receive(table, sealed)
      } catch (error) {
        // The table sends it again, since it was not acknowledged.
        console.error(`A table's message could not be handled: ${messageOf(error)}`)
      }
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
    view: () => DirectorView,
    changed: () => void
  ): Promise<TournamentServer> {
    const url = wanted.broker && brokerUrl(wanted.broker.includes('://') ? wanted.broker : `mqtt://${wanted.broker}`)
    const password = randomBytes(16).toString('hex')
    const board = await startBoard(wanted.boardPort, wanted.thisComputerOnly, view)
    try {
      const broker = url ? undefined : await startBroker(wanted.brokerPort, wanted.thisComputerOnly, password)
      return new TournamentServer(
        { ...wanted, broker: url, boardPort: board.port, brokerPort: broker?.port ?? wanted.brokerPort },
        messenger,
        board,
        broker,
        password,
        view,
        changed
      )
    } catch (error) {
      board.close()
      throw error
    }
  }

  view(): DirectorView['hosting'] {
    const { thisComputerOnly, broker, brokerPort, boardPort } = this.record
    const hosts = thisComputerOnly ? [LOOPBACK] : ownAddresses()
    const addresses = broker ? [withoutLogin(broker)] : hosts.map((host) => `${host}:${brokerPort}`)
    const code = this.messenger.computers.joinCode.replace(/^.{4}/, '$&-')
    return {
      code,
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
