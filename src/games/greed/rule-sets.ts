import type { Face } from '../../core/pieces'
import { refuse } from '../../util/refusal'
import { listed, quoted } from '../../util/words'
import type { DiceGame } from './faces'
import { HOUSE_RULE_KEYS, HOUSE_RULES, type HouseRuleValues, MOST_POINTS, POINT_STEP } from './house-rules'

export interface Combination {
  id: string
  /** A new game is stored without it, if it follows from the id. */
  name?: string
  /** How many dice of each of several different faces: [3, 3] is two triples. */
  shape: number[]
  /** The faces that may make it, when not all can. */
  faces?: Face[]
  points: number
}

export interface RuleSet extends Partial<HouseRuleValues> {
  name: string
  game: DiceGame
  combinations: Combination[]
  target: number
  opening: number
}

export const HIGHEST_TARGET = 1_000_000

function alike(count: 1 | 3 | 4, face: Face, points: number): Combination {
  const word = { 1: 'each', 3: 'three', 4: 'four' }[count]
  return {
    id: `${word}-${face}`,
    name: `${word} ${face}${count > 1 ? 's' : ''}`,
    shape: [count],
    faces: [face],
    points
  }
}

function pattern(name: string, shape: number[], points: number): Combination {
  return { id: name.replaceAll(' ', '-'), name, shape, points }
}

const farkleBasics = (threeOnes: number): Combination[] => [
  alike(1, '1', 100),
  alike(1, '5', 50),
  alike(3, '1', threeOnes),
  ...(['2', '3', '4', '5', '6'] as const).map((face) => alike(3, face, 100 * Number(face)))
]

const farkle = { game: 'farkle', target: 10_000, openingEveryTurn: false, mustRollOn: false } as const

/** The first of each game is its default. */
export const RULE_SETS: readonly RuleSet[] = [
  {
    name: 'standard',
    game: 'greed',
    combinations: [
      alike(1, 'D', 100),
      alike(1, 'G', 50),
      alike(3, '$', 600),
      alike(3, 'G', 500),
      alike(3, 'R', 400),
      { id: 'three-E', name: 'three Es of one colour', shape: [3], faces: ['Eg', 'Eb'], points: 300 },
      alike(4, 'D', 1000),
      { id: 'greed', name: '$GREED', shape: [1, 1, 1, 1, 1, 1], points: 1000 },
      pattern('six of a kind', [6], 5000)
    ],
    target: 5000,
    opening: 500,
    openingEveryTurn: false,
    mustRollOn: true
  },
  {
    ...farkle,
    name: 'playmonster',
    combinations: [
      ...farkleBasics(300),
      pattern('four of a kind', [4], 1000),
      pattern('five of a kind', [5], 2000),
      pattern('six of a kind', [6], 3000),
      pattern('straight', [1, 1, 1, 1, 1, 1], 1500),
      pattern('three pairs', [2, 2, 2], 1500),
      pattern('four and a pair', [4, 2], 1500),
      pattern('two triples', [3, 3], 2500)
    ],
    opening: 500
  },
  { ...farkle, name: 'minimal', combinations: farkleBasics(1000), opening: 0 },
  {
    ...farkle,
    name: 'zilch',
    combinations: [
      ...farkleBasics(1000),
      pattern('straight', [1, 1, 1, 1, 1, 1], 1500),
      pattern('three pairs', [2, 2, 2], 1500),
      pattern('four and a pair', [4, 2], 1500)
    ],
    doubling: true,
    nothingScores: 500,
    opening: 300,
    laterMinimum: 300,
    threeBusts: 500
  }
]

export function ruleSet(game: DiceGame, name?: string): RuleSet {
  const sets = RULE_SETS.filter((set) => set.game === game)
  const found = sets.find((set) => name === undefined || set.name === name.toLowerCase())
  const names = listed(
    sets.map((set) => set.name),
    'disjunction'
  )
  return found ?? refuse('rules', `${game} has no rule set called ${quoted(name ?? '')}. Use ${names}.`)
}

const STOCK_COMBINATIONS = RULE_SETS.flatMap(({ combinations }) => combinations)

export const stockName = (id: string): string | undefined =>
  STOCK_COMBINATIONS.find((combination) => combination.id === id)?.name

export const combinationName = ({ id, name }: Combination): string => name ?? stockName(id) ?? id

export function checkRules(rules: RuleSet): void {
  const houseAmounts = HOUSE_RULE_KEYS.flatMap((key) => {
    const rule = HOUSE_RULES[key]
    return rule.kind === 'number' ? [{ name: rule.subject.toLowerCase(), points: Number(rules[key] ?? 0) }] : []
  })
  const values = [
    ...rules.combinations.map((one) => ({ name: combinationName(one), points: one.points })),
    ...houseAmounts
  ]
  for (const { name, points } of values) {
    if (!(points >= 0 && points <= MOST_POINTS && points % POINT_STEP === 0))
      refuse('rules', `The value of ${name} must be a multiple of ${POINT_STEP}, from 0 to 20,000.`)
  }
  if (!rules.combinations.some(({ points }) => points > 0)) refuse('rules', 'At least one combination must score.')
  if (!(Number.isInteger(rules.target) && rules.target > 0 && rules.target <= HIGHEST_TARGET))
    refuse('rules', 'The target must be a whole number from 1 to 1,000,000.')
}
