import type { DiceGame } from '../../../games/greed/faces'
import { ruleSet } from '../../../games/greed/rule-sets'
import { otherDice } from '../../../games/greed/wording'
import type { DiceSetup, DiceState } from '../../../games/greed/state'
import { DEFAULT_SETTINGS } from '../../../protocol/settings'
import type { GameScreens } from '../screens'
import CameraOptions from './CameraOptions.svelte'
import DiceControls from './DiceControls.svelte'
import DiceTurn from './DiceTurn.svelte'
import Overlay from './Overlay.svelte'
import PlayersButton from './PlayersButton.svelte'
import ScoreSheet from './ScoreSheet.svelte'
import { verdict } from './verdict'
import { gesture, lastWord } from './words'

type DiceScreens = GameScreens<DiceSetup, DiceState>

const { strip } = DEFAULT_SETTINGS

const diceScreens = (game: DiceGame, pitch: string, faces: string[]): DiceScreens => ({
  pitch,
  boxPieces: faces.map((face) => ['die', face]),
  usualSetup: (occasion) => ({ game, players: [], rules: ruleSet(game), rollOff: occasion === 'single game' }),
  forVideo: (setup) => ({ ...setup, rollOff: false }),
  CameraOptions,
  Turn: DiceTurn,
  endsOnLastTurn: false,
  Controls: DiceControls,
  Scores: ScoreSheet,
  FooterButtons: PlayersButton,
  gesture,
  lastWord,
  Overlay,
  zones: [{ setting: 'strip', label: 'Keep strip', colour: '#f2c14e' }],
  zoneHint: 'Kept dice can go in the keep strip.',
  mat: [
    ['Throw here', [0, 0, 1, strip[1]]],
    ['Keep strip: dice you keep. Push all six here to end the turn.', strip]
  ],
  verdict,
  otherDice: ({ game }) => otherDice(game)
})

export const greed: DiceScreens = {
  ...diceScreens('greed', 'Six letter dice. Stick, or risk it all.', ['$', 'G', 'R', 'Eg', 'Eb', 'D']),
  demo: {
    game: 'greed',
    players: ['Player 1', 'Player 2'],
    rules: { ...ruleSet('greed'), target: 1000 },
    rollOff: false
  }
}
export const farkle = diceScreens('farkle', 'The same nerve, with any six dice.', ['1', '5', '3', '3', '3'])
