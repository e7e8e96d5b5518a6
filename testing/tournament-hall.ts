import { EventEmitter } from 'node:events'
import type { Plan } from '../src/core/tournament/model'
import { Document } from '../src/main/store/document'
import { DOCUMENTS } from '../src/main/store/tournament-log'
import { parseTopic } from '../src/main/tournament/messages'
import { newIdentity } from '../src/main/tournament/sealing'
import { type PadRecord, ScorePad } from '../src/renderer/pad/score-pad'
import { range } from '../src/util/lists'
import { refuse } from '../src/util/refusal'
import { Computer } from './tournament'

const overTheWire = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** Stands in for a table's MQTT client. A test that uses a `Hall` mocks `openBroker` to return one. */
export class Wire extends EventEmitter {
  connected = true
  readonly sent: Buffer[] = []
  subscribe = (_: string, done: () => void) => done()
  publish = (_: string, sealed: Buffer) => this.sent.push(sealed)
  end = () => undefined
}

export class Phone {
  link: 'up' | 'down' | 'loses answers' = 'up'
  private stored?: PadRecord
  pad!: ScorePad

  constructor(
    private readonly hall: Hall,
    readonly index: number
  ) {
    this.reload()
  }

  reload(): void {
    const storage = { load: () => this.stored, save: (record: PadRecord) => (this.stored = overTheWire(record)) }
    this.pad = new ScorePad(storage, async (items) => {
      const answer = this.link !== 'down' && this.hall.directing.pads.take(this.index, overTheWire(items))
      return answer && this.link === 'up' ? overTheWire(answer) : refuse('no-answer', 'No answer.')
    })
  }
}

/** A director, its computers and its phones, with no sockets or timers between them: a test says when they talk. */
export class Hall {
  readonly desk = new Computer()
  readonly computers: Computer[] = []
  readonly phones: Phone[]
  readonly cut = new Set<Computer>()

  constructor(plan: Plan, players: number, computers: number, phones: number) {
    this.desk.role.create(plan)
    this.director.act({ type: 'enter', names: range(players).map((index) => `P${index + 1}`) })
    range(computers).forEach(() => this.addComputer())
    this.phones = range(phones).map((index) => new Phone(this, index))
  }

  get directing() {
    return this.desk.role.directing
  }

  get director() {
    return this.directing.director
  }

  get view() {
    return this.directing.view()
  }

  addComputer(): Computer {
    const [computer, identity, { computers }] = [new Computer(), newIdentity(), this.directing.messenger]
    const name = `Computer ${this.computers.length + 1}`
    computers.admit(identity.id, name, computers.joinCode, 3)
    const record = { url: '', identity, director: computers.directorId, name, event: 'Club night', games: {} }
    Document.create(computer.database, DOCUMENTS.tableClient, record)
    computer.restart()
    this.computers.push(computer)
    return computer
  }

  idOf = (computer: Computer): string => computer.role.tableClient.record.identity.id

  /** A heartbeat from every table that has a link, and all that follows from it. */
  async talk(): Promise<void> {
    const { messenger, pads } = this.directing
    const linked = this.computers.filter((one) => one.role.tableClientView() && !this.cut.has(one))
    const wireOf = (computer: Computer) => computer.role.tableClient.client as unknown as Wire
    messenger.publish = (topic, sealed) => {
      const computer = linked.find((one) => this.idOf(one) === parseTopic(topic)?.table)
      if (computer) wireOf(computer).emit('message', topic, sealed)
    }
    for (const computer of this.cut) wireOf(computer).sent.length = 0
    for (const computer of linked) {
      const wire = wireOf(computer)
      wire.emit('connect')
      while (wire.sent.length) messenger.receive(this.idOf(computer), wire.sent.shift()!)?.()
    }
    for (const { link, index, pad } of this.phones) {
      // A send that a tap began is over by now.
      await new Promise(setImmediate)
      await pad.send()
      if (link !== 'up') continue
      pads.claim(index)
      pad.show(overTheWire(pads.view(index)))
    }
    messenger.publish = undefined
  }

  async startRound(): Promise<void> {
    this.director.act({ type: 'seat' })
    await this.talk()
    this.directing.begin()
    await this.talk()
  }

  close(): void {
    for (const computer of [this.desk, ...this.computers]) computer.close()
  }
}
