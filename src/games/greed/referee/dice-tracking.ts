import type { Face } from '../../../core/pieces'
import { centreOf, clamp, distance, gap, type Point, sizeOf } from '../../../protocol/geometry'
import type { Box, DieReading } from '../../../protocol/reading'
import type { PieceId } from '../../../protocol/view'
import { least, median, subsets, sum, without } from '../../../util/lists'

/** A die as it last lay. */
export interface Tracked {
  box: Box
  /** As seen, which a knock or a correction can make differ from what it counts as. */
  face: Face
  doubt?: DieReading['doubt']
  piece?: PieceId
  /** Seen to be gone, with no hand there to hide it. */
  lifted?: boolean
  /** Taken away while the rest of its roll still lay there. */
  setAside?: boolean
}

export interface Seen extends DieReading {
  inStrip: boolean
}

/** One account of the change on the table: which dice were thrown, and where each of the others came from. */
export interface Account {
  thrown: Seen[]
  resting: { die: Seen; origin?: Tracked }[]
  /** How unlikely it is. Two more is about ten times less likely. */
  cost: number
}

// Distances, in widths of a die.
const UNMOVED = 0.13
export const IN_PLACE = 0.35
const NUDGED = 1.5
const BUMP_SLACK = 1

const COST = {
  aThrow: 2,
  thrownUnseen: 0.7,
  thrownAheadOfTheRest: 2.5,
  thrownIntoStrip: { tumbled: 1, placed: 4.5 },
  thrownOntoItself: 7,
  thrownBesideItself: { tumbled: 2.5, placed: 4 },
  thrownOntoAnother: { tumbled: 0.3, placed: 1.5 },
  turnedInPlace: { tumbled: 3, placed: 1.5 },
  rolledIntoStrip: 1.5,
  changedInStrip: 2.5,
  nudged: { tumbled: 1.2, placed: 0.3 },
  knocked: { tumbled: 4.5, placed: 3 },
  slid: { alone: 0.2, beforeThrow: 0.4, duringThrow: 1.8, tumbled: 5.5 },
  fromNowhere: { tumbled: 6, placed: 4.5 },
  imagined: 1
}
const MOST_DICE = 9
/** The dice of one throw stop within this of each other, bar one that spins on. */
const ONE_THROW_MS = { tumbled: 700, placed: 220 }
const CLEARLY_AHEAD_MS = 300

const by = (die: Seen, costs: { tumbled: number; placed: number }): number =>
  die.tumbled ? costs.tumbled : costs.placed

/** How clearly this die was in its place before the others of a throw got to theirs, from 0 to 1. */
function cameAhead(die: Seen, thrown: readonly Seen[]): number {
  const others = thrown.flatMap((other) => (other === die ? [] : (other.arrived ?? [])))
  if (die.arrived === undefined || !others.length) return 0
  return clamp((median(others) - die.arrived - by(die, ONE_THROW_MS)) / CLEARLY_AHEAD_MS, 0, 1)
}

export const tracked = ({ box, face, doubt }: DieReading, piece?: PieceId): Tracked => ({ box, face, doubt, piece })

export function trackedAt(table: readonly Tracked[], die: DieReading): Tracked | undefined {
  const nearest = least(table, ({ box }) => gap(box, die.box))
  return nearest && gap(nearest.box, die.box) < IN_PLACE && !(nearest.lifted && die.tumbled) ? nearest : undefined
}

/** If every die lies as before but for one shift of the whole picture, where each came from. */
export function afterBump(seen: readonly Seen[], table: readonly Tracked[]): Account | undefined {
  const [first] = seen
  const lying = table.filter(({ lifted }) => !lifted)
  if (!first || seen.length < 2 || seen.length !== lying.length) return undefined
  for (const anchor of lying.filter(({ face }) => face === first.face)) {
    const [from, to] = [centreOf(anchor.box), centreOf(first.box)]
    const free = new Set(lying)
    const resting = seen.map((die) => {
      const [x, y] = centreOf(die.box)
      const before: Point = [x - to[0] + from[0], y - to[1] + from[1]]
      const origin = [...free].find(
        ({ face, box }) => face === die.face && distance(centreOf(box), before) < sizeOf(box) * BUMP_SLACK
      )
      if (origin) free.delete(origin)
      return { die, origin }
    })
    if (!free.size) return { thrown: [], resting, cost: 0 }
  }
  return undefined
}

