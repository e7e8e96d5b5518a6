import { setTimeout } from 'node:timers/promises'
import type { Move } from '../src/core/game'
import type { Plan } from '../src/core/tournament/model'
import { ruleSet } from '../src/games/greed/rule-sets'
import { Library } from '../src/main/play/library'
import type { OpenGame } from '../src/main/play/open-game'
import { Database } from '../src/main/store/database'
import { GameStore } from '../src/main/store/games'
import { TournamentRole } from '../src/main/tournament/tournament-role'
import { range } from '../src/util/lists'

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

/** One computer of a tournament, without its window or camera. It seats the first round in order of entry. */
export class Computer {
  readonly database: Database
  library!: Library
  readonly damaged: string[] = []
  role!: TournamentRole

  constructor(folder?: string) {
    this.database = new Database(folder)
    this.restart()
  }

  /** Forgets all that is not in the data file. */
  restart(): void {
    this.role?.close()
    this.library = new Library(new GameStore(this.database))
    this.role = new TournamentRole(this.database, this.library, () => undefined, {
      damaged: (what) => this.damaged.push(what),
      draw: (names) => names
    })
  }

  get game(): OpenGame {
    return this.role.tableClient.game(this.role.tableClient.record.current!)
  }

  play(...moves: Move[]): void {
    for (const move of moves) {
      this.game.session.play([move])
      this.role.played(this.game)
    }
  }

  close(): void {
    this.role.close()
    this.database.close()
  }
}

/** A director, hosting on loopback, whose first round has begun at `count` joined tables. */
export async function startTournament(
  folder: string,
  count: number,
  plan = PLAN,
  broker = '',
  otherTables = 0
): Promise<{ director: Computer; tables: Computer[] }> {
  const director = new Computer(folder)
  const { role } = director
  role.create(plan)
  role.directing.director.act({
    type: 'enter',
    names: range((count + otherTables) * plan.tableSize).map((index) => `P${index + 1}`)
  })
  await role.directing.startServer({ broker, thisComputerOnly: true })
  await until(() => role.directorView()!.hosting!.connected, 'the director reaches its broker')
  const { addresses, code } = role.directorView()!.hosting!
  const tables = range(count).map(() => new Computer())
  for (const [index, table] of tables.entries()) await table.role.join(addresses[0]!, code, `Computer ${index + 1}`)
  role.directing.director.act({ type: 'seat' })
  role.directing.begin()
  role.directing.announce()
  await until(() => tables.every((table) => table.role.tableClient.record.current), 'every table has its players')
  return { director, tables }
}
