import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { gameOf, type Move, nextOf, type State } from '../src/core/game'
import { seatRound } from '../src/core/tournament/seating'
import { ruleSet } from '../src/games/greed/rule-sets'
import { range, sum } from '../src/util/lists'
import { scratch } from '../testing/files'
import { legalMove, seeded } from '../testing/play'
import { Computer, PLAN, startTournament, until } from '../testing/tournament'
import { spread, timed } from './measures'
import { BenchPad, followEvents } from './tournament-pad'

const SECONDS = 30
/** Each table acts about this often, which is several times a real table's pace. */
const MOVE_MS = 2000
const OUTAGE_MS = 2000
const SETUP = { game: 'greed' as const, players: [], rules: ruleSet('greed'), rollOff: false }

interface BenchTable {
  kind: 'computers' | 'pads'
  game: string
  /** Every move that was entered, kept apart from the app's own records. */
  entered: Move[]
  state(): State
  play(move: Move): void
  dropLink(): void
  caughtUp(): boolean
}

const onComputer = (computer: Computer): BenchTable => ({
  kind: 'computers',
  game: computer.game.session.record.id,
  entered: [],
  state: () => computer.game.session.state,
  play: (move) => computer.play(move),
  dropLink: () => computer.role.tableClient.client.stream.destroy(),
  caughtUp: () => computer.role.tableClientView()!.online && !computer.role.tableClientView()!.unsent
})

const onPad = (phone: BenchPad): BenchTable => ({
  kind: 'pads',
  game: phone.pad.game!.id,
  entered: [],
  state: () => phone.pad.game!.log.state,
  play: (move) => phone.pad.make({ type: 'play', moves: [move] }),
  dropLink: () => (phone.losesAnswer = true),
  caughtUp: () => !phone.pad.record.outbox.length
})

async function run(count: number): Promise<void> {
  const [folder, random] = [scratch(), seeded(count)]
  const started = await startTournament(folder, count / 2, { ...PLAN, tableSize: 4, setup: SETUP }, '', count / 2)
  let { director } = started
  director.role.directing.cards.makeUpTo(count)
  const { hosting, pads } = director.role.directorView()!
  const phones = pads.slice(count / 2).map(({ token }) => new BenchPad(`${hosting!.board}pad/${token}/`))
  await until(() => phones.every(({ pad }) => pad.game), 'every pad has its players')
  const tables = [...started.tables.map(onComputer), ...phones.map(onPad)]

  const awaited = new Map<BenchTable, { text: string; since: number }>()
  const delays = { computers: [] as number[], pads: [] as number[] }
  let [shown, drops, watching, unseen] = ['', 0, true, 0]
  const stopSpectating = followEvents(`${hosting!.board}live`, (board) => {
    ;[shown, watching] = [board, true]
    for (const [table, { text, since }] of awaited)
      if (board.includes(text) && awaited.delete(table)) delays[table.kind].push(performance.now() - since)
  })
  const end = performance.now() + SECONDS * 1000

  async function play(table: BenchTable): Promise<void> {
    for (
      await setTimeout(random.below(MOVE_MS));
      performance.now() < end;
      await setTimeout(MOVE_MS / 2 + random.below(MOVE_MS))
    ) {
      const move = table.state().phase === 'over' ? undefined : legalMove(table.state(), random)
      if (!move || !['roll', 'keep', 'stick'].includes(move.type)) continue
      const dropped = table.caughtUp() && !random.below(25)
      if (dropped) table.dropLink()
      drops += Number(dropped)
      // Delay is measured only while there is a link. What is played without one is checked for loss below.
      const linked = watching && !dropped && table.caughtUp()
      const since = performance.now()
      table.play(move)
      table.entered.push(move)
      const state = table.state()
      const text = `>${nextOf(state)} to play, ${gameOf(state).stake(state)}`
      unseen += Number(awaited.delete(table))
      if (linked && nextOf(state) && move.type === 'roll' && !shown.includes(text)) awaited.set(table, { text, since })
    }
  }

  async function restart(): Promise<void> {
    await setTimeout((SECONDS * 1000) / 2)
    director.close()
    await setTimeout(OUTAGE_MS / 10)
    watching = false
    awaited.clear()
    await setTimeout(OUTAGE_MS)
    director = new Computer(folder)
  }

  await Promise.all([restart(), ...tables.map(play)])
  await until(() => tables.every((table) => table.caughtUp()), 'every table has caught up')
  const differing = tables.filter(({ game, entered }) => {
    const { events } = director.library.store.load(director.library.store.keyOf(game)!)
    return !isDeepStrictEqual(
      events.flatMap((event): unknown[] => (event.type === 'play' ? event.moves : [event])),
      entered
    )
  }).length
  const moves = sum(tables.map(({ entered }) => entered.length))
  console.log(
    `${count} tables, half of them pads, ${moves} moves, ${drops} dropped links, one restart: ${differing} games differ at the director`
  )
  console.log(`  roll to board: ${spread([...delays.computers, ...delays.pads])}`)
  for (const kind of ['computers', 'pads'] as const) console.log(`    from ${kind}: ${spread(delays[kind])}`)
  console.log(`    not shown before the table's next move: ${unseen}`)
  if (differing) process.exitCode = 1
  stopSpectating()
  for (const one of [...phones, director, ...started.tables]) one.close()
}

async function benchSwiss(): Promise<void> {
  const random = seeded(1)
  const points = new Map(range(600).map((index) => [`P${index}`, 0]))
  const [past, times]: [ReturnType<typeof seatRound>[], number[]] = [[], []]
  while (past.length < 9) {
    const ranked = [...points.keys()].sort((a, b) => points.get(b)! - points.get(a)!)
    times.push(await timed(() => past.push(seatRound(ranked, 2, past, (name) => points.get(name)!))))
    for (const winner of past.at(-1)!.tables.map(random.pick)) points.set(winner, points.get(winner)! + 6)
  }
  const pairs = past.flatMap(({ tables }) => tables.map((pair) => [...pair].sort().join()))
  console.log(
    `Swiss pairs for 600 players, 9 rounds: ${Math.max(...times).toFixed(0)} ms at most, ${pairs.length - new Set(pairs).size} repeat meetings`
  )
}

export async function benchTournament(): Promise<void> {
  process.env.CROUPIER_NETWORK = 'loopback'
  await benchSwiss()
  for (const count of [10, 100]) await run(count)
}
