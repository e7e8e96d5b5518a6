import { expect, test } from 'vitest'
import { typed } from '../../../testing/games'
import { summarise } from '../../core/game'
import { printRecord } from '../../core/record/record'
import { advise, adviseOnOffer } from './coach'
import { longRun, oddsFor } from './odds'
import { ruleSet } from './rule-sets'
import { scoreRoll } from './score'

const farkle = (lines: string) => typed(`game farkle / players Mary Jo, Ben / ${lines}`)
const BUST = 'roll 223346'
const PIGGYBACK = 'house piggyback / adjust Ben +100 / roll 666234 / stick'

test.each([
  ['111234', 1000],
  ['111123', 2000],
  ['222223', 800],
  ['111111', 8000],
  ['123456', 1500],
  ['223344', 1500],
  ['222233', 1500],
  ['111155', 2100],
  ['223346', 500],
  ['22334', 0]
])('in Zilch %s scores %i', (dice, points) =>
  expect(scoreRoll(ruleSet('farkle', 'zilch'), [...dice]).points).toBe(points)
)

test('the odds of Zilch match the published figures', () => {
  const rules = ruleSet('farkle', 'zilch')
  expect(oddsFor(rules, 300).worth(6, 0)).toBeCloseTo(623.017, 3)
  expect(oddsFor(rules, 300).bust[5]).toBe(0)
  expect(longRun(rules).pointsPerTurn).toBeCloseTo(620.855, 3)
})

test.each([
  ['a typed bank', 'bank 1,050', { scores: { 'Mary Jo': 1050 }, next: 'Ben', rolls: [] }],
  ['a typed bank replaces the rolls so far', 'roll 666234 / keep 666 / bank 500', { scores: { 'Mary Jo': 500 } }],
  ['a typed bank starts the last round', 'target 500 / bank 500 / bank 0', { winners: ['Mary Jo'] }],
  ['an adjustment ends no turn', 'roll 666234 / adjust mary jo −100 / stick', { scores: { 'Mary Jo': 500 } }],
  ['an adjustment puts a player on the board', 'adjust Mary Jo+50 / bank 50', { scores: { 'Mary Jo': 100 } }],
  ['an adjustment starts no last round', 'target 500 / adjust Ben 900 / bank 0 / bank 0 / bank 0', { over: false }],
  ['an adjustment after the end', 'target 500 / bank 500 / bank 0 / adjust Ben +600', { winners: ['Ben'] }],
  [
    'a third bust running costs, and the count starts again',
    `house three-busts 1000 / ${Array(8).fill(BUST).join(' / ')} / bank 0`,
    { scores: { 'Mary Jo': -1000, Ben: -1000 } }
  ],
  [
    'a bank breaks the run',
    `house three-busts 1000 / ${Array(4).fill(BUST).join(' / ')} / bank 500 / bank 0 / bank 0`,
    { scores: { 'Mary Jo': 500, Ben: -1000 } }
  ],
  [
    'both keep what is taken over',
    `${PIGGYBACK} / Take Over / roll 123 / stick`,
    { scores: { 'Mary Jo': 600, Ben: 800 } }
  ],
  ['a bust loses only the new turn', `${PIGGYBACK} / take over / roll 234`, { scores: { 'Mary Jo': 600, Ben: 100 } }],
  [
    '500 to get on the board, then 350',
    'house later-turns 350 / bank 500 / bank 0 / bank 350',
    { scores: { 'Mary Jo': 850 } }
  ],
  [
    'six dice with no score all count',
    'rules zilch / roll 223346 / keep 223346 / roll 123346 / stick',
    { scores: { 'Mary Jo': 600 } }
  ]
])('%s', (_, lines, summary) => {
  const { setup, moves, state } = farkle(lines)
  expect(summarise(state)).toMatchObject(summary)
  expect(typed(printRecord(setup, moves))).toEqual({ setup, moves, state })
})

test.each([
  ['bank 450', /line 3: A first score needs 500/],
  ['house later-turns 350 / bank 500 / bank 0 / bank 300', /Every turn needs 350/],
  ['rules zilch / roll 152346 / keep 1 / roll 52346 / stick', /Every turn needs 300/],
  ['bank -50', /whole number/],
  ['bank 1000001', /1,000,000/],
  ['start roll-off / bank 500', /roll-off/],
  ['adjust Cy +5', /names none of the players/],
  ['roll 666234 / stick / take over', /needs the house rule/],
  ['house piggyback / roll 666234 / stick / take over', /must be on the board/],
  ['house piggyback / adjust Ben +100 / roll 123456 / stick / take over', /left dice unscored/],
  ['house piggyback / adjust Ben +100 / bank 600 / take over', /left dice unscored/],
  [`${PIGGYBACK} / roll 123346 / take over`, /before the turn's first roll/],
  [`${PIGGYBACK} / take over / stick`, /must throw 3 dice before banking/]
])('%s is refused', (lines, message) => expect(() => farkle(lines)).toThrow(message))

test('the coach follows the rules in play', () => {
  const turn = 'roll 123346 / keep 1 / roll 55236'
  const afterTwoBusts = (rules: string) => farkle(`${rules} / ${Array(4).fill(BUST).join(' / ')} / ${turn}`).state
  expect(advise(afterTwoBusts('rules minimal')).stick).toBe(false)
  expect(advise(afterTwoBusts('rules minimal / house three-busts 1000')).stick).toBe(true)
  const { takingOver, afresh } = adviseOnOffer(farkle(PIGGYBACK.replace('666234', '666123')).state)
  expect(takingOver).toBeLessThan(afresh)
  expect(adviseOnOffer(farkle(PIGGYBACK.replace('666234', '666623')).state).takingOver).toBeGreaterThan(afresh)
})
