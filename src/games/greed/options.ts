import type { Option } from '../../core/options'
import { itemAt } from '../../util/lists'
import { type DiceGame, facesOf } from './faces'
import { AMOUNT, HOUSE_RULE_KEYS, HOUSE_RULES, type HouseRuleKey } from './house-rules'
import { type Combination, combinationName, HIGHEST_TARGET, RULE_SETS, ruleSet, type RuleSet } from './rule-sets'
import type { DiceSetup } from './state'

type DiceOption = Option<DiceSetup>

export const RULE_SET_TITLES: Record<string, string> = {
  playmonster: 'PlayMonster scoring',
  minimal: 'Minimal: 1s, 5s and triples',
  standard: 'Standard',
  zilch: 'Zilch'
}
const USUAL_TARGETS: Record<DiceGame, number[]> = { greed: [3000, 5000], farkle: [5000, 10_000] }

const withRules = (setup: DiceSetup, change: Partial<RuleSet>): DiceSetup => ({
  ...setup,
  rules: { ...setup.rules, ...change }
})

const ruleSetOption = (game: DiceGame): DiceOption => ({
  kind: 'choice',
  name: 'rules',
  label: 'Rule set',
  choices: RULE_SETS.filter((set) => set.game === game).map(({ name }) => ({
    value: name,
    label: RULE_SET_TITLES[name] ?? name
  })),
  get: ({ rules }) => rules.name,
  set: (setup, name) =>
    name === setup.rules.name ? setup : { ...setup, rules: { ...ruleSet(game, name), target: setup.rules.target } }
})

const targetOption = (game: DiceGame): DiceOption => ({
  kind: 'number',
  name: 'target',
  label: 'Play to',
  subject: 'The target',
  min: 1,
  max: HIGHEST_TARGET,
  usual: { label: 'Usual targets', values: USUAL_TARGETS[game] },
  get: ({ rules }) => rules.target,
  set: (setup, target) => withRules(setup, { target })
})

const rollOffOption: DiceOption = {
  kind: 'switch',
  name: 'start',
  label: 'Roll off to see who starts',
  words: { on: 'roll-off', off: 'first' },
  get: ({ rollOff }) => rollOff,
  set: (setup, rollOff) => ({ ...setup, rollOff })
}

function houseRuleOption(key: HouseRuleKey): DiceOption {
  const field = HOUSE_RULES[key]
  const set = (setup: DiceSetup, value: number | boolean): DiceSetup => withRules(setup, { [key]: value })
  return field.kind === 'number'
    ? { ...field, house: true, set, get: ({ rules }) => Number(rules[key] ?? 0) }
    : { ...field, house: true, set, get: ({ rules }) => Boolean(rules[key]) }
}

function exampleOf({ shape, faces }: Combination, game: DiceGame): string[] {
  const all = faces ?? facesOf(game)
  // A pip die's 1 has combinations of its own, so it makes a poor example.
  const first = shape.length < all.length && !faces ? 1 : 0
  return shape.flatMap((count, at) => Array<string>(count).fill(itemAt(all, (first + at) % all.length)))
}

const combinationOption = (combination: Combination, game: DiceGame): DiceOption => ({
  ...AMOUNT,
  example: exampleOf(combination, game),
  house: true,
  name: combination.id,
  label: combinationName(combination),
  subject: `The value of ${combinationName(combination)}`,
  get: ({ rules }) => rules.combinations.find(({ id }) => id === combination.id)?.points ?? 0,
  set: (setup: DiceSetup, points: number) =>
    withRules(setup, {
      combinations: setup.rules.combinations.map((one) => (one.id === combination.id ? { ...one, points } : one))
    })
})

export const diceOptions = ({ game, rules }: DiceSetup): DiceOption[] => [
  ruleSetOption(game),
  targetOption(game),
  rollOffOption,
  ...HOUSE_RULE_KEYS.map(houseRuleOption),
  ...rules.combinations.map((combination) => combinationOption(combination, game))
]
