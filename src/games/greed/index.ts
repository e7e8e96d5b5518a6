import type { GameModule } from '../../core/game-module'
import type { PieceSet } from '../../core/pieces'
import { points } from '../../util/words'
import { allRolls, tallyOf, turnCount, withoutArchive } from './archive'
import { call, recap } from './calling'
import { alternatives, asNextPlayers, otherChoices, withoutThrow } from './corrections'
import { describeMove } from './describe'
import type { DiceGame } from './faces'
import { FORMAT_3_RULES } from './house-rules'
import { notation } from './notation'
import { diceOptions, RULE_SET_TITLES } from './options'
import { piecesIn, withPiece } from './pieces'
import { diceReferee } from './referee'
import { review } from './review'
import { ruleBook } from './rule-book'
import { checkRules, type Combination, combinationName, RULE_SETS, ruleSet, type RuleSet, stockName } from './rule-sets'
import { startDice, stepDice } from './rules'
import { atRisk, canWin, type DiceMove, type DiceSetup, type DiceState } from './state'
import { MOST_DICE_PLAYERS } from './turn-order'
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
    ruleBook,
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
    scores: ({ players }) =>
      players.map((player) => ({ name: player.name, score: player.score, left: !canWin(player) })),
    next: ({ next }) => next,
    summary: (state) => ({ fields: { rolls: allRolls(state).map(({ dice }) => dice) }, lines: [] }),
    stake: (state) => `${points(atRisk(state))} at risk`,
    statistics: tallyOf,
    stagesDone: turnCount,
    presentPart: withoutArchive,
    review,
    notation,
    describe: describeMove,
    caller: { call, recap },
    pieces: { set, kindIn: () => 'die', shownIn: piecesIn, withPiece },
    alternatives,
    otherChoices,
    withoutThrow,
    asNextPlayers,
    typedPoints: {
      bank: (amount) => ({ type: 'bank', points: amount }),
      adjust: (player, amount) => ({ type: 'adjust', player, points: amount })
    },
    needsFormat3: {
      setup: ({ rules }) => FORMAT_3_RULES.some((key) => rules[key]),
      move: ({ type }) => ['bank', 'adjust', 'take'].includes(type)
    },
    referee: diceReferee,
    wording
  }
}

export const greed = diceGame('greed', 'Greed', 'greed')
export const farkle = diceGame('farkle', 'Farkle', 'pips')
