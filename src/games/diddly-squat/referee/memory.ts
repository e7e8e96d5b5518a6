import type { Recorded } from '../../../core/reconcile'
import type { Scorebook } from '../../../core/referee'
import type { DieTrack } from '../../../core/tracks'
import type { TrackOf } from '../../../protocol/tracks'
import type { PieceId } from '../../../protocol/view'
import type { SquatMove, SquatState } from '../rules'

export type Book = Scorebook<SquatState, SquatMove>
export type CardTrack = TrackOf<'card'>
export type ChipTrack = TrackOf<'chip'>

/** One time that a hand was at the pot. */
export interface Visit {
  player: string
  began: number
  ended: number
}

export interface SquatMemory {
  viewBegan?: number
  picture: { width: number; height: number }
  time: number
  /** When a hand was last in view. */
  lastHand: number
  /** Since then a die has lain in view that the camera cannot follow. */
  restlessSince?: number
  dice: DieTrack[]
  cards: CardTrack[]
  /** Only those in the pot. */
  chips: ChipTrack[]
  /** When each card was first seen lying free of any hand. No other card is ever read, shown or stored. */
  laid: Record<number, number>
  visits: Visit[]
  /** The round that the times below belong to, counted from 0. */
  round: number
  /** When that round's cards were dealt, and its die came to rest, if they have. */
  dealtAt?: number
  rolledAt?: number
  /** When its die was likely rolled, if play has gone on without one being seen. */
  unseenRollAt?: number
  /** A die that came to rest by this time is no roll, and a yellow card laid by then is no deal. */
  settledUntil: number
  /** When the players pressed Undo or Redo, if they have entered nothing since. */
  steppedAt?: number
  /** The plays that later evidence may still change. */
  recorded: Recorded<SquatMove>[]
  /** Which piece of which play each track is. */
  pieces: Record<number, PieceId>
  /** The notice that the players have waved away. */
  dismissed?: string
  lastNotice?: string
}

export const BLANK_MEMORY: SquatMemory = {
  picture: { width: 1, height: 1 },
  time: 0,
  lastHand: 0,
  dice: [],
  cards: [],
  chips: [],
  laid: {},
  visits: [],
  round: 0,
  settledUntil: -1,
  recorded: [],
  pieces: {}
}
