import type { SquatSetup, SquatState } from '../../../games/diddly-squat/rules'
import { DEFAULT_SETTINGS } from '../../../protocol/settings'
import type { GameScreens } from '../screens'
import CameraOptions from './CameraOptions.svelte'
import GiveCard from './GiveCard.svelte'
import Ledger from './Ledger.svelte'
import Overlay from './Overlay.svelte'
import SeatHandles from './SeatHandles.svelte'
import SetupNote from './SetupNote.svelte'
import SquatControls from './SquatControls.svelte'
import SquatTable from './SquatTable.svelte'
import { verdict } from './verdict'

// Real cards need the whole sheet, so the mat holds only the middle of the table.
const [[, , cardsWidth], [, , potWidth]] = [DEFAULT_SETTINGS.middle, DEFAULT_SETTINGS.pot]
const cardsShare = cardsWidth / (cardsWidth + potWidth)

const BETTING = 'To raise or follow, lay chips flat in the pot. Whoever pays nothing and shows no card has passed.'
const GESTURES: Record<SquatState['phase'], string> = {
  deal: 'Lay the two yellow cards face up in the middle. There is nothing to press.',
  die: 'Roll the die beside the yellow cards.',
  raise: BETTING,
  answer: BETTING,
  show: 'Lay your blue card face up at your own seat, and take your hand away.',
  over: ''
}

export const diddlySquat: GameScreens<SquatSetup, SquatState> = {
  pitch: 'Cards, a die and chips. Nothing wins.',
  boxPieces: [
    ['yellow', '3'],
    ['yellow', '30'],
    ['die', '4'],
    ['blue', '12']
  ],
  usualSetup: () => ({ game: 'diddly-squat', players: [], chips: 60, mode: 'call', fractions: false }),
  forVideo: (setup) => ({ ...setup, mode: 'speak' }),
  SetupNote,
  CameraOptions,
  Turn: SquatTable,
  endsOnLastTurn: true,
  Controls: SquatControls,
  Scores: Ledger,
  PieceCorrections: GiveCard,
  gesture: ({ phase }) => GESTURES[phase],
  Overlay,
  zones: [
    { setting: 'middle', label: 'Yellow cards and die', colour: '#f2c14e' },
    { setting: 'pot', label: 'Pot', colour: '#ff9188' }
  ],
  SeatHandles,
  zoneHint:
    'In play, only the two marked zones and the cards laid down are shown or stored. Drag each name to where that player shows a card.',
  mat: [
    ['Yellow cards and the die', [0, 0, cardsShare, 1]],
    ['Pot', [cardsShare, 0, 1 - cardsShare, 1]]
  ],
  verdict
}
