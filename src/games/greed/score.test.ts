import { describe, expect, test } from 'vitest'
import type { Face } from '../../core/pieces'
import { range } from '../../util/lists'
import { facesOf } from './faces'
import { parseKeep, parseRoll } from './notation'
import { oddsFor } from './odds'
import { ruleSet } from './rule-sets'
import { asKeep, scoreRoll } from './score'

const [greed, playmonster, minimal] = [ruleSet('greed'), ruleSet('farkle'), ruleSet('farkle', 'minimal')]

// Each oracle is written from the table of values alone, with no search.
type Oracle = (count: (face: string) => number, shape: string) => number
const threes = (count: number, triple: number, single = 0) => Math.floor(count / 3) * triple + (count % 3) * single
const greedOracle: Oracle = (count, shape) =>
  shape === '6'
    ? 5000
    : shape === '111111'
      ? 1000
      : [0, 100, 200, 300, 1000, 1100][count('D')]! +
        threes(count('G'), 500, 50) +
        threes(count('$'), 600) +
        threes(count('R'), 400) +
        threes(count('Eg'), 300) +
        threes(count('Eb'), 300)
const basics = (count: (face: string) => number, ones: number, face: number) =>
  threes(count(String(face)), face === 1 ? ones : face * 100, { 1: 100, 5: 50 }[face])
const minimalOracle: Oracle = (count) => range(6).reduce((total, index) => total + basics(count, 1000, index + 1), 0)
const playmonsterOracle: Oracle = (count, shape) =>
  ({ 111111: 1500, 222: 1500, 24: 1500, 33: 2500 })[shape] ??
  range(6).reduce(
    (total, index) =>
      total + ({ 4: 1000, 5: 2000, 6: 3000 }[count(String(index + 1))] ?? basics(count, 300, index + 1)),
    0
  )

describe.each([
  ['Greed', greed, greedOracle, 1440, 410.72, 357.87],
  ['playmonster', playmonster, playmonsterOracle, 1080, 542.06, 510.2],
  ['minimal', minimal, minimalOracle, 1440, 446.57, 446.57]
])('%s', (_, rules, oracle, sixDiceBusts, mean, openingMean) => {
  const busts = [4, 16, 60, 204, 600, sixDiceBusts]

  test('every possible roll has its value, and the known number bust', () => {
    const counted = range(6).map((index) => {
      const rolls = range(6 ** (index + 1)).map((code) =>
        range(index + 1).map((place) => facesOf(rules.game)[Math.floor(code / 6 ** place) % 6]!)
      )
      const values = rolls.map((dice) => scoreRoll(rules, dice))
      const wrong = rolls.filter((dice, at) => {
        const count = (face: string) => dice.filter((one) => one === face).length
        const shape = facesOf(rules.game).map(count).filter(Boolean).sort().join('')
        return values[at]!.points !== oracle(count, shape)
      })
      expect(wrong).toEqual([])
      return values.filter(({ bust }) => bust).length
    })
    expect(counted).toEqual(busts)
  })

  test('the odds match the figures worked out separately', () => {
    expect(oddsFor(rules, 0).worth(6, 0)).toBeCloseTo(mean, 2)
    expect(oddsFor(rules, rules.opening).worth(6, 0)).toBeCloseTo(openingMean, 2)
    expect(oddsFor(rules, 0).bust.map((chance, index) => Math.round(chance * 6 ** (index + 1)))).toEqual(busts)
  })
})

test('a fourth $ scores nothing, and cannot be kept', () => {
  expect(scoreRoll(greed, parseRoll(greed, '$$$$GR')).scoring).toEqual(['$', '$', '$', 'G'])
  expect(asKeep(greed, ['$', '$', '$', '$'])).toBeUndefined()
})

test.each([
  ['ddg$rr', 'D D G $ R R'],
  [' s,\tG ; eg EB', '$ G Eg Eb'],
  ['EG', 'Eg'],
  ['deg', 'D Eb G'],
  ['Ｄ＄', 'D $']
])('%j is read as %s', (text, faces) => expect(parseRoll(greed, text).join(' ')).toBe(faces))

test.each([
  ['E E E', /colour of an E/],
  ['$greed', /colour of an E/],
  ['G X', /"X" is not a face/],
  ['1', /"1" is not a face/],
  ['', /No dice/],
  ['ddddddd', /7 dice/]
])('%j is refused', (text, message) => expect(() => parseRoll(greed, text)).toThrow(message))

test('bare Es that are kept take their colour from the roll', () => {
  expect(parseKeep(greed, 'eee', ['Eg', 'Eg', 'Eb', 'Eg'] as Face[])).toEqual(['Eg', 'Eg', 'Eg'])
})
