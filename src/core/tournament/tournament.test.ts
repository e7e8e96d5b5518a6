import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PLAN } from '../../../testing/tournament'
import { range } from '../../util/lists'
import { reseating, shuffle } from './draw'
import type { Tournament } from './model'
import { problemsOf } from './problems'
import { championsOf, isFinished } from './progress'
import { planRoundRobin } from './seating'
import { standings } from './standings'
import { apply, entryFor, newTournament } from './tournament'

function act(event: Tournament, action, draw = (names: string[]) => names) {
  const after = apply(event, entryFor(event, action, draw))
  const seating = reseating(after)
  return seating ? apply(after, seating) : after
}

const players = (count: number) => range(count).map((index) => `P${index + 1}`)
const repeats = (tables: string[][]) => {
  const pairs = tables.flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a} ${b}`)))
  return pairs.length - new Set(pairs).size
}

test.each([
  [6, 2, 5],
  [7, 2, 7],
  [20, 2, 19],
  [9, 3, 4],
  [16, 4, 5],
  [12, 3, 4],
  [25, 5, 3],
  [32, 4, 6]
])('%i players at tables of %i meet no one twice in %i rounds', (count, size, rounds) => {
  expect(repeats(planRoundRobin(players(count), size, rounds).flatMap(({ tables }) => tables))).toBe(0)
})

test('every round seats everyone once at balanced tables, and byes and starts go round', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 23 }),
      fc.integer({ min: 2, max: 6 }),
      fc.integer({ min: 1, max: 4 }),
      (count, size, rounds) => {
        const plan = planRoundRobin(players(count), size, rounds)
        for (const { tables, byes } of plan) {
          const sizes = tables.map((table) => table.length)
          expect([...tables.flat(), ...byes].sort()).toEqual(players(count).sort())
          expect([
            Math.min(...sizes) >= 2,
            Math.max(...sizes) <= size,
            Math.max(...sizes) - Math.min(...sizes) <= 1
          ]).toEqual([true, true, true])
        }
        const byes = plan.flatMap((round) => round.byes).slice(0, count)
        expect(new Set(byes).size).toBe(byes.length)
        const starts = players(count).map(
          (name) => plan.filter(({ tables }) => tables.some(([first]) => first === name)).length
        )
        expect(Math.max(...starts)).toBeLessThanOrEqual(Math.ceil(rounds / 2) + 1)
      }
    ),
    { numRuns: 40 }
  )
})

const entered = (count: number, plan = {}) =>
  act(newTournament({ ...PLAN, ...plan }), { type: 'enter', names: players(count) })
const begun = (event: Tournament) => ({ ...event, played: event.played.map((round) => ({ ...round, began: 1 })) })
const lowestNumberWins = (name: string) => 100 - Number(name.slice(1))

function playRound(before: Tournament, score = lowestNumberWins) {
  const event = begun(act(before, { type: 'seat' }))
  const round = event.played.length - 1
  return event.played[round].tables.reduce(
    (so, { players: seated }, table) => act(so, { type: 'result', round, table, scores: seated.map(score) }),
    event
  )
}
const playAll = (event: Tournament): Tournament => (isFinished(event) ? event : playAll(playRound(event)))
const tablesOf = (event: Tournament, round: number) =>
  event.played[round].tables.map((table) => [...table.players].sort())

test('points go by placing, with ties shared, and equal records share a rank', () => {
  const scores = { P1: 900, P2: 500, P3: 500, P4: 0 }
  const table = standings(playRound(entered(4, { tableSize: 4 }), (name) => scores[name]))
  expect(table.map(({ rank, points, wins }) => [rank, points, wins])).toEqual([
    [1, 6, 1],
    [2, 3, 0],
    [2, 3, 0],
    [4, 0, 0]
  ])
})

test('a Swiss pairs like with like, with no repeat and no second bye', () => {
  const eight = playAll(entered(8, { rounds: 3 }))
  expect(tablesOf(eight, 1).every((table) => new Set(table.map((name) => Number(name[1]) % 2)).size === 1)).toBe(true)
  expect(standings(eight).map(({ points }) => points)).toEqual([18, 12, 12, 12, 6, 6, 6, 0])
  const seven = playAll(entered(7, { rounds: 4 }))
  expect(repeats(range(4).flatMap((round) => tablesOf(seven, round)))).toBe(0)
  expect(new Set(seven.played.flatMap(({ byes }) => byes)).size).toBe(4)
})

test('a round robin of pairs, seated a round at a time, has everyone meet once', () => {
  const event = playAll(entered(6, { format: 'round-robin', rounds: 5 }))
  expect(repeats(range(5).flatMap((round) => tablesOf(event, round)))).toBe(0)
})

test.each([
  [5, 2],
  [8, 2],
  [13, 4],
  [7, 3],
  [20, 6]
])('a knockout of %i at tables of %i ends at one table, with the best on top', (count, tableSize) => {
  const event = playAll(entered(count, { format: 'knockout', tableSize }))
  expect(event.played.at(-1)!.tables).toHaveLength(1)
  expect(standings(event)[0]).toMatchObject({ name: 'P1', rank: 1 })
})

test('the final table outranks the points', () => {
  const final = playRound(playRound(playRound(entered(9, { tableSize: 3, finalTable: true }))), (name) =>
    Number(name.slice(1))
  )
  expect(isFinished(final)).toBe(true)
  expect(
    standings(final)
      .slice(0, 3)
      .map(({ name }) => name)
  ).toEqual(tablesOf(final, 2)[0].reverse())
})

test('a late entry, a withdrawal, a move, a no-show and a corrected result', () => {
  let event = playRound(entered(4))
  event = act(act(event, { type: 'enter', names: ['P5'] }), { type: 'withdraw', player: 'P2' })
  event = act(event, { type: 'seat' })
  expect(tablesOf(event, 1).flat().sort()).toEqual(['P1', 'P3', 'P4', 'P5'])
  event = act(event, { type: 'move', player: 'P1', to: 1 })
  expect(tablesOf(event, 1).map((table) => table.length)).toEqual([1, 3])
  event = begun(act(event, { type: 'move', player: 'P1', to: 0 }))
  expect(act(event, { type: 'move', player: 'P3', to: 'out' }).played[1]).toMatchObject({
    byes: ['P1'],
    tables: [{ players: [] }, { players: event.played[1].tables[1].players }]
  })
  expect(() => act(event, { type: 'seat' })).toThrow(/needs a result/)
  expect(() => act(event, { type: 'enter', names: ['p1'] })).toThrow(/Two players/)
  const corrected = act(event, { type: 'result', round: 0, table: 0, scores: [null, 5] })
  expect(standings(corrected).find(({ name }) => name === 'P1')!.points).toBe(0)
})

const typed = (event: Tournament, round: number, table: number, ...scores) =>
  act(event, { type: 'result', round, table, scores })
const kinds = (event: Tournament) => problemsOf(event).map(({ kind }) => kind)
const fixed = (event: Tournament, fix = 0) => act(event, problemsOf(event)[0].fixes[fix].action)
const semiFinals = () => playRound(entered(4, { format: 'knockout' }))

test.each(['swiss', 'round-robin', 'knockout'])('the first round of a %s is drawn afresh each time', (format) => {
  const event = entered(20, { format })
  const draws = range(3).map(() => JSON.stringify(tablesOf(act(event, { type: 'seat' }, shuffle), 0).sort()))
  expect(new Set(draws).size).toBe(3)
})

test('a round robin that was drawn by lot still has everyone meet once', () => {
  const drawn = act(entered(8, { format: 'round-robin', rounds: 7 }), { type: 'seat' }, shuffle)
  const first = range(4).reduce((so, table) => typed(so, 0, table, 2, 1), begun(drawn))
  const event = playAll(first)
  expect(repeats(range(7).flatMap((round) => tablesOf(event, round)))).toBe(0)
})

test('a tie in a knockout or a final is put to the director, and again if the scores change', () => {
  let event = typed(semiFinals(), 0, 0, 500, 500)
  expect(() => act(event, { type: 'seat' })).toThrow('P1 and P2 are level at table 1. Who goes through?')
  expect(kinds(typed(fixed(event, 1), 0, 0, 600, 600))).toEqual(['tie'])
  event = playRound(fixed(event, 1), () => 7)
  expect([tablesOf(event, 1), isFinished(event), championsOf(event)]).toEqual([[['P2', 'P3']], false, []])
  for (const fix of [0, 1]) expect(championsOf(fixed(event, fix))).toEqual([problemsOf(event)[0].fixes[fix].label])
})

test('a tie for the last place at a final table is put to the director', () => {
  const event = playRound(entered(6, { rounds: 1, finalTable: true }), (name) => (Number(name[1]) % 2) * 100)
  expect(problemsOf(event)[0].text).toBe('P1, P3 and P5 are level for the final table. Who plays?')
  expect(tablesOf(act(fixed(fixed(event, 2), 1), { type: 'seat' }), 1)).toEqual([['P3', 'P5']])
})

test('a corrected semi-final reseats the final before Start, and is flagged after it', () => {
  const seated = act(semiFinals(), { type: 'seat' })
  expect(tablesOf(typed(seated, 0, 0, 1, 2), 1)).toEqual([['P2', 'P3']])
  const late = typed(begun(seated), 0, 0, 1, 2)
  expect(problemsOf(late)).toMatchObject([{ text: expect.stringContaining('P2 should have gone through') }])
  expect(kinds(fixed(late))).toEqual([])
})

test('a winner who withdraws gives a walkover, seated or not', () => {
  for (const event of [semiFinals(), act(semiFinals(), { type: 'seat' })])
    expect(championsOf(act(event, { type: 'withdraw', player: 'P1' }))).toEqual(['P3'])
  const inFinal = act(begun(act(semiFinals(), { type: 'seat' })), { type: 'withdraw', player: 'P1' })
  expect([kinds(inFinal), championsOf(fixed(inFinal))]).toEqual([['withdrawn-but-seated'], ['P3']])
})

test('a late entry to a knockout and a round robin that is too short are pointed out', () => {
  expect(kinds(act(semiFinals(), { type: 'enter', names: ['Late'] }))).toEqual(['not-in-knockout'])
  const short = entered(6, { format: 'round-robin', rounds: 3 })
  expect([kinds(short), fixed(short).rounds, kinds(fixed(short, 1))]).toEqual([['too-few-rounds'], 5, []])
})

test('a player can be renamed at any time, and removed until they have been in a round', () => {
  const event = act(playRound(entered(4)), { type: 'rename', player: 'P1', name: 'Pia' })
  expect(standings(event)[0]).toMatchObject({ name: 'Pia', points: 6 })
  expect(() => act(event, { type: 'rename', player: 'P2', name: 'pia' })).toThrow(/Two players/)
  expect(() => act(event, { type: 'remove', player: 'P2' })).toThrow(/only withdraw/)
  expect(tablesOf(act(act(entered(4), { type: 'seat' }), { type: 'remove', player: 'P2' }), 0)[0]).toEqual(['P1'])
})

test('a Swiss that is paired in blocks has no repeats, and keeps like with like', () => {
  const event = playAll(entered(130, { rounds: 4 }))
  expect(repeats(range(4).flatMap((round) => tablesOf(event, round)))).toBe(0)
  const before = new Map(standings({ ...event, played: event.played.slice(0, 3) }).map((row) => [row.name, row.points]))
  expect(tablesOf(event, 3).filter(([a, b]) => before.get(a) !== before.get(b)).length).toBeLessThanOrEqual(3)
})
