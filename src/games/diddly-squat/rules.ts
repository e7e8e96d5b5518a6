import Fraction from 'fraction.js'
import { checkNames } from '../../core/names'
import { CARD_NUMBERS } from '../../core/pieces'
import { clockwiseFrom, itemAt, leaders } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { counted, quoted } from '../../util/words'
import { type Call, checkCall } from './call'
import { checkCard, checkDie, checkTableCards } from './cards'
import { type Puzzle, solve } from './solve'

export const MOST_SQUAT_PLAYERS = 12
export const MOST_CHIPS = 10_000

export const MODES = ['call', 'strict', 'speak'] as const

export interface SquatSetup {
  game: 'diddly-squat'
  players: string[]
  /** In the box. */
  chips: number
  /** In `strict`, a call must be a whole equation, so that trying each result in turn gains nothing. */
  mode: (typeof MODES)[number]
  fractions: boolean
}

export type SquatMove =
  | { type: 'table'; cards: number[] }
  | { type: 'die'; value: number }
  | { type: 'raise'; chips: number }
  | { type: 'follow'; player: string }
  | { type: 'pass'; player: string }
  | { type: 'show'; player: string; card: number }
  | { type: 'call'; player: string; text: string }
  | { type: 'time' }

export interface Hand {
  player: string
  bet: 'undecided' | 'in' | 'passed' | 'cannot-pay'
  card?: number
  call?: Call
}

export interface Round {
  dealer: string
  table: number[]
  /** Every throw; the last one counts once it differs from both table-cards. */
  throws: number[]
  raise: number
  hands: Hand[]
}

export interface Result extends Round {
  winners: string[]
  share: number
  carried: number
  resigned: string[]
  shown: { player: string; card: number; scored: Call; best: Required<Call> }[]
}

export interface SquatState {
  game: 'diddly-squat'
  mode: SquatSetup['mode']
  fractions: boolean
  players: { name: string; chips: number; resigned: boolean }[]
  phase: 'deal' | 'die' | 'raise' | 'answer' | 'show' | 'over'
  pot: number
  round: Round
  /** Hand-cards not yet dealt. */
  undealt: number
  timeCalled: boolean
  results: Result[]
  winners: string[]
}

const newRound = (dealer: string): Round => ({ dealer, table: [], throws: [], raise: 0, hands: [] })

export function startSquat({ game, players, chips, mode, fractions }: SquatSetup): SquatState {
  checkNames(players)
  if (players.length < 2 || players.length > MOST_SQUAT_PLAYERS)
    refuse('players', `Diddly-Squat takes 2 to ${MOST_SQUAT_PLAYERS} players.`)
  if (!Number.isInteger(chips) || chips < players.length || chips > MOST_CHIPS)
    refuse('chips', 'The box needs at least one chip for each player, and holds 10,000 at most.')
  return {
    game,
    mode,
    fractions,
    players: players.map((name) => ({ name, chips: Math.floor(chips / players.length), resigned: false })),
    phase: 'deal',
    pot: 0,
    round: newRound(itemAt(players, 0)),
    undealt: CARD_NUMBERS.length - 2 * players.length,
    timeCalled: false,
    results: [],
    winners: []
  }
}

const stillIn = (state: SquatState): string[] => state.players.filter((one) => !one.resigned).map(({ name }) => name)

export const chipsOf = (state: SquatState, player: string): number =>
  state.players.find(({ name }) => name === player)?.chips ?? 0

/** Counting the one in play, if nobody resigns. */
export function roundsLeft(state: SquatState): number {
  if (state.phase === 'over') return 0
  return state.timeCalled ? 1 : 1 + Math.floor(state.undealt / stillIn(state).length)
}

export const spentTableCards = (state: SquatState): number[] => state.results.flatMap(({ table }) => table)

export const spentHandCards = (state: SquatState): number[] =>
  [...state.results, state.round].flatMap(({ hands }) => hands.flatMap(({ card }) => card ?? []))

export const puzzleOf = (round: Round, fractions: boolean): Puzzle => ({
  table: round.table,
  die: itemAt(round.throws, round.throws.length - 1),
  fractions
})

