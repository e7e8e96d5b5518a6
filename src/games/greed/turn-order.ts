import { checkNames, nameKey, namesOf } from '../../core/names'
import { clockwiseFrom, isNonEmpty, itemAt, leaders, without } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { canWin, type DicePlayer, type DiceState, seatsAfter, withPlayer } from './state'

export const MOST_DICE_PLAYERS = 24

export const newPlayer = (name: string): DicePlayer => ({
  name,
  score: 0,
  onBoard: false,
  left: false,
  bustsRunning: 0
})

export function checkTable(names: string[]): void {
  checkNames(names)
  if (names.length < 1 || names.length > MOST_DICE_PLAYERS)
    refuse('players', `A game takes 1 to ${MOST_DICE_PLAYERS} players.`)
}

export const winnersOf = ({ players }: DiceState): string[] =>
  leaders(players.filter(canWin), ({ score }) => score).map(({ name }) => name)

export function passDice(state: DiceState): DiceState {
  const lastTurns = state.lastTurns && without(state.lastTurns, [state.next])
  const next = seatsAfter(state).find((name) => !lastTurns || lastTurns.includes(name))
  const cleared = { ...state, lastTurns, accrued: 0, kept: [], roll: [], offer: undefined }
  return next === undefined
    ? { ...cleared, phase: 'over', winners: winnersOf(state) }
    : { ...cleared, phase: 'roll', next }
}

export function continueRollOff(state: DiceState, rollOff: DiceState['rollOff']): DiceState {
  if (isNonEmpty(rollOff.waiting)) return { ...state, rollOff, next: rollOff.waiting[0] }
  const best = leaders(rollOff.thrown, (one) => one.points)
  const tied = best.length ? best.map(({ player }) => player) : seatsAfter(state)
  const next = itemAt(tied, 0)
  if (tied.length > 1) return { ...state, rollOff: { waiting: tied, thrown: [], tiedOn: best[0]?.points }, next }
  return { ...state, rollOff, phase: 'roll', next, starter: next }
}

export function join(state: DiceState, name: string): DiceState {
  if (state.lastTurns) refuse('last-round', 'Nobody can join in the last round.')
  const returning = state.players.find((player) => player.left && nameKey(player.name) === nameKey(name))
  const joined = returning
    ? withPlayer(state, returning.name, { left: false })
    : { ...state, players: [...state.players, newPlayer(name)] }
  checkTable(namesOf(joined))
  if (state.phase !== 'roll-off') return joined
  return { ...joined, rollOff: { ...state.rollOff, waiting: [...state.rollOff.waiting, returning?.name ?? name] } }
}

export const hasHadLastTurn = ({ lastTurns }: DiceState, name: string): boolean =>
  lastTurns !== null && !lastTurns.includes(name)

export function leave(state: DiceState, name: string): DiceState {
  const seated = seatsAfter(state)
  if (!seated.includes(name)) refuse('no-player', `${quoted(name)} is not in this game.`)
  if (seated.length === 1) refuse('last-player', 'The last player cannot leave.')
  const gone = {
    ...withPlayer(state, name, { left: true, finished: hasHadLastTurn(state, name) }),
    lastTurns: state.lastTurns && without(state.lastTurns, [name])
  }
  if (state.phase !== 'roll-off') return name === state.next ? passDice(gone) : gone
  const { waiting, thrown } = state.rollOff
  return continueRollOff(gone, {
    ...state.rollOff,
    waiting: without(waiting, [name]),
    thrown: thrown.filter(({ player }) => player !== name)
  })
}

/** At time, play goes round to the starter, so that everyone has had as many turns. */
export function callTime(state: DiceState): DiceState {
  if (state.lastTurns) return state
  if (state.phase === 'roll-off') return callTime({ ...state, phase: 'roll', next: state.starter })
  const names = namesOf(state)
  const order = clockwiseFrom(names, names.indexOf(state.starter) - 1)
  const owed = order.slice(order.indexOf(state.next))
  return { ...state, lastTurns: owed.filter((name) => seatsAfter(state).includes(name)) }
}
