import type { Turn } from '../../core/game-module'
import { namesOf } from '../../core/names'
import type { Face } from '../../core/pieces'
import type { Tally } from '../../core/tally'
import { clockwiseFrom, itemAt } from '../../util/lists'
import { diceCount, points } from '../../util/words'
import { ALL_DICE, type DiceGame, stickWords } from './faces'
import type { RuleSet } from './rule-sets'
import { asKeep, scoreRoll } from './score'

export interface DiceSetup {
  game: DiceGame
  players: string[]
  rules: RuleSet
  rollOff: boolean
}

export type DiceMove =
  | { type: 'roll'; dice: Face[] }
  | { type: 'keep'; dice: Face[] }
  | { type: 'stick' }
  | { type: 'bank'; points: number }
  | { type: 'adjust'; player: string; points: number }
  | { type: 'take' }
  | { type: 'forfeit' }
  | { type: 'join'; player: string }
  | { type: 'leave'; player: string }
  | { type: 'time' }

export interface DicePlayer {
  name: string
  score: number
  onBoard: boolean
  left: boolean
  /** Left after their last turn, so the score still counts. */
  finished?: boolean
  bustsRunning: number
}

export interface Roll {
  player: string
  dice: Face[]
  bust: boolean
}

export interface DiceTurn extends Turn {
  /** Taken off the score for a third bust running. */
  penalty?: number
}

/** Old rolls and turns, shared by every later state. The counts and the tally include whatever lies `before`. */
export interface Archive {
  rolls: Roll[]
  rollCount: number
  turnCount: number
  tally: Tally
  before?: Archive
}

export interface DiceState {
  game: DiceGame
  rules: RuleSet
  players: DicePlayer[]
  phase: 'roll-off' | 'roll' | 'choose' | 'over'
  next: string
  starter: string
  /** Points from the dice kept so far in this turn. */
  accrued: number
  /** Dice set aside since all six were last thrown. */
  kept: Face[]
  /** The roll that the player is choosing from. */
  roll: Face[]
  /** With piggybacking, what the last stick left for this player to take over. */
  offer?: { points: number; kept: Face[] }
  /** `tiedOn` is the value that sent these players round again. */
  rollOff: { waiting: string[]; thrown: { player: string; dice: Face[]; points: number }[]; tiedOn?: number }
  /** Once the end is set, who has still to finish a turn. */
  lastTurns: string[] | null
  /** The latest rolls and turns. In a long game the rest are in the archive. */
  rolls: Roll[]
  turns: DiceTurn[]
  archive?: Archive
  winners: string[]
}

export const currentPlayer = (state: DiceState): DicePlayer => itemAt(state.players, namesOf(state).indexOf(state.next))

export const diceToThrow = (state: DiceState): number => ALL_DICE - state.kept.length

/** What the player would bank by sticking, and lose by a bust. */
export const atRisk = (state: DiceState): number => state.accrued + scoreRoll(state.rules, state.roll).points

export const allDiceScore = (state: DiceState): boolean => asKeep(state.rules, state.roll) !== undefined

export const canWin = ({ left, finished }: DicePlayer): boolean => !left || Boolean(finished)

/** The best score among the others who can still win. */
export const scoreToBeat = ({ players, next }: DiceState): number =>
  Math.max(0, ...players.filter((player) => player.name !== next && canWin(player)).map(({ score }) => score))

export function minimumFor({ opening, openingEveryTurn, laterMinimum = 0 }: RuleSet, onBoard: boolean): number {
  return Math.max(laterMinimum, openingEveryTurn || !onBoard ? opening : 0)
}

export const minimumToStick = (state: DiceState): number => minimumFor(state.rules, currentPlayer(state).onBoard)

/** Such as "A first score needs 500". */
export function minimumInWords(state: DiceState): string {
  const minimum = minimumToStick(state)
  return `${minimum > minimumFor(state.rules, true) ? 'A first score' : 'Every turn'} needs ${points(minimum)}`
}

/** The rule that forbids sticking now, if one does. */
export function whyNoStick(state: DiceState): { code: string; message: string } | undefined {
  const { next, rules, game } = state
  if (state.phase !== 'choose') {
    const message = `${next} must throw ${diceCount(diceToThrow(state))} before ${stickWords(game).ing}.`
    return { code: 'roll-first', message }
  }
  if (rules.mustRollOn && allDiceScore(state))
    return { code: 'must-roll', message: `All six dice have scored, so ${next} must throw all six again.` }
  if (atRisk(state) < minimumToStick(state)) {
    const message = `${minimumInWords(state)} and ${next} has ${points(atRisk(state))}, so must keep scoring dice and throw the rest.`
    return { code: 'opening', message }
  }
  return undefined
}

/** The players still in, from the one after the current player round to that player. */
export function seatsAfter(state: DiceState): string[] {
  const seats = clockwiseFrom(state.players, state.players.indexOf(currentPlayer(state)))
  return seats.filter(({ left }) => !left).map(({ name }) => name)
}

export const withPlayer = (state: DiceState, name: string, change: Partial<DicePlayer>): DiceState => ({
  ...state,
  players: state.players.map((player) => (player.name === name ? { ...player, ...change } : player))
})
