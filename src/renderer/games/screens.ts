import type { Component } from 'svelte'
import type { Setup, State } from '../../core/game'
import type { PieceKind } from '../../core/pieces'
import type { Box } from '../../protocol/reading'
import type { Settings, ZoneName } from '../../protocol/settings'
import type { GameView, Mark } from '../../protocol/view'
import type { Picking } from '../lib/corrections.svelte'

/** `position` is the game's state: in a component, Svelte has taken the name `state`. */
export interface InPlay<GameState> {
  game: GameView
  position: GameState
}

/** What the pieces in a photo come to. */
export interface Verdict {
  /** A figure or a word to show large. */
  value?: { text: string; bust: boolean }
  heading?: string
  /** For each mark, whether it scores. */
  scoring: boolean[]
  lines: string[]
}

/** All that the shared screens know of how a game looks. */
export interface GameScreens<GameSetup = Setup, GameState = State> {
  /** For its box on the home screen. */
  pitch: string
  boxPieces: [PieceKind, string][]
  /** The game in the demo's recording, if it is this one. */
  demo?: GameSetup

  /** What the form starts from. */
  usualSetup(occasion: 'single game' | 'tournament'): GameSetup
  /** These rules, less whatever a video of play cannot show. */
  forVideo(setup: GameSetup): GameSetup
  /** Under the options, what they come to for these players. */
  SetupNote?: Component<{ setup: GameSetup }>
  CameraOptions: Component

  Turn: Component<InPlay<GameState>>
  /** Whether the turn's panel stays at the end, in place of the chart of scores. */
  endsOnLastTurn: boolean
  /** On a player's own phone, `me` is that player. */
  Controls: Component<InPlay<GameState> & { me?: string }>
  Scores: Component<{ position: GameState }>
  FooterButtons?: Component<InPlay<GameState>>
  /** Under the choice of what a piece shows, other ways to put it right. */
  PieceCorrections?: Component<{ game: GameView; picking: Picking }>
  /** For a first game with the camera: what to do at the table now. */
  gesture(position: GameState): string
  /** How the game ended, if that would otherwise go unseen. */
  lastWord?(position: GameState): string | undefined

  /** Drawn over the live picture. */
  Overlay: Component<{ position: GameState; zones: Settings }>
  /** What the camera set-up lets people drag. */
  zones: { setting: ZoneName; label: string; colour: string }[]
  SeatHandles?: Component<{ players: string[] }>
  zoneHint: string
  /** The printed mat, in fractions of the sheet. */
  mat: [label: string, zone: Box][]

  verdict(marks: Mark[], setup: GameSetup): Verdict
  /** What to say when the dice in view are another game's. */
  otherDice?(setup: GameSetup): string
}