function thrownCost(die: Seen, here: Tracked | undefined): number {
  if (here?.face === die.face)
    return gap(here.box, die.box) < UNMOVED ? COST.thrownOntoItself : by(die, COST.thrownBesideItself)
  const landing = die.inStrip ? by(die, COST.thrownIntoStrip) : die.tumbled ? 0 : COST.thrownUnseen
  return here ? Math.max(landing, by(die, COST.thrownOntoAnother)) : landing
}

function movedCost(die: Seen, origin: Tracked | undefined, thrown: readonly Seen[], inPlay: readonly Face[]): number {
  const same = origin?.face === die.face
  if (die.inStrip)
    return (same || inPlay.includes(die.face) ? 0 : COST.changedInStrip) + (die.tumbled ? COST.rolledIntoStrip : 0)
  if (!origin || origin.lifted) return die.doubt === 'presence' ? COST.imagined : by(die, COST.fromNowhere)
  if (gap(origin.box, die.box) < NUDGED)
    return same ? by(die, COST.nudged) : die.sure || die.tumbled ? by(die, COST.knocked) : COST.imagined
  if (!same) return by(die, COST.fromNowhere)
  const plain = die.tumbled ? COST.slid.tumbled : thrown.length ? COST.slid.duringThrow : COST.slid.alone
  return plain + (COST.slid.beforeThrow - plain) * cameAhead(die, thrown)
}

function accountFor(
  seen: readonly Seen[],
  thrown: Seen[],
  table: readonly Tracked[],
  inPlay: readonly Face[]
): Account {
  const origins = new Map<Seen, Tracked>()
  const others = without(seen, thrown)
  const claim = (find: (die: Seen, free: Tracked[]) => Tracked | undefined): void => {
    for (const die of others.filter((one) => !origins.has(one))) {
      const origin = find(die, without(table, [...origins.values()]))
      if (origin) origins.set(die, origin)
    }
  }
  const nearest = (die: Seen, free: Tracked[], within = Infinity): Tracked | undefined =>
    least(
      free.filter(({ box }) => gap(box, die.box) < within),
      ({ box, lifted }) => gap(box, die.box) + (lifted ? 100 : 0)
    )
  const alike = (die: Seen, free: Tracked[]): Tracked[] => free.filter(({ face }) => face === die.face)
  claim((die, free) => trackedAt(alike(die, free), die))
  claim((die, free) => trackedAt(free, die))
  const inPlace = new Set(origins.keys())
  claim((die, free) => nearest(die, alike(die, free), NUDGED))
  claim((die, free) => nearest(die, alike(die, free)))
  // With no throw, a die that has turned over is still one of those that lay there.
  claim((die, free) => nearest(die, free, thrown.length ? NUDGED : Infinity))
  const resting = others.map((die) => ({ die, origin: origins.get(die) }))
  // A face that still lies where it was cannot also explain a die in the strip.
  const unclaimed = without(
    inPlay,
    [...inPlace].map((die) => origins.get(die)!.face)
  )
  const restingCosts = resting.map(({ die, origin }) => {
    if (!inPlace.has(die)) return movedCost(die, origin, thrown, unclaimed)
    if (origin!.face !== die.face) return by(die, COST.turnedInPlace)
    return die.tumbled && gap(origin!.box, die.box) >= UNMOVED ? COST.nudged.tumbled : 0
  })
  const thrownCosts = thrown.map(
    (die) => thrownCost(die, trackedAt(table, die)) + cameAhead(die, thrown) * COST.thrownAheadOfTheRest
  )
  return { thrown, resting, cost: (thrown.length ? COST.aThrow : 0) + sum(thrownCosts) + sum(restingCosts) }
}

/** Every way to split the dice into thrown and not thrown. The first is "no throw". */
export function accountsFor(seen: readonly Seen[], table: readonly Tracked[], inPlay: readonly Face[]): Account[] {
  const likeliest = [...seen]
    .sort((a, b) => thrownCost(a, trackedAt(table, a)) - thrownCost(b, trackedAt(table, b)))
    .slice(0, MOST_DICE)
  return subsets(seen.filter((die) => likeliest.includes(die))).map((thrown) => accountFor(seen, thrown, table, inPlay))
}
