import { setTimeout } from 'node:timers/promises'
import { Database } from '../src/main/store/database'
import { GameStore } from '../src/main/store/games'
import { Library } from '../src/main/table/library'
import type { OpenGame } from '../src/main/table/open-game'
import { EventOffice } from '../src/main/tournament/event-office'
import { ruleSet } from '../src/rules/dice/rule-sets'
import type { Move } from '../src/rules/game'
import { range } from '../src/rules/lists'
import type { Plan } from '../src/rules/tournament/tournament'

export const PLAN: Plan = {
  name: 'Club night',
  setup: { game: 'greed', players: [], rules: { ...ruleSet('greed'), target: 600 }, rollOff: false },
  format: 'swiss',
  tableSize: 2,
  rounds: 2,
  finalTable: false,
  minutes: 0
}

export async function until(holds: () => unknown, what: string, mostMs = 30_000): Promise<void> {
  for (const end = Date.now() + mostMs; !holds(); await setTimeout(15))
    if (Date.now() > end) throw new Error(`Gave up waiting until ${what}`)
}

/** One computer of an event, without its window or camera. */
export class Computer {
  private readonly database: Database
  readonly office: EventOffice

  constructor(folder?: string) {
    this.database = new Database(folder)
    this.office = new EventOffice(this.database, new Library(new GameStore(this.database)), () => undefined)
  }

  get game(): OpenGame {
    return this.office.station!.game(this.office.station!.record.current!)
  }

  play(...moves: Move[]): void {
    for (const move of moves) {
      this.game.session.play([move])
      this.office.played(this.game)
    }
  }

  close(): void {
    this.office.close()
    this.database.close()
  }
}

/** A director, hosting on loopback, whose first round has begun at `count` joined tables. */
export async function startEvent(
  folder: string,
  count: number,
  plan = PLAN,
  broker = ''
): Promise<{ director: Computer; tables: Computer[] }> {
  const director = new Computer(folder)
  const { office } = director
  office.create(plan)
  office.director.act({ type: 'enter', names: range(count * plan.tableSize).map((index) => `P${index + 1}`) })
  await office.host({ broker, thisComputerOnly: true })
  await until(() => office.directorView()!.hosting!.connected, 'the director reaches its broker')
  const { addresses, code } = office.directorView()!.hosting!
  const tables = range(count).map(() => new Computer())
  for (const [index, table] of tables.entries()) await table.office.join(addresses[0]!, code, `Computer ${index + 1}`)
  office.director.act({ type: 'seat' })
  office.director.begin(office.desk.stations.map(({ id }) => id))
  office.announce()
  await until(() => tables.every((table) => table.office.station!.record.current), 'every table has its players')
  return { director, tables }
}
