import type { Face } from '../../../core/pieces'
import { IN_FLIGHT_MS } from '../../../core/landing'
import { type DieTrack, endOf, facesShown, LIKELY_A_PIECE } from '../../../core/tracks'
import { grown, type PictureSize, shareInside } from '../../../protocol/geometry'
import { contains, without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { stepDice, whyNoTakeOver } from '../rules'
import { allDiceScore, type DiceMove, type DiceState, diceToThrow, whyNoStick } from '../state'
import { asKeep, type Keep, legalKeeps, scoreRoll } from '../score'
import { includeAScoopedHeap } from './habits'
import { CLOSE_CALL, PLAIN_THROW, RARITY } from './odds-of-play'
import { misfit, type Resting, type Scene } from './resting'
import { cameFromOneSide } from './sides'
import type { Throw } from './throws'
import { withIdle, withUnseenDie } from './unseen-die'

/** One reading of a throw: what the player must have decided before it, and what the rules make of it. */
export interface Step {
  thrown: Throw
  faces: Face[]
  resting: Resting
  /** `after-missed` takes it that an earlier throw went unseen. A foul has no moves. */
  kind: 'legal' | 'after-missed' | 'foul'
  /** The last face is a stand-in for a die that was not seen. */
  oneUnseen: boolean
  /** What the roll was before one of its dice was thrown again, if the camera had seen nothing wrong with that die. */
  beforeRethrow?: DiceMove[]
  /** Its moves begin with a throw that the likeliest account takes for dice that were only moved. */
  followsUnscored?: boolean
  moves: DiceMove[]
  after: DiceState
  cost: number
  /** How much of the cost is only for the side that the arm came from. */
  sideCost?: number
}

export const accountsForAll = ({ faces, resting }: Step): boolean => faces.length + resting.seen.length >= ALL_DICE

interface Decision {
  moves: DiceMove[]
  kind: Step['kind']
  cost: number
  sideCost?: number
}

export interface Circumstances extends Scene {
  picture: PictureSize
  /** How unlikely it is that this player made this throw, from the side that the arm came from. */
  wrongSide(player: string, thrown: Throw): number
}

/** Gathering all six takes less than this. With only scoring dice lying there for so long, the others were in play. */
const BETWEEN_THROWS_MS = 2200
/** Dice that were kept from a missed throw have lain for at least this long. */
const KEPT_FOR_MS = 800

/** As a multiple. Where three 1s are worth only 300, players do keep one of them. */
const FAR_MORE_POINTS = 3

/** Whatever else lies on the table, such as keys that pass for dice, throwing all six is no foul for that. */
const MOST_FOR_SPARES = RARITY.foul - CLOSE_CALL / 2

function layAsBetweenThrows(
  state: DiceState,
  previous: readonly DieTrack[],
  { began }: Throw,
  { tracks }: Scene
): boolean {
  return previous.map(endOf).some((from) => {
    const lying = tracks.filter(
      (die) => die.presence > LIKELY_A_PIECE && die.since < from + BETWEEN_THROWS_MS && endOf(die) > from
    )
    const faces = facesShown(lying)
    const kept = without(faces, state.kept)
    const stayed = lying.every(({ lastSeen }) => lastSeen >= from + BETWEEN_THROWS_MS)
    return (
      from + BETWEEN_THROWS_MS < began &&
      stayed &&
      kept.length < state.roll.length &&
      contains(state.roll, kept) &&
      asKeep(state.rules, kept)
    )
  })
}

/** The camera takes it that it missed a bust. Where busts are counted, the record must say so. */
const missedBust = ({ rules }: DiceState): DiceMove =>
  rules.threeBusts ? { type: 'bank', points: 0 } : { type: 'forfeit' }

const stickIfAllowed = (state: DiceState): DiceMove[] => (whyNoStick(state) ? [] : [{ type: 'stick' }])

/**
 * The side that the arm came from says who threw, and nothing of whether anybody did. So the likelier costs nothing.
 * `handOver` are the moves that would give the throw to the next player.
 */
function sideCosts(
  state: DiceState,
  handOver: readonly DiceMove[],
  thrown: Throw,
  scene: Circumstances
): { bySame: number; byNext: number } {
  if (!handOver.length) return { bySame: 0, byNext: 0 }
  const lead = scene.wrongSide(handOver.reduce(stepDice, state).next, thrown) - scene.wrongSide(state.next, thrown)
  return { bySame: Math.max(0, -lead), byNext: Math.max(0, lead) }
}

function followsAHandOver(state: DiceState, thrown: Throw, previous: readonly DieTrack[], { tracks }: Scene): boolean {
  if (!previous.length || whyNoStick(state)) return false
  const between = tracks.filter(({ since }) => since < thrown.began && previous.every((die) => die.since < since))
  return includeAScoopedHeap(between, [...state.kept, ...state.roll])
}

/** The ways in which the turn can have ended, or all six have come back into play. */
function beforeSix(state: DiceState, thrown: Throw, previous: readonly DieTrack[], scene: Circumstances): Decision[] {
  if (state.phase !== 'choose' && diceToThrow(state) === ALL_DICE) return [{ moves: [], kind: 'legal', cost: 0 }]
  const decisions: Decision[] = [{ moves: [missedBust(state)], kind: 'after-missed', cost: RARITY.endOfTurnMissed }]
  const hasChoice = state.phase === 'choose' && allDiceScore(state)
  const { bySame, byNext } = sideCosts(state, hasChoice ? stickIfAllowed(state) : [], thrown, scene)
  if (hasChoice) {
    const isAsLastThrow = cameFromOneSide(thrown.dice, previous, scene.picture)
    const oddSide = isAsLastThrow ? Math.min(bySame, RARITY.seatedByABystander) : bySame
    const cost = oddSide + (followsAHandOver(state, thrown, previous, scene) ? RARITY.thrownOnAfterHandOver : 0)
    decisions.push({ moves: [{ type: 'keep', dice: state.roll }], kind: 'legal', cost })
  }
  if (!whyNoStick(state)) {
    const odd = layAsBetweenThrows(state, previous, thrown, scene) ? RARITY.stickAfterPickingUp : 0
    const handedOver = hasChoice ? Math.max(byNext, RARITY.stickOnAllSix) : byNext
    decisions.push({ moves: [{ type: 'stick' }], kind: 'legal', cost: odd + handedOver })
  }
  return decisions
}

/** Six dice that may only have been put down, and came from the side of the player whose turn has ended, were handed over. */
function handedOverCost(ready: DiceState, thrown: Throw, scene: Circumstances): number {
  const lastPlayer = ready.rolls.at(-1)?.player
  if (lastPlayer === undefined || thrown.evidence > PLAIN_THROW) return 0
  const lead = scene.wrongSide(ready.next, thrown) - scene.wrongSide(lastPlayer, thrown)
  return Math.max(0, lead - RARITY.unknownSide)
}

/** The ways to get from this state to one in which the player is about to throw. */
function waysOn(state: DiceState): DiceMove[][] {
  if (state.phase !== 'choose') return state.phase === 'roll' ? [[]] : []
  return [
    ...legalKeeps(state.rules, state.roll).map(({ dice }): DiceMove[] => [{ type: 'keep', dice }]),
    [whyNoStick(state) ? missedBust(state) : { type: 'stick' }]
  ]
}

/** A throw between the last one and this went unseen, and the resting dice show what was kept from it. */
function afterMissedThrow(state: DiceState, count: number, thrown: Throw, { seen }: Resting): Decision[] {
  const faces = facesShown(seen.filter((die) => die.reading.sure && thrown.began - die.since > KEPT_FOR_MS))
  if (faces.length + count !== ALL_DICE) return []
  return waysOn(state).flatMap((way): Decision[] => {
    const between = way.reduce(stepDice, state)
    const kept = without(faces, between.kept)
    if (between.phase !== 'roll' || !contains(faces, between.kept) || !asKeep(state.rules, kept)) return []
    const moves: DiceMove[] = [
      ...way,
      { type: 'roll', dice: withIdle(state, kept, count) },
      { type: 'keep', dice: kept }
    ]
    const turnEnded = between.next !== state.next
    return [{ moves, kind: 'after-missed', cost: RARITY.throwMissed + Number(turnEnded) / 2 }]
  })
}

/** The dice that the last player left unscored are thrown by the next, after a stick if the record has none yet. */
function takingOver(state: DiceState, count: number, resting: Resting, scene: Scene): Decision[] {
  if (!state.rules.piggyback) return []
  const stick = stickIfAllowed(state)
  const stuck = stick.reduce(stepDice, state)
  if (stuck.phase !== 'roll' || whyNoTakeOver(stuck) || stuck.offer?.kept.length !== ALL_DICE - count) return []
  const earlier = stick.length ? state.kept : stuck.offer.kept
  const oddity = stick.length ? RARITY.takenOver : 0
  const cost = misfit(resting, earlier, without(stuck.offer.kept, earlier), scene) + oddity
  return [{ moves: [...stick, { type: 'take' }], kind: 'legal', cost }]
}

/** Four or five dice from the next player's side may be that player's six, with the others taken for kept dice. */
function nextPlayersSide(state: DiceState, thrown: Throw, scene: Circumstances): number {
  return Math.min(sideCosts(state, stickIfAllowed(state), thrown, scene).bySame, RARITY.mostFromNextSide)
}

function beforeFewer(
  state: DiceState,
  count: number,
  thrown: Throw,
  resting: Resting,
  previous: readonly DieTrack[],
  scene: Circumstances
): Decision[] {
  const takeOvers = takingOver(state, count, resting, scene)
  const { bySame, byNext } = sideCosts(state, takeOvers[0]?.moves ?? [], thrown, scene)
  const sideCost = Math.max(bySame, count >= ALL_DICE - 2 ? nextPlayersSide(state, thrown, scene) : 0)
  const oddity = sideCost + (followsAHandOver(state, thrown, previous, scene) ? RARITY.keptThroughAHandOver : 0)
  return [
    ...throwingOn(state, count, resting, scene).map((one) => ({ ...one, cost: one.cost + oddity, sideCost })),
    ...takeOvers.map((one) => ({ ...one, cost: one.cost + byNext }))
  ]
}

/** Whether a keep takes a part of a combination that is worth several times as much, such as one 5 of three. */
const breaksUpACombination = ({ rules, roll }: DiceState, keep: Keep): boolean =>
  scoreRoll(rules, roll).lines.some(
    ({ dice, points }) => points > FAR_MORE_POINTS * keep.points && keep.dice.some((face) => dice.includes(face))
  )

function throwingOn(state: DiceState, count: number, resting: Resting, scene: Scene): Decision[] {
  if (state.phase !== 'choose')
    return count === diceToThrow(state)
      ? [{ moves: [], kind: 'legal', cost: misfit(resting, state.kept, [], scene) }]
      : []
  const keeps = legalKeeps(state.rules, state.roll).filter(({ dice }) => dice.length === state.roll.length - count)
  const costs = keeps.map(({ dice }) => misfit(resting, state.kept, dice, scene))
  // Where kept dice are expected to be out of sight, not seeing them tells nothing but which keep is likelier.
  const expected = scene.keptOutOfView && resting.seen.length <= state.kept.length ? Math.min(...costs) : 0
  return keeps.map((keep, index) => ({
    moves: [{ type: 'keep', dice: keep.dice }],
    kind: 'legal',
    cost: (costs[index] ?? 0) - expected + (breaksUpACombination(state, keep) ? RARITY.combinationBrokenUp : 0)
  }))
}

function isIllegalKeep(state: DiceState, { began }: Throw, count: number, { seen }: Resting): boolean {
  // A die that was first seen with the throw was not plainly kept.
  const faces = facesShown(seen.filter(({ reading, since }) => reading.sure && began - since > IN_FLIGHT_MS))
  const kept = without(faces, state.kept)
  const addsUp = faces.length + count === ALL_DICE && kept.length + count === state.roll.length
  return (
    state.phase === 'choose' &&
    count > 1 &&
    addsUp &&
    contains(state.roll, kept) &&
    kept.length > 0 &&
    !asKeep(state.rules, kept)
  )
}

function unseenCost({ dice, evidence }: Throw, { picture }: Circumstances): number {
  const isAtTheEdge = ({ reading }: DieTrack): boolean =>
    shareInside(grown(reading.box, 1), [0, 0, picture.width, picture.height]) < 1
  return evidence > PLAIN_THROW && dice.some(isAtTheEdge) ? RARITY.thrownOverTheEdge : RARITY.thrownDieUnseen
}

/** Every reading of this throw, from this state. `previous` are the dice of the throw before. */
export function stepsFor(
  state: DiceState,
  thrown: Throw,
  faces: Face[],
  resting: Resting,
  previous: readonly DieTrack[],
  scene: Circumstances
): Step[] {
  const cost =
    thrown.evidence > PLAIN_THROW && isIllegalKeep(state, thrown, faces.length, resting)
      ? RARITY.illegalKeep
      : RARITY.foul
  const foul: Step = { thrown, resting, faces, kind: 'foul', oneUnseen: false, moves: [], after: state, cost }
  const roomForOneMore = faces.length + resting.seen.filter(({ reading }) => reading.sure).length < ALL_DICE
  const readings = [faces, ...(roomForOneMore ? [withUnseenDie(state, faces, thrown, scene.tracks)] : [])].flatMap(
    (dice) => {
      const oneUnseen = dice.length > faces.length
      const decisions =
        dice.length === ALL_DICE
          ? beforeSix(state, thrown, previous, scene).map((one) => ({
              ...one,
              cost: one.cost + Math.min(misfit(resting, [], [], scene), MOST_FOR_SPARES)
            }))
          : [
              ...beforeFewer(state, dice.length, thrown, resting, previous, scene),
              ...afterMissedThrow(state, dice.length, thrown, resting)
            ]
      const cheapest = Math.min(...decisions.map(({ cost }) => cost))
      return decisions
        .filter(({ cost }) => cost < Math.min(cheapest + RARITY.foul, 2 * RARITY.foul))
        .map(({ moves: decided, kind, cost, sideCost }): Step => {
          const ready = decided.reduce(stepDice, state)
          const roll: DiceMove[] = ready.phase === 'over' ? [] : [{ type: 'roll', dice }]
          const oddSide = dice.length === ALL_DICE ? handedOverCost(ready, thrown, scene) : 0
          const total = cost + oddSide + (oneUnseen ? unseenCost(thrown, scene) : 0)
          return {
            thrown,
            resting,
            faces: dice,
            kind,
            oneUnseen,
            moves: [...decided, ...roll],
            after: roll.reduce(stepDice, ready),
            cost: total,
            sideCost
          }
        })
    }
  )
  const wasDue = state.phase === 'roll' && faces.length === diceToThrow(state)
  return wasDue ? readings : [...readings, foul]
}
