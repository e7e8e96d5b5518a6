import type { GameModule } from '../../core/game-module'
import { PIP_FACES } from '../../core/pieces'
import { tallied } from '../../core/tally'
import { itemAt } from '../../util/lists'
import { counted } from '../../util/words'
import { call, recap } from './calling'
import { askAgain, otherChoices } from './corrections'
import { describeMove } from './describe'
import { notation } from './notation'
import { SQUAT_OPTIONS } from './options'
import { kindIn, piecesIn, withPiece } from './pieces'
import { squatReferee } from './referee'
import { review } from './review'
import { ruleBook } from './rule-book'
import {
  MOST_SQUAT_PLAYERS,
  type SquatMove,
  type SquatSetup,
  type SquatState,
  startSquat,
  stepSquat,
  waitingFor
} from './rules'
import { moveSchema, setupSchema } from './schema'
import { wording } from './wording'

export const diddlySquat: GameModule<SquatSetup, SquatState, SquatMove> = {
  name: 'diddly-squat',
  title: 'Diddly-Squat',
  mostPlayers: MOST_SQUAT_PLAYERS,
  ruleBook,
  setupSchema,
  moveSchema,
  blankSetup: { game: 'diddly-squat', players: [], chips: 0, mode: 'speak', fractions: false },
  options: () => SQUAT_OPTIONS,
  start: startSquat,
  step: stepSquat,
  // A player who resigns has still finished, with no chips.
  scores: ({ players }) => players.map(({ name, chips }) => ({ name, score: chips, left: false })),
  next: (state) => waitingFor(state)[0],
  summary: ({ pot }) => ({ fields: { pot }, lines: pot ? [`${counted(pot, 'chip')} in the pot`] : [] }),
  stake: ({ pot }) => `${pot} in the pot`,
  statistics: ({ results, round }) =>
    tallied(
      [],
      [...results, round].flatMap(({ throws }) => throws.map((value) => itemAt(PIP_FACES, value - 1)))
    ),
  review,
  stagesDone: ({ results }) => results.length,
  notation,
  describe: describeMove,
  pieces: { set: 'diddly-squat', kindIn, shownIn: piecesIn, withPiece },
  caller: { call, recap },
  askAgain,
  otherChoices,
  isOwnMove: (move) => 'player' in move,
  needsFormat3: { setup: ({ mode }) => mode === 'strict', move: () => false },
  referee: squatReferee,
  wording
}
