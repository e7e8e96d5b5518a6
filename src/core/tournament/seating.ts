import blossom from 'edmonds-blossom-fixed'
import { itemAt, least, range, sum, without } from '../../util/lists'
import { refuse } from '../../util/refusal'

export interface Seating {
  /** At each table the first player starts. */
  tables: string[][]
  byes: string[]
}

export const MOST_ROUNDS = 50
export const MOST_SEATS = 6

/** A repeat meeting outweighs any difference in points. */
const REPEAT_COST = 1e6
/** Swaps that one plan may weigh, which keeps the largest tournament to about a second. */
const EFFORT = 3e6
/** Whole plans to try at most, however small the tournament. */
const MOST_PLANS = 300
/** Passes over every pair of tables: at most, and with no gain before giving up. */
const MOST_SWEEPS = 40
const MOST_IDLE_SWEEPS = 4
/** How often a swap that changes nothing is taken, to leave a dead end. */
const SIDEWAYS_CHANCE = 0.1
/** The matching's time grows with the cube of the players, so it takes this many at once. */
const BLOCK = 64
/** The matching takes whole numbers, and places can earn fractions of a point. */
const POINTS_GAP_COST = 10

export function checkTableSize(size: number): void {
  if (!(Number.isInteger(size) && size >= 2 && size <= MOST_SEATS)) refuse('table-size', 'A table seats 2 to 6.')
}

export function checkRounds(rounds: number): void {
  if (!(Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS))
    refuse('rounds', `An event has 1 to ${MOST_ROUNDS} rounds.`)
}

/** As few tables as will do, differing by one seat at most. Only pairs can leave someone over. */
function tableSizes(players: number, most: number): number[] {
  const count = most === 2 ? Math.floor(players / 2) : Math.ceil(players / most)
  return range(count).map((index) => (most === 2 ? 2 : Math.floor((players + count - 1 - index) / count)))
}

function meetings(names: readonly string[], past: readonly Seating[]): number[][] {
  const [place, met] = [new Map(names.map((name, index) => [name, index])), names.map(() => names.map(() => 0))]
  for (const table of past.flatMap(({ tables }) => tables)) {
    const present = table.flatMap((name) => place.get(name) ?? [])
    for (const player of present) {
      const row = itemAt(met, player)
      for (const other of present) if (other !== player) row[other] = itemAt(row, other) + 1
    }
  }
  return met
}

function matched(cost: number[][]): number[][] {
  const top = Math.max(...cost.map((row) => Math.max(...row))) + 1
  const edges = cost.flatMap((row, a) =>
    row.slice(0, a).map((value, b): [number, number, number] => [b, a, Math.round(top - value)])
  )
  return blossom(edges, true).flatMap((partner, player) => (partner > player ? [[player, partner]] : []))
}

/** The best pairs of each block of neighbours in the ranking. Swaps then part any who met before across a block's edge. */
function inPairs(cost: number[][], random: () => number): number[][] {
  if (cost.length <= BLOCK) return matched(cost)
  const pairs = range(Math.ceil(cost.length / BLOCK)).flatMap((block) => {
    const [from, to] = [block * BLOCK, (block + 1) * BLOCK]
    const within = cost.slice(from, to).map((row) => row.slice(from, to))
    return matched(within).map((pair) => pair.map((player) => from + player))
  })
  if (pairs.every(([a = 0, b = 0]) => itemAt(itemAt(cost, a), b) < REPEAT_COST)) return pairs
  return inGroups(
    cost,
    pairs.flat(),
    pairs.map(() => 2),
    random
  )
}

/** Swaps players between tables while that lowers the cost. */
function inGroups(cost: number[][], order: number[], sizes: number[], random: () => number): number[][] {
  const waiting = [...order]
  const tables = sizes.map((size) => waiting.splice(0, size))
  const against = (player: number, table: number[], leaving: number): number => {
    const costs = itemAt(cost, player)
    return table.reduce((total, other) => (other === leaving ? total : total + (costs[other] ?? 0)), 0)
  }
  /** Says whether any swap gained. */
  const trySwaps = (here: number[], there: number[]): boolean => {
    let gained = false
    for (let theirSeat = 0; theirSeat < there.length; theirSeat++) {
      for (let seat = 0; seat < here.length; seat++) {
        const a = itemAt(here, seat)
        const b = itemAt(there, theirSeat)
        const gain = against(a, here, a) + against(b, there, b) - against(b, here, a) - against(a, there, b)
        gained ||= gain > 0
        if (gain > 0 || (gain === 0 && random() < SIDEWAYS_CHANCE)) {
          here[seat] = b
          there[theirSeat] = a
        }
      }
    }
    return gained
  }
  let idleSweeps = 0
  for (let sweep = 0; sweep < MOST_SWEEPS && idleSweeps < MOST_IDLE_SWEEPS; sweep++) {
    idleSweeps++
    for (const [index, here] of tables.entries())
      for (const there of tables.slice(index + 1)) if (trySwaps(here, there)) idleSweeps = 0
  }
  return tables
}

