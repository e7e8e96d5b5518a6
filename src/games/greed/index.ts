import type { GameModule } from '../../core/game-module'
import type { PieceSet } from '../../core/pieces'
import { points } from '../../util/words'
import { alternatives, asNextPlayers } from './corrections'
import { describeMove } from './describe'
import type { DiceGame } from './faces'
import { notation } from './notation'
import { diceOptions, RULE_SET_TITLES } from './options'
import { piecesIn, withPiece } from './pieces'
import { diceReferee } from './referee'
import { RULE_BOOK } from './rule-book'
import { checkRules, type Combination, combinationName, RULE_SETS, ruleSet, type RuleSet, stockName } from './rule-sets'
import { atRisk, type DiceMove, type DiceSetup, type DiceState, MOST_DICE_PLAYERS, startDice, stepDice } from './rules'
import { moveSchema, setupSchema } from './schema'
import { wording } from './wording'

type DiceModule = GameModule<DiceSetup, DiceState, DiceMove>

function withEachCombination(setup: DiceSetup, change: (combination: Combination) => Combination): DiceSetup {
  return { ...setup, rules: { ...setup.rules, combinations: setup.rules.combinations.map(change) } }
}

const labels = {
  strip: (setup: DiceSetup): DiceSetup =>
    withEachCombination(setup, ({ name, ...rest }) => (name === stockName(rest.id) ? rest : { ...rest, name })),
  add: (setup: DiceSetup): DiceSetup => withEachCombination(setup, (one) => ({ ...one, name: combinationName(one) }))
}

/** Greed and Farkle differ only in their dice and their rule sets. */
function diceGame(name: DiceGame, title: string, set: PieceSet): DiceModule {
  const setupWith = (rules: RuleSet): DiceSetup => ({ game: name, players: [], rules, rollOff: false })
  return {
    name,
    title,
    mostPlayers: MOST_DICE_PLAYERS,
    ruleBook: RULE_BOOK[name],
    setupSchema: setupSchema(name),
    moveSchema,
    blankSetup: setupWith(ruleSet(name)),
    ruleSets: RULE_SETS.filter(({ game }) => game === name).map((rules) => ({
      name: rules.name,
      title: RULE_SET_TITLES[rules.name] ?? rules.name,
      setup: setupWith(rules)
    })),
    options: diceOptions,
    checkOptions: ({ rules }) => checkRules(rules),
    labels,
    start: (setup) => startDice(labels.add(setup)),
    step: stepDice,
    scores: ({ players }) => players,
    next: ({ next }) => next,
    summary: ({ rolls }) => ({ fields: { rolls: rolls.map(({ dice }) => dice) }, lines: [] }),
    stake: (state) => `${points(atRisk(state))} at risk`,
    statistics: ({ turns, rolls }) => ({ turns, thrown: rolls.flatMap(({ dice }) => dice) }),
    stagesDone: ({ turns }) => turns.length,
    notation,
    describe: describeMove,
    pieces: { set, kindIn: () => 'die', shownIn: piecesIn, withPiece },
    alternatives,
    asNextPlayers,
    referee: diceReferee,
    wording
  }
}

export const greed = diceGame('greed', 'Greed', 'greed')
export const farkle = diceGame('farkle', 'Farkle', 'pips')
