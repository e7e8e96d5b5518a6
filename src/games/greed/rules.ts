import type { Turn } from '../../core/game-module'
import { checkNames, nameKey, namesOf } from '../../core/names'
import { type Face, faceNames } from '../../core/pieces'
import { clockwiseFrom, contains, isNonEmpty, itemAt, leaders, without } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { diceCount, points, quoted } from '../../util/words'
import { ALL_DICE, type DiceGame, facesOf } from './faces'
import { checkRules, type RuleSet } from './rule-sets'
import { asKeep, scoreRoll } from './score'

export const MOST_DICE_PLAYERS = 24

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
  | { type: 'forfeit' }
  | { type: 'join'; player: string }
  | { type: 'leave'; player: string }
  | { type: 'time' }

export interface DicePlayer {
  name: string
  score: number
  onBoard: boolean
  left: boolean
}

export interface Roll {
  player: string
  dice: Face[]
  bust: boolean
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
  rollOff: { waiting: string[]; thrown: { player: string; dice: Face[]; points: number }[] }
  /** Once the end is set, who has still to finish a turn. */
  lastTurns: string[] | null
  rolls: Roll[]
  turns: Turn[]
  winners: string[]
}

const newPlayer = (name: string): DicePlayer => ({ name, score: 0, onBoard: false, left: false })

function checkTable(names: string[]): void {
  checkNames(names)
  if (names.length < 1 || names.length > MOST_DICE_PLAYERS)
    refuse('players', `A game takes 1 to ${MOST_DICE_PLAYERS} players.`)
}

export function startDice({ game, players, rules, rollOff }: DiceSetup): DiceState {
  checkTable(players)
  checkRules(rules)
  if (rules.game !== game) refuse('rules', `Those rules are for ${rules.game}, not ${game}.`)
  const starter = itemAt(players, 0)
  const contested = rollOff && players.length > 1
  return {
    game,
    rules,
    players: players.map(newPlayer),
    phase: contested ? 'roll-off' : 'roll',
    next: starter,
    starter,
    accrued: 0,
    kept: [],
    roll: [],
    rollOff: { waiting: contested ? players : [], thrown: [] },
    lastTurns: null,
    rolls: [],
    turns: [],
    winners: []
  }
}

export const currentPlayer = (state: DiceState): DicePlayer => itemAt(state.players, namesOf(state).indexOf(state.next))

export const diceToThrow = (state: DiceState): number => ALL_DICE - state.kept.length

/** What the player would bank by sticking, and lose by a bust. */
export const atRisk = (state: DiceState): number => state.accrued + scoreRoll(state.rules, state.roll).points

export const allDiceScore = (state: DiceState): boolean => asKeep(state.rules, state.roll) !== undefined

export function minimumToStick(state: DiceState): number {
  return state.rules.openingEveryTurn || !currentPlayer(state).onBoard ? state.rules.opening : 0
}

/** The rule that forbids sticking now, if one does. */
export function whyNoStick(state: DiceState): { code: string; message: string } | undefined {
  const { next, rules } = state
  if (state.phase !== 'choose')
    return { code: 'roll-first', message: `${next} must throw ${diceCount(diceToThrow(state))} before sticking.` }
  if (rules.mustRollOn && allDiceScore(state))
    return { code: 'must-roll', message: `All six dice have scored, so ${next} must throw all six again.` }
  if (atRisk(state) < minimumToStick(state)) {
    const turn = rules.openingEveryTurn ? 'Every turn' : 'A first score'
    const message = `${turn} needs ${points(rules.opening)} and ${next} has ${points(atRisk(state))}, so must keep scoring dice and throw the rest.`
    return { code: 'opening', message }
  }
  return undefined
}

/** The players still in, from the one after the current player round to that player. */
function seatsAfter(state: DiceState): string[] {
  const seats = clockwiseFrom(state.players, state.players.indexOf(currentPlayer(state)))
  return seats.filter(({ left }) => !left).map(({ name }) => name)
}

function passDice(state: DiceState): DiceState {
  const lastTurns = state.lastTurns && without(state.lastTurns, [state.next])
  const next = seatsAfter(state).find((name) => !lastTurns || lastTurns.includes(name))
  const cleared = { ...state, lastTurns, accrued: 0, kept: [], roll: [] }
  if (next !== undefined) return { ...cleared, phase: 'roll', next }
  const winners = leaders(
    state.players.filter(({ left }) => !left),
    ({ score }) => score
  )
  return { ...cleared, phase: 'over', winners: winners.map(({ name }) => name) }
}

function endTurn(state: DiceState, outcome: Turn['outcome'], turnPoints: number): DiceState {
  return passDice({ ...state, turns: [...state.turns, { player: state.next, points: turnPoints, outcome }] })
}

function continueRollOff(state: DiceState, { waiting, thrown }: DiceState['rollOff']): DiceState {
  if (isNonEmpty(waiting)) return { ...state, rollOff: { waiting, thrown }, next: waiting[0] }
  const best = leaders(thrown, (one) => one.points).map(({ player }) => player)
  const tied = best.length ? best : seatsAfter(state)
  const next = itemAt(tied, 0)
  if (tied.length > 1) return { ...state, rollOff: { waiting: tied, thrown: [] }, next }
  return { ...state, rollOff: { waiting, thrown }, phase: 'roll', next, starter: next }
}

