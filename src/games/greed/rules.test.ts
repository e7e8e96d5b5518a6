import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDiceSetup, typed } from '../../../testing/games'
import { playOut } from '../../../testing/play'
import { summarise } from '../../core/game'
import { sum } from '../../util/lists'
import { advise } from './coach'
import type { DiceState } from './state'

const greed = (lines: string) => typed(`game greed / players Ann, Ben, Cy / ${lines}`).state as DiceState
const BUST = 'roll $ $ R R Eg Eb'
const SIX_HUNDRED = 'roll $ $ $ R R Eg / stick'

test.each([
  ['a bust loses the turn', 'roll $ $ $ R R Eg / keep $$$ / roll R R Eb', { next: 'Ben', scores: { Ann: 0 } }],
  ['sticking counts dice that were not kept', 'roll $$$DGR / keep D / roll $$$GR / stick', { scores: { Ann: 750 } }],
  [
    'dice of different rolls never combine',
    'house opening 0 / roll GG$$RR / keep GG / roll G$$R / stick',
    { scores: { Ann: 150 } }
  ],
  [
    'on the board there is no minimum',
    `${SIX_HUNDRED} / ${BUST} / ${BUST} / roll G$$RRE / stick`,
    { scores: { Ann: 650 } }
  ],
  ['the others get one more turn', `target 600 / ${SIX_HUNDRED} / ${BUST}`, { over: false, next: 'Cy' }],
  [
    'a later total can win',
    `target 600 / ${SIX_HUNDRED} / roll $$$DRR / stick / ${BUST}`,
    { over: true, winners: ['Ben'] }
  ],
  ['a tie is shared', `target 600 / ${SIX_HUNDRED} / ${BUST} / ${SIX_HUNDRED}`, { winners: ['Ann', 'Cy'] }],
  [
    'those tied in the roll-off go again',
    `start roll-off / ${BUST} / roll D$$RRE / roll GG$$RR / ${BUST} / roll G$$RRE`,
    { next: 'Cy', rolls: [] }
  ],
  ['leaving in mid-turn passes the dice', 'roll $$$RRE / leave Ann', { next: 'Ben', scores: { Ann: 0 } }],
  [
    'the score of someone who leaves after their last turn stands',
    `target 600 / ${SIX_HUNDRED} / leave Ann / ${BUST} / ${BUST}`,
    { winners: ['Ann'] }
  ],
  [
    'someone who leaves sooner cannot win',
    `target 600 / adjust Cy +900 / ${SIX_HUNDRED} / leave Cy / ${BUST}`,
    { winners: ['Ann'] }
  ],
  ['at time the turns are evened out', `${SIX_HUNDRED} / time / ${BUST} / ${BUST}`, { over: true, winners: ['Ann'] }]
])('%s', (_, lines, summary) => expect(summarise(greed(lines))).toMatchObject(summary))

test.each([
  ['roll DG$$RR / stick', /line 4: A first score needs 500/],
  [`house every-turn / ${SIX_HUNDRED} / ${BUST} / ${BUST} / roll D$$RRE / stick`, /Every turn needs 500/],
  ['roll $$$GGG / stick', /must throw all six again/],
  ['roll $$$GRR / keep $$$G / roll DG / stick', /must throw all six again/],
  ['roll DG$$RR / keep D R', /Every kept die must score, and R does not/],
  ['roll DG$$RR / keep D D', /Only dice of the last roll/],
  ['roll DG$$RR / roll DG$$RR', /must keep a scoring die or stick/],
  ['roll DG$$RR / keep D / roll DG$$RR', /must throw 5 dice, not 6/],
  ['join ann', /Two players are called/],
  [`target 600 / ${SIX_HUNDRED} / ${BUST} / ${BUST} / ${BUST}`, /The game is over/]
])('%s is refused', (lines, message) => expect(() => greed(lines)).toThrow(message))

test('in Farkle a player may stick when all six have scored', () => {
  expect(summarise(typed('game farkle / players Ann / roll 123456 / stick').state).scores).toEqual({ Ann: 1500 })
})

test('the coach keeps few dice early, and sticks on a good turn', () => {
  expect(advise(greed('roll DG$$RR'))).toMatchObject({ stick: false, keep: ['D'], diceToThrow: 5 })
  expect(advise(greed('roll $$$DRR'))).toMatchObject({ stick: true })
  expect(advise(greed('roll $$$GGG'))).toMatchObject({ stick: false, diceToThrow: 6 })
})

test('a score is always the sum of the turns that were banked, the penalties and the adjustments', () => {
  fc.assert(
    fc.property(anyDiceSetup, fc.nat(), (setup, seed) => {
      const { state, moves } = playOut(setup, seed)
      const { players, turns } = state as DiceState
      const adjusted = (name) =>
        sum(moves.map((move) => (move.type === 'adjust' && move.player === name ? move.points : 0)))
      const gain = ({ outcome, points, penalty = 0 }) => (outcome === 'stick' ? points : -penalty)
      for (const { name, score } of players)
        expect(score).toBe(adjusted(name) + sum(turns.filter((turn) => turn.player === name).map(gain)))
    })
  )
})
