import { endOf, LIKELY_A_PIECE } from '../../../core/tracks'
import { centreOf, grown, holds, scaled } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Sighting } from '../../../protocol/tracks'
import { least, sum } from '../../../util/lists'
import type { Book, ChipTrack, SquatMemory, Visit } from './memory'
import { ownerOfArm, type Seat } from './seats'

/** A hand that is away for less than this has only been lost for a frame. */
const SAME_VISIT_MS = 260
/** A hand that only sweeps across the pot is there for less than this. */
export const BRIEFEST_VISIT_MS = 100
/** A chip can slide, or be found, this long after the hand has left. */
const AFTER_VISIT_MS = 600
/** A hand that comes for a chip has hidden it no sooner than this before its fingertips are in the pot. */
const HIDDEN_TO_TAKEN_MS = 600
/** Chips stray a little outside the zone, and a fingertip stops short of the chip that it pushes. */
const POT_MARGIN = 0.12

export const potOf = ({ zones }: Book, { width, height }: SquatMemory['picture']): Box =>
  grown(scaled(zones.pot, width, height), POT_MARGIN)

export function withVisits(
  visits: readonly Visit[],
  { arms, time }: Sighting,
  pot: Box,
  seats: readonly Seat[]
): Visit[] {
  const players = arms.filter(({ tip }) => holds(pot, tip)).flatMap((arm) => ownerOfArm(seats, arm) ?? [])
  return players.reduce<Visit[]>(
    (so, player) => {
      const ongoing = so.find((visit) => visit.player === player && time - visit.ended <= SAME_VISIT_MS)
      return ongoing
        ? so.map((visit) => (visit === ongoing ? { ...visit, ended: time } : visit))
        : [...so, { player, began: time, ended: time }]
    },
    [...visits]
  )
}

export const chipsIn = (chips: readonly ChipTrack[]): number => sum(chips.map(({ reading }) => reading.count))

export const lyingAt = (chips: readonly ChipTrack[], time: number): ChipTrack[] =>
  chips.filter((chip) => chip.presence > LIKELY_A_PIECE && chip.since <= time && endOf(chip) > time)

/** The visit that best explains something that happened between two times. */
function visitDuring(visits: readonly Visit[], from: number, to: number): Visit | undefined {
  const overlapping = visits.filter(({ began, ended }) => began <= to && ended + AFTER_VISIT_MS >= from)
  return least(overlapping, ({ began, ended }) => Math.max(from, began) - Math.min(to, ended))
}

export const wasAtThePotDuring = (
  players: readonly string[],
  { began, ended }: Visit,
  all: readonly Visit[]
): boolean =>
  all.some((one) => players.includes(one.player) && one.began <= ended && one.ended + SAME_VISIT_MS >= began)

export interface Payment {
  /** Undefined for chips that came with no hand at the pot and no arm in view. */
  player?: string
  chips: number
  time: number
  /** No hand was seen at the pot, so the player is only whose arm was about. */
  tossed: boolean
}

/** Each new chip in the pot, with whoever brought it. */
export function paymentsIn({ chips, visits }: SquatMemory, seats: readonly Seat[]): Payment[] {
  return chips.flatMap(({ arrival, presence, earliest, since, reading }) => {
    if (!arrival || presence <= LIKELY_A_PIECE) return []
    const visit = visitDuring(visits, earliest, since)
    const tossedBy = arrival.from && ownerOfArm(seats, { entry: arrival.from, tip: centreOf(reading.box) })
    const time = visit ? Math.min(visit.ended, since) : since
    return [{ player: visit?.player ?? tossedBy, chips: reading.count, time, tossed: !visit }]
  })
}

/** The hand that takes a chip hides it first. A shadow or an arm can keep its place hidden for long after that. */
const visitThatTook = (chip: ChipTrack, visits: readonly Visit[]): Visit | undefined =>
  visitDuring(visits, chip.lastSeen, Math.min(endOf(chip), chip.lastSeen + HIDDEN_TO_TAKEN_MS)) ??
  visitDuring(visits, chip.lastSeen, endOf(chip))

/** The visits at which the pot shrank, each with how many chips went. */
export function collectionsIn(memory: SquatMemory, seats: readonly Seat[]): (Visit & { chips: number })[] {
  const [{ chips, visits }, payments] = [memory, paymentsIn(memory, seats)]
  const gone = chips.filter((chip) => chip.presence > LIKELY_A_PIECE && chip.goneAt !== undefined)
  return visits.flatMap((visit) => {
    const taken = chipsIn(gone.filter((chip) => visitThatTook(chip, visits) === visit))
    const brought = sum(
      payments.filter(({ time }) => time >= visit.began && time <= visit.ended).map((payment) => payment.chips)
    )
    return taken > brought ? [{ ...visit, chips: taken - brought }] : []
  })
}
