import type { Face } from '../../../core/pieces'
import { IN_FLIGHT_MS } from '../../../core/thrown'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE, tookThePlaceOf } from '../../../core/tracks'
import { least, sum, without } from '../../../util/lists'
import { RARITY } from './odds-of-play'
import type { Throw } from './throws'

/** The dice that lay unthrown as a throw landed. */
export interface Resting {
  /** Seen then, or both before and after. */
  seen: DieTrack[]
  /** Faces that went out of sight and may still be there, or that were taken away ahead of the rest. */
  outOfSight: Face[]
  /** The faces of those seen that came with the last roll or after it. */
  recent: Face[]
}

/** What the referee knows of this table, whichever account is right. */
export interface Scene {
  tracks: readonly DieTrack[]
  keptOutOfView: boolean
  /** The face that the record gives a die, which a knock or a correction can make differ from the one it shows. */
  countsAs(die: DieTrack): Face | undefined
}

/** A die that left this long before the last of its roll did was set aside, and not scooped up with them. */
const AHEAD_OF_THE_REST_MS = 450

export function restingAt({ dice, time, began }: Throw, previous: readonly DieTrack[], { tracks }: Scene): Resting {
  const during = tracks.filter((die) => !dice.includes(die) && die.earliest <= time && endOf(die) > began)
  // A die that a finger or glare lost for a moment has two tracks, and must count once.
  const others = during.filter((die) => !during.some((later) => tookThePlaceOf(later, die)))
  const lastToLeave = Math.max(...previous.map(({ lastSeen }) => lastSeen).filter((seen) => seen < began))
  const setAside = previous.filter((die) => Math.max(endOf(die), die.lastSeen + AHEAD_OF_THE_REST_MS) <= lastToLeave)
  const inView = others.filter(({ lastSeen }) => lastSeen >= began)
  const lately = tracks.filter(
    ({ lastSeen, presence }) => presence > LIKELY_A_PIECE && lastSeen < began && lastSeen > began - IN_FLIGHT_MS
  )
  const movedOn = (die: DieTrack): boolean =>
    inView.some(({ since, reading }) => since >= die.lastSeen && reading.face === die.reading.face)
  const stayed = lately.filter((die) => die.lastSeen - die.since > IN_FLIGHT_MS && !movedOn(die))
  const [seen, hidden] = [[...inView, ...stayed], without(others, [...inView, ...lately])]
  const lastLanded = Math.min(...previous.map(({ since }) => since))
  return {
    seen,
    outOfSight: facesShown([...hidden, ...setAside]),
    recent: facesShown(seen.filter(({ since, reading }) => since >= lastLanded && reading.sure))
  }
}

export const surpriseAt = (die: DieTrack, face: Face, most: number): number =>
  Math.min(most, -Math.log((die.chances[face] ?? 0) + 1e-9))

/** How unlikely it is that these dice would lie there, if `earlier` and `justNow` are the ones that were kept. */
export function misfit(
  { seen, outOfSight, recent }: Resting,
  earlier: readonly Face[],
  justNow: readonly Face[],
  scene: Scene
): number {
  let unexplained = [...earlier, ...justNow]
  const surprise = (die: DieTrack, face: Face): number =>
    scene.countsAs(die) === face ? 0 : surpriseAt(die, face, RARITY.keptDieTurned)
  const bestFit = (die: DieTrack): number =>
    Math.min(...[...earlier, ...justNow].map((face) => surprise(die, face))) - die.presence
  const costs = [...seen]
    .sort((a, b) => bestFit(a) - bestFit(b))
    .map((die) => {
      const asStranger = Math.min(RARITY.spareDie, -Math.log(1.001 - die.presence))
      const face = least(unexplained, (one) => surprise(die, one))
      if (face === undefined || (!die.reading.sure && asStranger < surprise(die, face))) return asStranger
      unexplained = without(unexplained, [face])
      return surprise(die, face)
    })
  const mysterious = without(without(unexplained, earlier), outOfSight)
  const unseenCost = scene.keptOutOfView ? RARITY.keptDieUnseen : RARITY.keptDieUnseen + RARITY.keptDieOutOfSight
  const swapped = Math.min(without(justNow, recent).length, without(recent, justNow).length)
  return (
    sum(costs) +
    swapped * RARITY.oldDieMovedInstead +
    mysterious.length * unseenCost +
    (scene.keptOutOfView ? 0 : (unexplained.length - mysterious.length) * RARITY.keptDieOutOfSight)
  )
}