/** Whoever the table is waiting for. */
export function waitingFor({ phase, round, mode }: SquatState): string[] {
  if (phase !== 'answer' && phase !== 'show') return phase === 'over' ? [] : [round.dealer]
  const owes = ({ bet, card, call }: Hand): boolean =>
    phase === 'answer' ? bet === 'undecided' : bet === 'in' && (card === undefined || (mode !== 'speak' && !call))
  const showsFirst = (a: Hand, b: Hand): number => Number(a.card !== undefined) - Number(b.card !== undefined)
  return round.hands
    .filter(owes)
    .sort(showsFirst)
    .map(({ player }) => player)
}

/** Moves chips from each of these players to the pot; a negative amount moves them back. */
function stake(state: SquatState, names: readonly string[], chips: number): SquatState {
  const players = state.players.map((one) => (names.includes(one.name) ? { ...one, chips: one.chips - chips } : one))
  return { ...state, players, pot: state.pot + chips * names.length }
}

const withRound = (state: SquatState, change: Partial<Round>): SquatState => ({
  ...state,
  round: { ...state.round, ...change }
})

const withHand = (state: SquatState, player: string, change: Partial<Hand>): SquatState =>
  withRound(state, { hands: state.round.hands.map((hand) => (hand.player === player ? { ...hand, ...change } : hand)) })

function showdown({ round, fractions }: SquatState): Result['shown'] {
  return round.hands.flatMap(({ player, card, call }) => {
    if (card === undefined) return []
    const { distance, equation } = solve(puzzleOf(round, fractions), [card])
    const best = { distance: distance.toFraction(), equation }
    return [{ player, card, scored: call ?? best, best }]
  })
}

function endRound(state: SquatState): SquatState {
  const shown = showdown(state)
  const nearest = leaders(shown, ({ scored }) => -new Fraction(scored.distance).valueOf())
  const winners = shown.length ? nearest.map(({ player }) => player) : [state.round.dealer]
  const share = Math.floor(state.pot / winners.length)
  const paid = stake(state, winners, -share)
  const resigned = stillIn(paid).filter((name) => chipsOf(paid, name) === 0)
  const players = paid.players.map((one) => ({ ...one, resigned: one.chips === 0 }))
  const results = [...state.results, { ...state.round, winners, share, carried: paid.pot, resigned, shown }]
  const seats = clockwiseFrom(
    players,
    players.findIndex(({ name }) => name === state.round.dealer)
  )
  const left = seats.filter((one) => !one.resigned)
  const settled = { ...paid, players, results, round: newRound(itemAt(left, 0).name) }
  if (left.length > 1 && state.undealt >= left.length && !state.timeCalled)
    return { ...settled, phase: 'deal', undealt: state.undealt - left.length }
  return { ...settled, phase: 'over', winners: leaders(players, ({ chips }) => chips).map(({ name }) => name) }
}

function afterBet(state: SquatState): SquatState {
  const { hands } = state.round
  if (hands.some(({ bet }) => bet === 'undecided')) return { ...state, phase: 'answer' }
  return hands.filter(({ bet }) => bet === 'in').length > 1 ? { ...state, phase: 'show' } : endRound(state)
}

const afterShow = (state: SquatState): SquatState => (waitingFor(state).length ? state : endRound(state))

function expectPhase(state: SquatState, phase: SquatState['phase']): void {
  if (state.phase === phase) return
  const who = waitingFor(state).join(', ')
  const due = {
    deal: 'Two table-cards must be dealt first.',
    die: `${who} must roll the die${state.round.throws.length ? ' again, as it equals a table-card' : ' first'}.`,
    raise: `${who} must first raise by 0, 1 or 2.`,
    answer: `${who} must first follow or pass.`,
    show: `${who} must first show${state.mode === 'speak' ? '' : ' and call'}.`,
    over: 'The game is over.'
  }
  refuse(state.phase === 'over' ? 'over' : 'out-of-order', due[state.phase])
}

function handOf(state: SquatState, player: string): Hand {
  return (
    state.round.hands.find((hand) => hand.player === player) ??
    refuse('no-player', `${quoted(player)} is not in this round.`)
  )
}

