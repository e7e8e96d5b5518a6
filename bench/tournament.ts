import { get } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { ruleSet } from '../src/games/greed/rule-sets'
import { atRisk, type DiceState } from '../src/games/greed/state'
import { sum } from '../src/util/lists'
import { points } from '../src/util/words'
import { scratch } from '../testing/files'
import { legalMove, seeded } from '../testing/play'
import { Computer, PLAN, startTournament, until } from '../testing/tournament'
import { spread } from './measures'

const SECONDS = 30
/** Each table acts about this often, which is several times a real table's pace. */
const MOVE_MS = 2000
const OUTAGE_MS = 2000

function spectate(url: string, onBoard: (board: string) => void): () => void {
  let unread = ''
  const request = get(`${url}live`, (response) =>
    response
      .setEncoding('utf8')
      .on('error', () => undefined)
      .on('data', (text: string) => {
        const updates = (unread + text).split('\n\n')
        unread = updates.pop()!
        if (updates.length) onBoard(updates.at(-1)!)
      })
  )
  request.on('error', () => undefined)
  return () => request.destroy()
}

async function run(count: number): Promise<void> {
  const [folder, random] = [scratch(), seeded(count)]
  const plan = {
    ...PLAN,
    tableSize: 4,
    setup: { game: 'greed' as const, players: [], rules: ruleSet('greed'), rollOff: false }
  }
  const started = await startTournament(folder, count, plan)
  let { director } = started
  const awaited = new Map<Computer, { text: string; since: number }>()
  const delays: number[] = []
  let shown = ''
  const onBoard = (board: string): void => {
    shown = board
    for (const [table, { text, since }] of awaited)
      if (board.includes(text) && awaited.delete(table)) delays.push(performance.now() - since)
  }
  const { board } = director.role.directorView()!.hosting!
  let stopSpectating = spectate(board, onBoard)
  const end = performance.now() + SECONDS * 1000
  let [drops, hosting] = [0, true]

  async function play(table: Computer): Promise<void> {
    for (
      await setTimeout(random.below(MOVE_MS));
      performance.now() < end;
      await setTimeout(MOVE_MS / 2 + random.below(MOVE_MS))
    ) {
      const { session } = table.game
      const move = session.state.phase === 'over' ? undefined : legalMove(session.state, random)
      if (!move || !['roll', 'keep', 'stick'].includes(move.type)) continue
      const { client } = table.role.tableClient
      const dropped = client.connected && !random.below(25)
      if (dropped) drops += Number(Boolean(client.stream.destroy()))
      // Delay is measured only while there is a link. What is played without one is checked for loss below.
      const linked =
        hosting && !dropped && table.role.tableClientView()!.online && !table.role.tableClientView()!.unsent
      const since = performance.now()
      table.play(move)
      const state = session.state as DiceState
      const text = `>${state.next} to play, ${points(atRisk(state))} at risk`
      awaited.delete(table)
      if (linked && move.type === 'roll' && !shown.includes(text)) awaited.set(table, { text, since })
    }
  }

  async function restart(): Promise<void> {
    await setTimeout((SECONDS * 1000) / 2)
    hosting = false
    awaited.clear()
    stopSpectating()
    director.close()
    await setTimeout(OUTAGE_MS)
    director = new Computer(folder)
    await director.role.directing.resumed
    stopSpectating = spectate(board, onBoard)
    hosting = true
  }

  await Promise.all([restart(), ...started.tables.map(play)])
  const whole = ({ game: { session } }: Computer): boolean =>
    isDeepStrictEqual(
      JSON.parse(
        JSON.stringify(
          director.role.directing.director
            .game(session.record.id)
            .store.load(director.role.directing.director.game(session.record.id).key)
        )
      ),
      JSON.parse(JSON.stringify(session.record))
    )
  await until(() => started.tables.every((table) => !table.role.tableClientView()!.unsent), 'every table has caught up')
  const events = sum(started.tables.map(({ game }) => game.session.record.events.length))
  const differing = started.tables.filter((table) => !whole(table)).length
  console.log(
    `${count} tables, ${events} events, ${drops} dropped links, one restart: ${differing} games differ at the director`
  )
  console.log(`  roll to board: ${spread(delays)}`)
  if (differing) process.exitCode = 1
  stopSpectating()
  for (const computer of [director, ...started.tables]) computer.close()
}

export async function benchTournament(): Promise<void> {
  for (const count of [10, 100]) await run(count)
}
