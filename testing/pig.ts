// Pig, a whole game in one file: roll a die as often as you dare, and a 1 loses the turn's points.
import { z } from 'zod'
import type { GameModule, Turn } from '../src/core/game-module'
import { checkNames, PlayerNames } from '../src/core/names'
import { type Face, PIP_FACES } from '../src/core/pieces'
import { wordAlone } from '../src/core/record/values'
import { tallied } from '../src/core/tally'
import { itemAt, sum } from '../src/util/lists'
import { refuse } from '../src/util/refusal'

const PigSetup = z.object({
  game: z.literal('pig'),
  players: PlayerNames,
  target: z.int(),
  sixBusts: z.boolean().optional()
})
type PigSetup = z.infer<typeof PigSetup>

const PigMove = z.discriminatedUnion('type', [
  z.object({ type: z.literal('roll'), dice: z.array(z.enum(PIP_FACES)).length(1) }),
  z.object({ type: z.literal('hold') })
])
type PigMove = z.infer<typeof PigMove>

interface PigState extends Omit<PigSetup, 'players'> {
  players: { name: string }[]
  phase: 'playing' | 'over'
  atRisk: number
  turns: Turn[]
  thrown: Face[]
  winners: string[]
}

const playerUp = ({ players, turns }: PigState): string => itemAt(players, turns.length % players.length).name

const scoreOf = ({ turns }: PigState, name: string): number =>
  sum(turns.filter(({ player, outcome }) => player === name && outcome === 'stick').map(({ points }) => points))

function endTurn(state: PigState, outcome: Turn['outcome']): PigState {
  const player = playerUp(state)
  const ended = { ...state, atRisk: 0, turns: [...state.turns, { player, points: state.atRisk, outcome }] }
  return scoreOf(ended, player) >= state.target ? { ...ended, phase: 'over', winners: [player] } : ended
}

function step(state: PigState, move: PigMove): PigState {
  if (state.phase === 'over') refuse('over', 'The game is over.')
  if (move.type === 'hold') return state.atRisk ? endTurn(state, 'stick') : refuse('roll-first', 'Roll before holding.')
  const face = itemAt(move.dice, 0)
  const rolled = { ...state, thrown: [...state.thrown, face] }
  const bust = face === '1' || (face === '6' && state.sixBusts)
  return bust ? endTurn(rolled, 'bust') : { ...rolled, atRisk: state.atRisk + Number(face) }
}

function rollOf(text: string): PigMove {
  const face = PIP_FACES.find((one) => one === text.trim()) ?? refuse('face', 'The die shows 1 to 6.')
  return { type: 'roll', dice: [face] }
}

export const pig: GameModule<PigSetup, PigState, PigMove> = {
  name: 'pig',
  title: 'Pig',
  mostPlayers: 10,
  ruleBook: () => [['Roll as often as you dare, then hold. A 1 loses the turn. The first to the target wins.']],
  setupSchema: PigSetup,
  moveSchema: PigMove,
  blankSetup: { game: 'pig', players: [], target: 100 },
  options: () => [
    {
      kind: 'number',
      name: 'target',
      label: 'Play to',
      subject: 'The target',
      min: 1,
      max: 1000,
      get: ({ target }) => target,
      set: (setup, target) => ({ ...setup, target })
    },
    {
      kind: 'switch',
      house: true,
      name: 'six-busts',
      label: 'A 6 busts too',
      get: ({ sixBusts = false }) => sixBusts,
      set: (setup, sixBusts) => ({ ...setup, sixBusts })
    }
  ],
  start({ players, ...rules }) {
    checkNames(players)
    if (!players.length) refuse('players', 'Pig needs a player.')
    return {
      ...rules,
      players: players.map((name) => ({ name })),
      phase: 'playing',
      atRisk: 0,
      turns: [],
      thrown: [],
      winners: []
    }
  },
  step,
  scores: (state) => state.players.map(({ name }) => ({ name, score: scoreOf(state, name), left: false })),
  next: playerUp,
  summary: () => ({ fields: {}, lines: [] }),
  stake: ({ atRisk }) => `${atRisk} at risk`,
  statistics: ({ turns, thrown }) => tallied(turns, thrown),
  stagesDone: ({ turns }) => turns.length,
  notation: {
    read: { roll: rollOf, hold: wordAlone('hold') },
    print: (move) => (move.type === 'roll' ? `roll ${move.dice.join(' ')}` : move.type)
  },
  describe: (before, move) => ({
    headline: `${playerUp(before)} ${move.type === 'roll' ? `rolls ${move.dice.join(' ')}` : `holds on ${before.atRisk}`}`,
    working: []
  }),
  pieces: {
    set: 'pips',
    kindIn: () => 'die',
    shownIn: (moves) => moves.flatMap((move) => (move.type === 'roll' ? move.dice : [])),
    withPiece: (moves, _, value) => moves.map((move) => (move.type === 'roll' ? rollOf(value) : move))
  },
  wording: {}
}
