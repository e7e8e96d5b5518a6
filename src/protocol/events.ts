import { z } from 'zod'
import { ALL_GAMES, type Move as GameMove, type Setup as GameSetup } from '../core/game'
import { MOST_EVENTS } from '../core/log'
import { Phrase } from '../core/phrase'
import { Box, Reading } from './reading'

export const Seq = z.int().min(0).max(MOST_EVENTS)
export const LONGEST_NOTE = 1000

export const Setup: z.ZodType<GameSetup> = z.union(ALL_GAMES.map(({ setupSchema }) => setupSchema))

export const MOST_MOVES = 32
const Move = z.union([...new Set(ALL_GAMES.map(({ moveSchema }) => moveSchema))])
export const Moves: z.ZodType<GameMove[]> = z.array(Move).max(MOST_MOVES)

export const Changes = z.array(z.object({ seq: Seq, moves: Moves })).max(MOST_EVENTS)

export const LONGEST_SENTENCE = 400
/** Format 1 stored English. It is still read and shown, and never written. */
const English = z.string().max(LONGEST_SENTENCE).optional()

/** Another reading of a play. With no phrase, it is labelled by what its moves do. */
export const Answer = z.object({ phrase: Phrase.optional(), label: English, moves: Moves })
export type Answer = z.infer<typeof Answer>

/** A doubt about a play. `piece` offers `values` for one of its pieces; `others` are whole other readings of it. */
export const Question = z
  .object({
    phrase: Phrase.optional(),
    text: English,
    box: Box.optional(),
    piece: z.int().min(0).max(5).optional(),
    values: z.array(z.string().max(2)).max(24).optional(),
    others: z.array(Answer).max(24)
  })
  .refine(({ phrase, text }) => phrase !== undefined || text !== undefined, 'a question must ask something')
export type Question = z.infer<typeof Question>

export const PhotoHash = z.string().regex(/^[0-9a-f]{64}$/)

/** What the camera saw. `boxes` has one entry for each piece of the play, or null for one it did not see. */
export const Evidence = z.object({
  photo: PhotoHash.optional(),
  reading: Reading,
  boxes: z.array(Box.nullable()).max(6),
  /** Milliseconds into the video file that it was seen in. */
  filmTime: z.int().optional()
})
export type Evidence = z.infer<typeof Evidence>

const seen = { time: z.int(), evidence: Evidence.optional(), questions: z.array(Question).max(12).optional() }

export const StoredEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), moves: Moves, ...seen }),
  z.object({
    type: z.literal('amend'),
    changes: Changes,
    note: z.string().max(LONGEST_NOTE).optional(),
    by: z.literal('director').optional(),
    /** The questions that this answers. */
    settles: z.array(z.string().max(20)).max(1000).optional(),
    ...seen
  }),
  z.object({ type: z.enum(['undo', 'redo']), time: z.int() })
])
export type StoredEvent = z.infer<typeof StoredEvent>

export const GameId = z.uuid()

export const GameRecord = z.object({
  id: GameId,
  started: z.int(),
  setup: Setup,
  events: z.array(StoredEvent).max(MOST_EVENTS)
})
export type GameRecord = z.infer<typeof GameRecord>
