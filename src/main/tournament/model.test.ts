import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { PLAN } from '../../../testing/tournament'
import { Hall, Wire } from '../../../testing/tournament-hall'
import { replay } from '../../core/log'
import { FORMATS, HERE, ON_PAPER, PAD } from '../../core/tournament/model'
import { mean } from '../../util/lists'
import { attempt, Refusal } from '../../util/refusal'
import { canonical } from '../store/chain'
import { forPad } from './pad-items'

vi.mock('./mqtt-link', () => ({ openBroker: () => new Wire() }))

/** What the test itself knows: the results that the director typed, and the table's scores that each was kept against. */
type Model = Map<string, { typed: Map<string, number | null>; keptAgainst?: string }>

const pick = <T>(items: readonly T[], roll: number): T | undefined => items[roll % (items.length || 1)]
const bank = (roll: number) => ({ type: 'bank', points: [0, 600, 600, 700][roll % 4] }) as const
const someScores = (players: string[], roll: number) =>
  players.map((_, seat) => [0, 600, 700, null][(roll >> (2 * seat)) % 4])

/** The scores of a table's stored game, worked out here from its events. */
function scoresFromEvents(hall: Hall, { game, slip }) {
  if (slip || !game) return slip
  const { setup, events } = hall.desk.library.store.load(hall.view.keys[game])
  const { state } = replay(setup, events)
  return state.phase === 'over' ? state.players.map(({ score }) => score) : undefined
}

function act(hall: Hall, model: Model, action) {
  const place = `${action.round} ${action.table}`
  hall.director.act({ ...action, ...(action.type === 'move' && { confirmed: true }) })
  const table = hall.view.tournament.played[action.round]?.tables[action.table]
  if (action.type === 'result')
    model.set(place, { typed: new Map(table.players.map((name, seat) => [name, action.scores[seat]])) })
  if (action.type === 'withdraw-result') model.delete(place)
  if (action.type === 'keep-typed') model.get(place)!.keptAgainst = canonical(scoresFromEvents(hall, table))
}

const atTable = (hall: Hall, roll: number, change) => {
  const place = pick(hall.director.places(), roll)
  if (place) change({ round: place.round, table: place.index }, place.table)
}

const someone = (hall: Hall, roll: number) => pick(hall.view.tournament.players, roll)!.name

function atComputer(hall: Hall, a: number, b: number, change) {
  const { role } = pick(hall.computers, a)!
  const ids = Object.keys(role.tableClient.record.games)
  const id = b % 4 ? role.tableClient.record.current : pick(ids, b >> 2)
  if (!id) return
  change(role.tableClient.game(id).session)
  role.played(role.tableClient.game(id))
}

const playTurns = (play, roll: number) => [0, 2, 4].slice(roll % 3).forEach((shift) => play(bank(roll >> shift)))

