import fc from 'fast-check'
import { facesOf } from '../src/rules/dice/faces'
import { diceToThrow, whyNoStick } from '../src/rules/dice/game'
import { RULE_SETS } from '../src/rules/dice/rule-sets'
import { legalKeeps } from '../src/rules/dice/score'
import { type Move, type Setup, start, type State, step } from '../src/rules/game'
import { range, without } from '../src/rules/lists'
import { nameKey, tidyName } from '../src/rules/names'
import { parseRecord } from '../src/rules/record/record'
import { CARD_NUMBERS } from '../src/rules/squat/cards'
import { chipsOf, puzzleOf, spentHandCards, spentTableCards, waitingFor } from '../src/rules/squat/game'
import { solutions } from '../src/rules/squat/solve'

/** A typed record on one line, with " / " between its lines. */
export const typed = (lines: string) => parseRecord(lines.replaceAll(' / ', '\n'))

export function seeded(seed: number) {
  let state = seed >>> 0 || 1
  const below = (limit: number) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit)
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)]! }
}
type Random = ReturnType<typeof seeded>

export function legalMove(state: State, { below, pick }: Random): Move {
  if (state.game !== 'diddly-squat') {
    const seated = state.players.filter(({ left }) => !left)
    if (!below(60) && seated.length > 1) return { type: 'leave', player: pick(seated).name }
    if (!below(60) && !state.lastTurns && state.players.length < 20) return { type: 'join', player: `Late, "${state.players.length}"` }
    if (!below(80) && state.phase !== 'roll-off') return { type: pick(['forfeit', 'time'] as const) }
    if (state.phase !== 'choose') return { type: 'roll', dice: range(diceToThrow(state)).map(() => pick(facesOf(state.game))) }
    return !whyNoStick(state) && below(2) ? { type: 'stick' } : { type: 'keep', dice: pick(legalKeeps(state.rules, state.roll)).dice }
  }
  const player = pick(waitingFor(state))
  if (state.phase === 'deal') {
    const deck = without(CARD_NUMBERS, spentTableCards(state))
    const first = pick(deck)
    return { type: 'table', cards: [first, pick(without(deck, [first]))] }
  }
  if (state.phase === 'die') return { type: 'die', value: 1 + below(6) }
  if (state.phase === 'raise') return { type: 'raise', chips: Math.min(below(3), chipsOf(state, player)) }
  if (state.phase === 'answer') return { type: pick(['follow', 'follow', 'pass'] as const), player }
  const { card } = state.round.hands.find((hand) => hand.player === player)!
  if (!card) return { type: 'show', player, card: pick(without(CARD_NUMBERS, spentHandCards(state))) }
  const { distance, equation } = pick(solutions(puzzleOf(state.round, state.fractions), [card]).slice(0, 3))
  return { type: 'call', player, text: below(2) ? equation : distance.toFraction() }
}

export function playOut(setup: Setup, seed: number, most = 150) {
  const [random, moves] = [seeded(seed), [] as Move[]]
  let state = start(setup)
  while (state.phase !== 'over' && moves.length < most) {
    moves.push(legalMove(state, random))
    state = step(state, moves.at(-1)!)
  }
  return { setup, moves, state }
}

const awkwardName = fc.constantFrom('Ann', 'Ann 2', 'Ann Lee', 'Smith, J', '"Q"', '#1', 'A # b', '=1+1', '美咲', 'Zoë', "O'Hara", '__proto__', '12', 'a;b', '“Di”', 'x” y')
const anyName = fc.oneof(awkwardName, fc.string({ minLength: 1, maxLength: 8, unit: 'grapheme' }).map(tidyName)).filter((name) => name !== '' && name === tidyName(name))
const players = fc.uniqueArray(anyName, { minLength: 2, maxLength: 9, selector: nameKey })

export const anyDiceSetup = fc
  .record({ stock: fc.constantFrom(...RULE_SETS), players, rollOff: fc.boolean(), target: fc.integer({ min: 1, max: 3000 }), house: fc.boolean(), flip: fc.boolean() })
  .map(({ stock, players, rollOff, target, house, flip }): Setup => {
    const combinations = stock.combinations.map((one, index) => (index === 3 ? { ...one, points: flip ? 0 : 950 } : one))
    const houseRules = house && { combinations, opening: 300, openingEveryTurn: flip, mustRollOn: !stock.mustRollOn }
    return { game: stock.game, players, rollOff, rules: { ...stock, target, ...houseRules } }
  })

export const anySquatSetup = fc.record({
  game: fc.constant('diddly-squat' as const),
  players,
  chips: fc.integer({ min: 9, max: 60 }),
  mode: fc.constantFrom('call' as const, 'speak' as const),
  fractions: fc.boolean()
})

export const anyGame = fc.tuple(fc.oneof(anyDiceSetup, anySquatSetup), fc.nat()).map(([setup, seed]) => playOut(setup, seed))