function roll(state: DiceState, dice: Face[]): DiceState {
  const { next: player, rules } = state
  if (state.phase === 'choose') refuse('keep-first', `${player} must keep a scoring die or stick before another roll.`)
  const stranger = dice.find((face) => !facesOf(state.game).includes(face))
  if (stranger) refuse('face', `${quoted(stranger)} is not a face of ${state.game}.`)
  if (dice.length !== diceToThrow(state))
    refuse('dice-count', `${player} must throw ${diceCount(diceToThrow(state))}, not ${dice.length}.`)
  const value = scoreRoll(rules, dice)
  if (state.phase === 'roll-off') {
    const { waiting, thrown } = state.rollOff
    return continueRollOff(state, {
      waiting: waiting.slice(1),
      thrown: [...thrown, { player, dice, points: value.points }]
    })
  }
  const rolled = { ...state, rolls: [...state.rolls, { player, dice, bust: value.bust }] }
  return value.bust ? endTurn(rolled, 'bust', state.accrued) : { ...rolled, phase: 'choose', roll: dice }
}

function keep(state: DiceState, dice: Face[]): DiceState {
  if (state.phase !== 'choose') refuse('roll-first', `${state.next} has no roll to keep dice from.`)
  if (!dice.length) refuse('keep-none', 'At least one scoring die must be kept before throwing again.')
  if (!contains(state.roll, dice))
    refuse('not-rolled', `Only dice of the last roll can be kept, and it was ${faceNames(state.roll)}.`)
  const value = asKeep(state.rules, dice)
  if (!value) {
    const idle = without(dice, scoreRoll(state.rules, dice).scoring)
    refuse('keep-idle', `Every kept die must score, and ${faceNames(idle)} ${idle.length > 1 ? 'do' : 'does'} not.`)
  }
  const kept = [...state.kept, ...dice]
  return {
    ...state,
    phase: 'roll',
    roll: [],
    accrued: state.accrued + value.points,
    kept: kept.length < ALL_DICE ? kept : []
  }
}

const withPlayer = (state: DiceState, name: string, change: Partial<DicePlayer>): DiceState => ({
  ...state,
  players: state.players.map((player) => (player.name === name ? { ...player, ...change } : player))
})

function stick(state: DiceState): DiceState {
  const forbidden = whyNoStick(state)
  if (forbidden) refuse(forbidden.code, forbidden.message)
  const score = currentPlayer(state).score + atRisk(state)
  const lastTurns = state.lastTurns ?? (score >= state.rules.target ? seatsAfter(state) : null)
  return endTurn({ ...withPlayer(state, state.next, { score, onBoard: true }), lastTurns }, 'stick', atRisk(state))
}

function join(state: DiceState, name: string): DiceState {
  if (state.lastTurns) refuse('last-round', 'Nobody can join in the last round.')
  const returning = state.players.find((player) => player.left && nameKey(player.name) === nameKey(name))
  const joined = returning
    ? withPlayer(state, returning.name, { left: false })
    : { ...state, players: [...state.players, newPlayer(name)] }
  checkTable(joined.players.map((player) => player.name))
  if (state.phase !== 'roll-off') return joined
  return { ...joined, rollOff: { ...state.rollOff, waiting: [...state.rollOff.waiting, returning?.name ?? name] } }
}

function leave(state: DiceState, name: string): DiceState {
  const seated = seatsAfter(state)
  if (!seated.includes(name)) refuse('no-player', `${quoted(name)} is not in this game.`)
  if (seated.length === 1) refuse('last-player', 'The last player cannot leave.')
  const gone = {
    ...withPlayer(state, name, { left: true }),
    lastTurns: state.lastTurns && without(state.lastTurns, [name])
  }
  if (state.phase !== 'roll-off') return name === state.next ? passDice(gone) : gone
  const { waiting, thrown } = state.rollOff
  return continueRollOff(gone, {
    waiting: without(waiting, [name]),
    thrown: thrown.filter(({ player }) => player !== name)
  })
}

/** At time, play goes round to the starter, so that everyone has had as many turns. */
function callTime(state: DiceState): DiceState {
  if (state.lastTurns) return state
  if (state.phase === 'roll-off') return callTime({ ...state, phase: 'roll', next: state.starter })
  const names = state.players.map(({ name }) => name)
  const order = clockwiseFrom(names, names.indexOf(state.starter) - 1)
  const owed = order.slice(order.indexOf(state.next))
  return { ...state, lastTurns: owed.filter((name) => seatsAfter(state).includes(name)) }
}

export function stepDice(state: DiceState, move: DiceMove): DiceState {
  if (state.phase === 'over') refuse('over', 'The game is over.')
  switch (move.type) {
    case 'roll':
      return roll(state, move.dice)
    case 'keep':
      return keep(state, move.dice)
    case 'stick':
      return stick(state)
    case 'forfeit':
      if (state.phase === 'roll-off') refuse('roll-first', 'There is no turn to give up in the roll-off.')
      return endTurn(state, 'forfeit', atRisk(state))
    case 'join':
      return join(state, move.player)
    case 'leave':
      return leave(state, move.player)
    case 'time':
      return callTime(state)
  }
}
