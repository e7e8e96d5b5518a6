import { z } from 'zod'
import type { Setup } from '../core/game'
import type { GameEvent } from '../core/log'
import type { Life, Scores } from '../core/tournament/model'
import { Changes, GameId, Moves, Seq } from './events'
import { Name, TypedScores } from './tournament'

export const ITEMS_A_REQUEST = 40
export const MOST_PAD_PHOTO_BYTES = 600_000
export const MOST_PAD_REQUEST_BYTES = 1_000_000

const PadEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), moves: Moves }),
  z.object({ type: z.literal('amend'), changes: Changes }),
  z.object({ type: z.enum(['undo', 'redo']) })
])

const item = { id: z.string().regex(/^[0-9a-f]{24}$/), game: GameId }

/** One thing that a pad has to tell the director. Any of them can be sent twice. */
export const PadItem = z.discriminatedUnion('type', [
  z.object({ type: z.literal('event'), ...item, seq: Seq, event: PadEvent }),
  /** With no scores, it takes back those that were sent. */
  z.object({ type: z.literal('slip'), ...item, scores: TypedScores.optional() }),
  z.object({ type: z.literal('confirm'), ...item, scores: TypedScores, keeper: Name, by: Name }),
  z.object({
    type: z.literal('call'),
    ...item,
    photo: z
      .base64()
      .max((MOST_PAD_PHOTO_BYTES * 4) / 3)
      .optional()
  })
])
export type PadItem = z.infer<typeof PadItem>

export const PadItems = z.array(PadItem).max(ITEMS_A_REQUEST)

export interface PadGame {
  id: string
  title: string
  /** As the director now spells them, in the order of the set-up's. */
  players: string[]
  setup: Setup
  /** `by` marks the director's rulings. */
  events: (GameEvent & { by?: 'director' })[]
  life: Life
  /** By the director's clock. */
  endsAt?: number
  slip?: Scores
  /** The director's result, which counts in place of the table's. */
  typed?: Scores
  called: boolean
}

export interface PadView {
  /** A view replaces one of another run, or one with a lower count. */
  run: string
  count: number
  /** The director's clock. */
  now: number
  event: string
  table: number
  game?: PadGame
  /** Why this table has no game on its pad, or has lost the one that it had. */
  note?: string
  /** Who sits here in the round that is about to start. */
  next?: { title: string; players: string[] }
  /** Set once the event is over. */
  champions?: string[]
}

export interface PadAnswer {
  /** How many of the items were taken. */
  taken: number
  /** Why the one after those was not. */
  refusal?: string
  view: PadView
}
