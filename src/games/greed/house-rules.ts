import type { NumberField, SwitchField } from '../../core/options'

export const POINT_STEP = 50
export const MOST_POINTS = 20_000

export const AMOUNT = { kind: 'number', min: 0, max: MOST_POINTS, step: POINT_STEP } as const

/**
 * Each key is a field of a rule set. Its type, its schema, its check, the form, the record's header, the flags and the
 * Rules page follow from the entry. A game stored without the field plays as if it were 0, or off.
 */
export const HOUSE_RULES = {
  opening: { ...AMOUNT, name: 'opening', label: 'Needed for a first score', subject: 'The opening score' },
  laterMinimum: {
    ...AMOUNT,
    name: 'later-turns',
    label: 'Needed on each later turn',
    subject: 'The score for a later turn'
  },
  openingEveryTurn: {
    kind: 'switch',
    name: 'every-turn',
    label: 'The first score is needed on every turn',
    superseded: true
  },
  mustRollOn: {
    kind: 'switch',
    name: 'roll-on',
    label: 'When all six score, they must be thrown again',
    words: { on: 'forced', off: 'optional' }
  },
  threeBusts: {
    ...AMOUNT,
    name: 'three-busts',
    label: 'Lost for a third bust running',
    subject: 'The cost of three busts'
  },
  piggyback: { kind: 'switch', name: 'piggyback', label: "Piggyback: take over the last player's dice" },
  doubling: { kind: 'switch', name: 'doubling', label: 'Each die beyond three of a kind doubles it' },
  nothingScores: {
    ...AMOUNT,
    name: 'no-score',
    label: 'Six dice of which none scores',
    subject: 'The value of six dice with no score'
  }
} as const satisfies Record<string, NumberField | SwitchField>

export type HouseRuleKey = keyof typeof HOUSE_RULES
export type HouseRuleValues = {
  -readonly [Key in HouseRuleKey]: (typeof HOUSE_RULES)[Key] extends NumberField ? number : boolean
}

export const HOUSE_RULE_KEYS = Object.keys(HOUSE_RULES) as HouseRuleKey[]

/** Those that a computer on an older format knows nothing of. */
export const FORMAT_3_RULES: HouseRuleKey[] = ['laterMinimum', 'threeBusts', 'piggyback', 'doubling', 'nothingScores']