const STEPS: Record<string, (hall: Hall, model: Model, a: number, b: number) => void> = {
  'next round': (hall, model, a) => {
    for (const { round, index, table } of hall.director.placesInPlay())
      if (!table.result && table.players.length > 1 && a % 3)
        act(hall, model, { type: 'result', round, table: index, scores: someScores(table.players, a * (index + 1)) })
    hall.director.act({ type: 'seat' })
    if (a % 4) hall.directing.begin()
  },
  start: (hall) => hall.directing.begin(),
  'play at a computer': (hall, _, a, b) => atComputer(hall, a, b, (game) => playTurns((move) => game.play([move]), b)),
  'undo or redo at a computer': (hall, _, a, b) => atComputer(hall, a, b, (game) => game[b % 3 ? 'undo' : 'redo']()),
  'play on a pad': (hall, _, a, b) =>
    playTurns((move) => pick(hall.phones, a)!.pad.make({ type: 'play', moves: [move] }), b),
  'undo on a pad': (hall, _, a) => pick(hall.phones, a)!.pad.make({ type: 'undo' }),
  'finish on a pad': (hall, _, a, b) => {
    const { pad } = pick(hall.phones, a)!
    if (!pad.game) return
    if (!pad.game.scores) pad.enterScores(someScores(pad.game.players, b))
    if (b % 3) pad.confirm(pad.game.players[0], pad.game.players[1])
  },
  'play at the desk': (hall, _, a, b) =>
    atTable(hall, a, (__, { game, station }) => {
      if (!game || (station && station !== HERE)) return
      attempt(() => playTurns((move) => hall.director.game(game).session.play([move]), b))
      hall.desk.role.played(hall.director.game(game))
    }),
  rule: (hall, _, a, b) =>
    atTable(hall, a, (__, { game, station }) => {
      const play = game && station && station !== HERE && pick(hall.director.game(game).session.plays, b)
      if (play) hall.directing.rule(game, [{ seq: play.seq, moves: [bank(b >> 2)] }])
    }),
  'type a result': (hall, model, a, b) =>
    atTable(hall, a, (at, { players }) => act(hall, model, { type: 'result', ...at, scores: someScores(players, b) })),
  'withdraw a result': (hall, model, a) =>
    atTable(hall, a, (at) => act(hall, model, { type: 'withdraw-result', ...at })),
  'take an offered fix': (hall, model, a, b) => {
    const fix = pick(pick(hall.view.problems, a)?.fixes ?? [], b)
    if (fix) act(hall, model, fix.action)
  },
  move: (hall, model, a, b) =>
    act(hall, model, { type: 'move', player: someone(hall, a), to: pick([0, 1, 2, 3, 'bye', 'out'], b) }),
  assign: (hall, _, a, b) =>
    hall.directing.assign(a % 3, pick([ON_PAPER, HERE, PAD, ...hall.computers.map(hall.idOf)], b)!, true),
  'withdraw or return': (hall, model, a, b) =>
    act(hall, model, { type: b % 3 ? 'withdraw' : 'return', player: someone(hall, a) }),
  'enter late': (hall, model, a) => act(hall, model, { type: 'enter', names: [`Late ${a}`] }),
  revoke: (hall, _, a) => a % 3 || hall.directing.messenger.revoke(hall.idOf(pick(hall.computers, a >> 2)!)),
  'cut or mend a link': (hall, _, a, b) => {
    const computer = pick(hall.computers, b)!
    if (a % 2) pick(hall.phones, b)!.link = pick(['up', 'down', 'loses answers'] as const, a >> 1)!
    else if (!hall.cut.delete(computer)) hall.cut.add(computer)
  },
  restart: (hall, _, a, b) => {
    const before = canonical(hall.view.tournament)
    if (a % 3 === 0) hall.desk.restart()
    else if (a % 3 === 1) pick(hall.computers, b)!.restart()
    else pick(hall.phones, b)!.reload()
    expect([canonical(hall.view.tournament), hall.desk.damaged]).toEqual([before, []])
  }
}

function checkStandings(hall: Hall, model: Model) {
  const { tournament, standings, problems } = hall.view
  const points = new Map(tournament.players.map(({ name }) => [name, 0]))
  const credit = (name: string, amount: number) => points.set(name, points.get(name)! + amount)
  for (const { byes, began } of tournament.played) if (began) byes.forEach((name) => credit(name, 6))
  for (const { round, index, table } of hall.director.places()) {
    const flagged = (kind: string) =>
      problems.some((one) => one.kind === kind && one.round === round && one.table === index)
    const [own, decided, shown] = [scoresFromEvents(hall, table), model.get(`${round} ${index}`), table.result?.scores]
    const signed = table.station !== PAD || canonical(table.confirmed?.scores) === canonical(own)
    expect(shown).toEqual(decided ? table.players.map((name) => decided.typed.get(name)) : signed ? own : undefined)
    if (own && shown && canonical(own) !== canonical(shown) && decided!.keptAgainst !== canonical(own))
      expect(flagged('disagreement')).toBe(true)
    if (!shown && table.players.length && round < tournament.played.length - 1)
      expect(flagged('missing-result')).toBe(true)
    shown?.forEach((score, seat) => {
      const others = shown.filter((_, other) => other !== seat)
      const beaten = others.map((other) => (other === null ? 1 : (Math.sign(score! - other) + 1) / 2))
      if (score !== null) credit(table.players[seat], 6 * mean(beaten))
    })
  }
  for (const row of standings) expect(row.points).toBeCloseTo(points.get(row.name)!, 1)
}

