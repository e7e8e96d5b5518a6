import { expect, test } from 'vitest'
import { typed } from '../../../testing/games'
import { printHeader } from '../../core/record/header'
import { houseRulesOf } from '../../core/setup'
import { Setup } from '../../protocol/events'
import { greed } from '.'
import { HOUSE_RULE_KEYS } from './house-rules'
import { oddsFor } from './odds'

const standard = { ...greed.blankSetup, players: ['Ann'] }

test.each(houseRulesOf(standard))(
  'the house rule $name, as the form sets it, is stored and comes back from a header',
  (rule) => {
    const setup = rule.set(standard, rule.kind === 'switch' ? !rule.get(standard) : rule.get(standard) + 50)
    const header = printHeader(setup)
    expect(header.filter((line) => line.startsWith('house'))).toEqual([expect.stringContaining(rule.name)])
    expect(typed(header.join(' / ')).setup).toEqual(setup)
    expect(Setup.parse(setup)).toEqual(setup)
  }
)

test('every declared house rule is offered', () =>
  expect(houseRulesOf(standard)).toHaveLength(HOUSE_RULE_KEYS.length + standard.rules.combinations.length))

test('the odds follow a house rule', () => {
  const { rules } = typed('game greed / players Ann / house each-G 0').setup
  expect([oddsFor(standard.rules, 0).bust[0], oddsFor(rules, 0).bust[0]]).toEqual([
    expect.closeTo(4 / 6),
    expect.closeTo(5 / 6)
  ])
})
