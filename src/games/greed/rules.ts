import { type Face, faceNames } from '../../core/pieces'
import { contains, itemAt, without } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { diceCount, points, quoted } from '../../util/words'
import { archived } from './archive'
import { ALL_DICE, facesOf, stickWords } from './faces'
import { checkRules } from './rule-sets'
import { asKeep, scoreRoll } from './score'
import {
  atRisk,
  currentPlayer,
  type DiceMove,
  type DiceSetup,
  type DiceState,
  diceToThrow,
  type DiceTurn,
  minimumInWords,
  minimumToStick,
  seatsAfter,
  whyNoStick,
  withPlayer
} from './state'
import { callTime, checkTable, continueRollOff, join, leave, newPlayer, passDice, winnersOf } from './turn-order'

export const MOST_TYPED_POINTS = 1_000_000
export const BUSTS_THAT_COST = 3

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

function endTurn(state: DiceState, turn: Omit<DiceTurn, 'player'>): DiceState {
  return passDice({ ...state, turns: [...state.turns, { player: state.next, ...turn }] })
}

function bust(state: DiceState, lost: number): DiceState {
  const { name, score, bustsRunning } = currentPlayer(state)
  const running = (bustsRunning + 1) % BUSTS_THAT_COST
  const penalty = running ? 0 : (state.rules.threeBusts ?? 0)
  const charged = withPlayer(state, name, { score: score - penalty, bustsRunning: running })
  return endTurn(charged, { outcome: 'bust', points: lost, ...(penalty > 0 && { penalty }) })
}

function banked(state: DiceState, won: number): DiceState {
  const score = currentPlayer(state).score + won
  const lastTurns = state.lastTurns ?? (score >= state.rules.target ? seatsAfter(state) : null)
  const credited = withPlayer(state, state.next, { score, onBoard: true, bustsRunning: 0 })
  return endTurn({ ...credited, lastTurns }, { outcome: 'stick', points: won })
}

function roll(state: DiceState, dice: Face[]): DiceState {
  const { next: player, rules } = state
  if (state.phase === 'choose')
    refuse('keep-first', `${player} must keep a scoring die or ${stickWords(state.game).verb} before another roll.`)
  const stranger = dice.find((face) => !facesOf(state.game).includes(face))
  if (stranger) refuse('face', `${quoted(stranger)} is not a face of ${state.game}.`)
  if (dice.length !== diceToThrow(state))
    refuse('dice-count', `${player} must throw ${diceCount(diceToThrow(state))}, not ${dice.length}.`)
  const value = scoreRoll(rules, dice)
  if (state.phase === 'roll-off') {
    const { waiting, thrown, tiedOn } = state.rollOff
    return continueRollOff(state, {
      tiedOn,
      waiting: waiting.slice(1),
      thrown: [...thrown, { player, dice, points: value.points }]
    })
  }
  const rolled = { ...state, offer: undefined, rolls: [...state.rolls, { player, dice, bust: value.bust }] }
  return value.bust ? bust(rolled, state.accrued) : { ...rolled, phase: 'choose', roll: dice }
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

function stick(state: DiceState): DiceState {
  const forbidden = whyNoStick(state)
  if (forbidden) refuse(forbidden.code, forbidden.message)
  const after = banked(state, atRisk(state))
  const kept = [...state.kept, ...scoreRoll(state.rules, state.roll).scoring]
  const leavesDice = state.rules.piggyback && kept.length < ALL_DICE && after.next !== state.next
  return leavesDice ? { ...after, offer: { points: atRisk(state), kept } } : after
}

/** The rule that forbids taking over the last player's dice now, if one does. */
export function whyNoTakeOver(state: DiceState): string | undefined {
  if (!state.rules.piggyback) return 'Taking over needs the house rule "piggyback".'
  if (!state.offer)
    return `Only a ${stickWords(state.game).verb} that left dice unscored can be taken over, before the turn's first roll.`
  return currentPlayer(state).onBoard ? undefined : `${state.next} must be on the board to take over.`
}

function takeOver(state: DiceState): DiceState {
  const [forbidden, { points: accrued = 0, kept = [] } = {}] = [whyNoTakeOver(state), state.offer]
  return forbidden ? refuse('take-over', forbidden) : { ...state, accrued, kept, offer: undefined }
}

function checkTypedPoints(typed: number, least: number): void {
  if (!Number.isInteger(typed) || typed < least || typed > MOST_TYPED_POINTS)
    refuse('points', `Typed points are a whole number from ${points(least)} to ${points(MOST_TYPED_POINTS)}.`)
}

function bankTyped(state: DiceState, typed: number): DiceState {
  if (state.phase === 'roll-off') refuse('roll-first', 'Nothing can be banked in the roll-off.')
  checkTypedPoints(typed, 0)
  if (!typed) return bust(state, atRisk(state))
  if (typed < minimumToStick(state))
    refuse('opening', `${minimumInWords(state)}, so ${state.next} cannot bank ${points(typed)}.`)
  return banked(state, typed)
}

function adjust(state: DiceState, name: string, change: number): DiceState {
  const { score, onBoard } =
    state.players.find((player) => player.name === name) ?? refuse('no-player', `${quoted(name)} is not in this game.`)
  checkTypedPoints(change, -MOST_TYPED_POINTS)
  const adjusted = withPlayer(state, name, { score: score + change, onBoard: onBoard || change > 0 })
  return state.phase === 'over' ? { ...adjusted, winners: winnersOf(adjusted) } : adjusted
}

function afterMove(state: DiceState, move: DiceMove): DiceState {
  switch (move.type) {
    case 'roll':
      return roll(state, move.dice)
    case 'keep':
      return keep(state, move.dice)
    case 'stick':
      return stick(state)
    case 'bank':
      return bankTyped(state, move.points)
    case 'adjust':
      return adjust(state, move.player, move.points)
    case 'take':
      return takeOver(state)
    case 'forfeit':
      if (state.phase === 'roll-off') refuse('roll-first', 'There is no turn to give up in the roll-off.')
      return endTurn(state, { outcome: 'forfeit', points: atRisk(state) })
    case 'join':
      return join(state, move.player)
    case 'leave':
      return leave(state, move.player)
    case 'time':
      return callTime(state)
  }
}

export function stepDice(state: DiceState, move: DiceMove): DiceState {
  if (state.phase === 'over' && move.type !== 'adjust') refuse('over', 'The game is over.')
  return archived(afterMove(state, move))
}
