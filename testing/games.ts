import fc from 'fast-check'
import type { Setup } from '../src/core/game'
import { nameKey, tidyName } from '../src/core/names'
import { parseRecord } from '../src/core/record/record'
import { RULE_SETS } from '../src/games/greed/rule-sets'
import { playOut } from './play'

/** A typed record on one line, with " / " between its lines. */
export const typed = (lines: string) => parseRecord(lines.replaceAll(' / ', '\n'))

const awkwardName = fc.constantFrom(
  'Ann',
  'Ann 2',
  'Ann Lee',
  'Smith, J',
  '"Q"',
  '#1',
  'A # b',
  '=1+1',
  '美咲',
  'Zoë',
  "O'Hara",
  '__proto__',
  '12',
  'a;b',
  '“Di”',
  'x” y'
)
const anyName = fc
  .oneof(awkwardName, fc.string({ minLength: 1, maxLength: 8, unit: 'grapheme' }).map(tidyName))
  .filter((name) => name !== '' && name === tidyName(name))
const players = fc.uniqueArray(anyName, { minLength: 2, maxLength: 9, selector: nameKey })

export const anyDiceSetup = fc
  .record({
    stock: fc.constantFrom(...RULE_SETS),
    players,
    rollOff: fc.boolean(),
    target: fc.integer({ min: 1, max: 3000 }),
    house: fc.boolean(),
    flip: fc.boolean()
  })
  .map(({ stock, players, rollOff, target, house, flip }): Setup => {
    const combinations = stock.combinations.map((one, index) =>
      index === 3 ? { ...one, points: flip ? 0 : 950 } : one
    )
    const houseRules = house && {
      combinations,
      opening: 300,
      openingEveryTurn: flip,
      mustRollOn: !stock.mustRollOn,
      piggyback: true,
      threeBusts: 250
    }
    return { game: stock.game, players, rollOff, rules: { ...stock, target, ...houseRules } }
  })

export const anySquatSetup = fc.record({
  game: fc.constant('diddly-squat' as const),
  players,
  chips: fc.integer({ min: 9, max: 60 }),
  mode: fc.constantFrom('call' as const, 'strict' as const, 'speak' as const),
  fractions: fc.boolean()
})

export const anyGame = fc
  .tuple(fc.oneof(anyDiceSetup, anySquatSetup), fc.nat())
  .map(([setup, seed]) => playOut(setup, seed))