/** Once every link is up, no table has play that the director lacks, or takes a void game for one that counts. */
function checkTables(hall: Hall) {
  const counting = new Set(hall.director.places().map(({ table }) => table.game))
  for (const { role } of hall.computers.filter((one) => !one.role.tableClientView()!.revoked))
    for (const id of Object.keys(role.tableClient.record.games)) {
      const game = role.tableClient.game(id)
      expect(hall.director.game(id).view().fingerprint).toBe(game.view().fingerprint)
      expect(role.seatOf(game)!.life === 'void').toBe(!counting.has(id))
    }
  for (const { pad } of hall.phones) {
    expect(pad.record.outbox).toEqual([])
    if (!pad.game) continue
    expect(counting).toContain(pad.game.id)
    expect(pad.game.events).toEqual(hall.director.game(pad.game.id).session.record.events.map(forPad))
  }
}

/** Uses only what the screen offers: its fixes, typed results, and the next round. */
function playToTheEnd(hall: Hall, model: Model) {
  for (let steps = 0; !hall.view.champions.length; steps++) {
    expect(steps).toBeLessThan(200)
    const { problems, tournament } = hall.view
    const fix = problems.find(({ fixes }) => fixes.length)?.fixes.at(-1)
    const open = hall.director
      .places()
      .find(({ round, table }) => tournament.played[round].began && table.players.length > 1 && !table.result)
    if (fix) act(hall, model, fix.action)
    else if (open)
      act(hall, model, {
        type: 'result',
        round: open.round,
        table: open.index,
        scores: open.table.players.map(() => 600)
      })
    else {
      hall.director.act({ type: 'seat' })
      if (attempt(() => hall.directing.begin()) instanceof Refusal) expect.fail('A fresh seating could not start')
    }
  }
  expect(hall.view.standings.filter(({ rank }) => rank === 1).map(({ name }) => name)).toEqual(hall.view.champions)
}

const roll = fc.noBias(fc.nat(4095))
const OFTEN = ['play at a computer', 'play at a computer', 'play on a pad', 'next round', 'rule']
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), roll, roll, fc.boolean()), {
  minLength: 25,
  maxLength: 45
})

test.each(FORMATS)(
  'whatever happens in a %s, the standings are the results shown, and someone wins',
  async (format) => {
    const plans = fc.record({ tableSize: fc.integer({ min: 2, max: 3 }), finalTable: fc.boolean() })
    const property = fc.asyncProperty(plans, fc.integer({ min: 4, max: 9 }), steps, async (plan, players, script) => {
      const [hall, model] = [new Hall({ ...PLAN, ...plan, format }, players, 2, 4), new Map()]
      try {
        await hall.startRound()
        for (const [name, a, b, talks] of script) {
          attempt(() => STEPS[name](hall, model, a, b))
          await (talks ? hall.talk() : new Promise(setImmediate))
          checkStandings(hall, model)
        }
        hall.cut.clear()
        for (const phone of hall.phones) phone.link = 'up'
        await hall.talk()
        await hall.talk()
        checkTables(hall)
        playToTheEnd(hall, model)
        checkStandings(hall, model)
      } finally {
        hall.close()
      }
    })
    await fc.assert(property, { numRuns: Number(process.env.MODEL_RUNS ?? 10), endOnFailure: true })
  },
  600_000
)