function seeded(seed: number): () => number {
  let state = seed + 1
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

/** Whoever has started least often goes first. */
function withStarters(tables: string[][], past: readonly Seating[]): string[][] {
  const starts = (name: string): number =>
    sum(past.map((round) => round.tables.filter(([first]) => first === name).length))
  return tables.map((table) => {
    const counts = table.map(starts)
    const first = counts.indexOf(Math.min(...counts))
    return [...table.slice(first), ...table.slice(0, first)]
  })
}

/** One round, for players listed best first. With `points`, as in a Swiss, like meets like. */
export function seatRound(
  names: readonly string[],
  size: number,
  past: readonly Seating[],
  points?: (name: string) => number,
  seed = 0
): Seating {
  const sizes = tableSizes(names.length, size)
  const byesHad = (name: string): number => past.filter((round) => round.byes.includes(name)).length
  const resting = sum(sizes) < names.length ? least([...names].reverse(), byesHad) : undefined
  const byes = resting === undefined ? [] : [resting]
  const seated = without(names, byes)
  const scores = seated.map((name) => points?.(name) ?? 0)
  const cost = meetings(seated, past).map((row, a) =>
    row.map(
      (met, b) => met ** 2 * REPEAT_COST + Math.round((itemAt(scores, a) - itemAt(scores, b)) ** 2 * POINTS_GAP_COST)
    )
  )
  const random = seeded(seed * 7919 + past.length)
  const order = range(seated.length)
    .map((index) => [index, seed ? random() : index] as const)
    .sort((a, b) => a[1] - b[1])
    .map(([index]) => index)
  const even = cost.every((row) => row.every((value) => !value))
  const groups = size === 2 && !even ? inPairs(cost, random) : inGroups(cost, order, sizes, even ? () => 1 : random)
  const tables = groups
    .map((group) => group.sort((a, b) => a - b))
    .sort((a, b) => b.length - a.length || itemAt(a, 0) - itemAt(b, 0))
  return {
    tables: withStarters(
      tables.map((group) => group.map((index) => itemAt(seated, index))),
      past
    ),
    byes
  }
}

/** The circle method: all but one move round a seat each round, and so meet everyone once. */
function circleRound(names: readonly string[], past: readonly Seating[]): Seating {
  const ring = names.length % 2 ? names.length : names.length - 1
  const at = (offset: number): string => itemAt(names, (past.length + offset + ring) % ring)
  const pairs = range((ring - 1) / 2).map((index) => [at(index + 1), at(-index - 1)])
  const odd = ring === names.length
  return {
    tables: withStarters(odd ? pairs : [[at(0), itemAt(names, ring)], ...pairs], past),
    byes: odd ? [at(0)] : []
  }
}

/** The next `count` rounds of a round robin. It tries several whole plans, since a good round can spoil a later one. */
export function planRoundRobin(
  names: readonly string[],
  size: number,
  count: number,
  past: readonly Seating[] = []
): Seating[] {
  checkTableSize(size)
  if (names.length < 2) refuse('players', 'An event needs at least two players.')
  const plan = (next: (so: Seating[]) => Seating): Seating[] =>
    range(count).reduce((so) => [...so, next(so)], [...past])
  const unevenness = (rounds: Seating[]): number =>
    sum(meetings(names, rounds).map((row) => sum(row.map((met) => met * (met - 1)))))
  const unchanged = past.every(
    (round, index) => JSON.stringify(round) === JSON.stringify(circleRound(names, past.slice(0, index)))
  )
  if (size === 2 && unchanged) return plan((so) => circleRound(names, so)).slice(past.length)
  const tries = size === 2 ? 1 : Math.min(MOST_PLANS, Math.ceil(EFFORT / (names.length ** 2 * count * 5)))
  let best = plan((so) => seatRound(names, size, so))
  for (let seed = 1; seed < tries && unevenness(best); seed++)
    best = least([best, plan((so) => seatRound(names, size, so, undefined, so.length ? seed : 0))], unevenness)
  return best.slice(past.length)
}
