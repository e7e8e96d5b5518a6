import { DIE_DOUBTS } from '../../core/die-doubts'
import { phrasesOf, type Wording } from '../../core/phrase'
import { type Face, faceName, faceNames } from '../../core/pieces'
import { diceCount } from '../../util/words'
import { stickWords } from './faces'
import { type DiceState, whyNoStick } from './state'

const noStick = (state: DiceState): string => whyNoStick(state)?.message ?? ''

export const otherDice = (game: DiceState['game']): string =>
  game === 'greed' ? 'These look like ordinary dice. Play Farkle?' : 'These look like letter dice. Play Greed?'

const mustScore = (idle: Face[]): string =>
  `Every kept die must score, and ${faceNames(idle)} ${idle.length > 1 ? 'do' : 'does'} not.`

const mustThrow = (player: string, due: number, count: number): string =>
  `${player} must throw ${diceCount(due)}, not ${count}.`

const SENTENCES = {
  ...DIE_DOUBTS,
  'whose-throw': () => 'All six dice scored. Whose throw is this?',
  'taken-over': (_: object, { next }) => `Did ${next} throw on, or were the dice taken over?`,
  'which-thrown': () => 'Which dice were thrown?',
  'which-kept': () => 'Which dice were kept?',
  'die-missing': () => 'One die is missing. Throw it again alone, or tap its face.',
  'was-it-thrown': () => 'Was that a throw?',
  'throw-before': () => 'Was there another throw before this one?',
  'missed-throw': () => 'The camera seems to have missed a throw. Is this right?',
  'missed-end-of-turn': (_: object, state) =>
    `Six dice were thrown, and ${state.next} could not ${stickWords(state.game).verb}. Did the camera miss a bust?`,
  'stick-or-missed': (_: object, { next, game }) =>
    `Did ${next} ${stickWords(game).verb}, or did the camera miss a bust?`,
  'other-dice': (_: object, { game }) => otherDice(game),
  'hard-to-read': () => 'These dice are hard to read, so check the score. Teach it your set, or enter throws by hand.',
  'same-roll': () => 'One die was thrown again or fell over. Is it part of the same roll?',

  'score-it': () => 'Score it as a throw',
  'no-throw': () => 'That was no throw',
  'was-cocked': () => 'Yes, it was cocked',
  'first-roll-stands': () => 'No, the first roll stands',

  restless: () => 'The picture is too unsteady to score these dice. Steady the light or camera, or enter them by hand.',
  'held-up': () => 'That throw is not scored yet, as a die may be hidden. Move hands and cups clear.',
  'not-scored': () => 'That looked like a throw, but it does not fit this turn, so nothing was scored.',
  snatched: () => 'A throw was picked up before it could be read, so it was not scored. Check the score.',
  'put-down': () => 'Those dice looked put down, so nothing was scored.',
  'cannot-stick': (_: object, state) => noStick(state),
  'no-such-keep': ({ size }: { size: number }, { roll }) =>
    `Every kept die must score, so ${diceCount(size)} cannot be kept from ${faceNames(roll)}. Throw the others too.`,
  'kept-some-idle': ({ idle }: { idle: Face[] }) =>
    `${mustScore(idle)} Throw ${faceNames(idle)} too, as part of this roll.`,
  'kept-only-idle': ({ idle, scoring }: { idle: Face[]; scoring: Face[] }) =>
    `${mustScore(idle)} Put ${faceNames(scoring)} in the keep strip, and throw the others.`,
  'threw-too-few': ({ due, count }: { due: number; count: number }, { next }) =>
    `${mustThrow(next, due, count)} Throw the other ${diceCount(due - count)} to complete the roll.`,
  'threw-too-many': ({ due, count }: { due: number; count: number }, { next }) =>
    `${mustThrow(next, due, count)} Put the kept dice back, and throw again.`,
  'kept-none': ({ scoring }: { scoring: Face[] }) =>
    `At least one scoring die of the last roll must be kept, and kept dice stay kept. Put ${faceNames(scoring)} back in the keep strip and throw the others, or throw all six for the next turn.`,
  'dice-unseen': ({ seen }: { seen: number }) =>
    `Only ${diceCount(seen)} of the six can be seen. Bring the kept dice into view, and throw any stray die again.`,
  'turned-over': ({ face }: { face: Face }) => `A die has turned over. It still counts as ${faceName(face)}.`,
  'all-scored': ({ player }: { player: string }, { game }) =>
    `All six dice have scored. ${player} may throw on, or tap to ${stickWords(game).verb}.`
} satisfies Wording<DiceState>

export const wording: Wording<DiceState> = SENTENCES
export const phrase = phrasesOf<typeof SENTENCES>()