function deal(state: SquatState, cards: number[]): SquatState {
  expectPhase(state, 'deal')
  checkTableCards(cards)
  const spent = cards.find((card) => spentTableCards(state).includes(card))
  if (spent) refuse('card-spent', `The yellow ${spent} was used in an earlier round, and is out of the game.`)
  const names = stillIn(state)
  const order = clockwiseFrom(names, names.indexOf(state.round.dealer) - 1)
  const hands = order.map((player) => ({ player, bet: 'in' as const }))
  return { ...withRound(stake(state, names, 1), { table: cards, hands }), phase: 'die' }
}

function raise(state: SquatState, chips: number): SquatState {
  expectPhase(state, 'raise')
  const { dealer } = state.round
  if (![0, 1, 2].includes(chips)) refuse('raise', `A raise is 0, 1 or 2 chips, not ${chips}.`)
  if (chips > chipsOf(state, dealer))
    refuse('raise', `${dealer} holds ${counted(chipsOf(state, dealer), 'chip')}, and cannot raise by ${chips}.`)
  const hands = state.round.hands.map(({ player }): Hand => {
    if (player === dealer || !chips) return { player, bet: 'in' }
    return { player, bet: chipsOf(state, player) < chips ? 'cannot-pay' : 'undecided' }
  })
  return afterBet(withRound(stake(state, [dealer], chips), { raise: chips, hands }))
}

function answer(state: SquatState, player: string, follows: boolean): SquatState {
  // Such a player has passed already, and that may have ended the round; a record may still say so.
  const latest = state.round.hands.length ? state.round : state.results.at(-1)
  if (latest?.hands.some((hand) => hand.player === player && hand.bet === 'cannot-pay'))
    return follows ? refuse('cannot-pay', `${player} cannot pay the raise, and so passes.`) : state
  expectPhase(state, 'answer')
  if (handOf(state, player).bet !== 'undecided') refuse('answered', `${player} has already bet in this round.`)
  const paid = follows ? stake(state, [player], state.round.raise) : state
  return afterBet(withHand(paid, player, { bet: follows ? 'in' : 'passed' }))
}

function show(state: SquatState, player: string, card: number): SquatState {
  expectPhase(state, 'show')
  const hand = handOf(state, player)
  if (hand.bet !== 'in') refuse('passed', `${player} passed, and shows no card.`)
  if (hand.card !== undefined) refuse('shown', `${player} has already shown a card.`)
  checkCard(card)
  if (spentHandCards(state).includes(card))
    refuse('card-spent', `The blue ${card} has already been shown, and is out of the game.`)
  return afterShow(withHand(state, player, { card }))
}

function call(state: SquatState, player: string, text: string): SquatState {
  if (state.mode === 'speak') refuse('no-calls', 'In this game the cards speak, so nobody calls a result.')
  expectPhase(state, 'show')
  const hand = handOf(state, player)
  if (hand.card === undefined) refuse('show-first', `${player} must show a card before calling.`)
  if (hand.call) refuse('called', `${player} has already called.`)
  const called = checkCall(puzzleOf(state.round, state.fractions), hand.card, text, state.mode === 'strict')
  return afterShow(withHand(state, player, { call: called }))
}

export function stepSquat(state: SquatState, move: SquatMove): SquatState {
  switch (move.type) {
    case 'table':
      return deal(state, move.cards)
    case 'die': {
      expectPhase(state, 'die')
      checkDie(move.value)
      const thrown = withRound(state, { throws: [...state.round.throws, move.value] })
      return state.round.table.includes(move.value) ? thrown : { ...thrown, phase: 'raise' }
    }
    case 'raise':
      return raise(state, move.chips)
    case 'follow':
    case 'pass':
      return answer(state, move.player, move.type === 'follow')
    case 'show':
      return show(state, move.player, move.card)
    case 'call':
      return call(state, move.player, move.text)
    case 'time':
      return state.phase === 'over' ? refuse('over', 'The game is over.') : { ...state, timeCalled: true }
  }
}
