import { z } from 'zod'
import { DICE_GAMES } from '../games/greed/faces'
import type * as rules from '../core/game'
import { MOST_EVENTS } from '../core/record/record'
import { Box, Face, Reading } from './reading'

// These bound only the size. The rules say what is legal, in words that a player can use.
const name = z.string().max(500)
const dice = z.array(Face).max(20)
export const Seq = z.int().min(0).max(MOST_EVENTS)
export const LONGEST_NOTE = 1000

const RuleSet = z.object({
  name: z.string().max(40),
  game: z.enum(DICE_GAMES),
  combinations: z
    .array(
      z.object({
        id: z.string().max(40),
        name: z.string().max(40),
        shape: z.array(z.int().min(1).max(6)).min(1).max(6),
        faces: dice.max(6).optional(),
        points: z.number()
      })
    )
    .max(30),
  target: z.number(),
  opening: z.number(),
  openingEveryTurn: z.boolean(),
  mustRollOn: z.boolean()
})

export const Setup: z.ZodType<rules.Setup> = z.discriminatedUnion('game', [
  z.object({ game: z.enum(DICE_GAMES), players: z.array(name).max(100), rules: RuleSet, rollOff: z.boolean() }),
  z.object({
    game: z.literal('diddly-squat'),
    players: z.array(name).max(100),
    chips: z.number(),
    mode: z.enum(['call', 'speak']),
    fractions: z.boolean()
  })
])

const Move = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['roll', 'keep']), dice }),
  z.object({ type: z.enum(['stick', 'forfeit', 'time']) }),
  z.object({ type: z.enum(['join', 'leave', 'follow', 'pass']), player: name }),
  z.object({ type: z.literal('table'), cards: z.array(z.int()).max(24) }),
  z.object({ type: z.literal('die'), value: z.int() }),
  z.object({ type: z.literal('raise'), chips: z.int() }),
  z.object({ type: z.literal('show'), player: name, card: z.int() }),
  z.object({ type: z.literal('call'), player: name, text: z.string().max(500) })
])
export const Moves: z.ZodType<rules.Move[]> = z.array(Move).max(4)

export const Changes = z.array(z.object({ seq: Seq, moves: Moves })).max(MOST_EVENTS)

/** A doubt about a play. `piece` offers `values` for one of its pieces; `others` are whole other readings of it. */
export const Question = z.object({
  text: z.string().max(400),
  box: Box.optional(),
  piece: z.int().min(0).max(5).optional(),
  values: z.array(z.string().max(2)).max(24).optional(),
  others: z.array(z.object({ label: z.string().max(400), moves: Moves })).max(24)
})
export type Question = z.infer<typeof Question>

export const PhotoHash = z.string().regex(/^[0-9a-f]{64}$/)

/** What the camera saw. `boxes` has one entry for each piece of the play, or null for one it did not see. */
export const Evidence = z.object({
  photo: PhotoHash.optional(),
  reading: Reading,
  boxes: z.array(Box.nullable()).max(6)
})
export type Evidence = z.infer<typeof Evidence>

const seen = { time: z.int(), evidence: Evidence.optional(), questions: z.array(Question).max(12).optional() }

export const StoredEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), moves: Moves, ...seen }),
  z.object({
    type: z.literal('amend'),
    changes: Changes,
    note: z.string().max(LONGEST_NOTE).optional(),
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
