import { z } from 'zod'
import type * as Model from '../core/tournament/model'
import { MOST_ENTRANTS } from '../core/tournament/roster'
import { GameId } from './events'
import { Decision, Destination, Index, Name, Plan } from './tournament'

const names = z.array(Name).max(MOST_ENTRANTS)
const station = z.string().max(64)
const item = z.string().max(40)
const time = z.int()
const tableAt = { round: Index, table: Index }
/** Wider than what can be typed: a game's own scores may fall below nothing. */
export const PlayedScores = z.array(z.number().nullable()).max(6)

export const Entry: z.ZodType<Model.Entry> = z.discriminatedUnion('type', [
  ...Decision.options,
  z.object({
    type: z.literal('seating'),
    round: Index,
    deciding: z.boolean(),
    tables: z.array(z.array(Name).max(6)).max(MOST_ENTRANTS),
    byes: names,
    qualified: names.optional(),
    drawn: names.optional()
  }),
  z.object({ type: z.literal('unseat'), round: Index }),
  z.object({ type: z.literal('begin'), round: Index, time }),
  z.object({ type: z.literal('move'), round: Index, player: Name, to: Destination }),
  z.object({ type: z.literal('assign'), ...tableAt, station }),
  z.object({
    type: z.literal('game'),
    ...tableAt,
    game: GameId,
    copyOf: GameId.optional(),
    carriedOn: z.int().optional()
  }),
  z.object({
    type: z.literal('outcome'),
    game: GameId,
    outcome: z.object({
      scores: PlayedScores.optional(),
      asking: z.boolean().optional(),
      rulingsUndone: z.int().optional()
    })
  }),
  z.object({ type: z.literal('slip'), game: GameId, scores: PlayedScores.optional(), item }),
  z.object({ type: z.literal('confirm'), game: GameId, scores: PlayedScores, by: Name, keeper: Name, item }),
  z.object({ type: z.literal('end'), time })
])

const EarlierTable = z.object({
  players: z.array(Name).max(6),
  game: GameId.optional(),
  station: station.optional(),
  result: z.object({ scores: PlayedScores, typed: z.boolean() }).optional()
})

export const EarlierTournament: z.ZodType<Model.EarlierTournament> = Plan.extend({
  players: z.array(z.object({ name: Name, withdrawn: z.boolean() })).max(MOST_ENTRANTS),
  played: z
    .array(
      z.object({
        deciding: z.boolean(),
        tables: z.array(EarlierTable).max(MOST_ENTRANTS),
        byes: names,
        began: time.optional()
      })
    )
    .max(MOST_ENTRANTS)
})

export const Opening: z.ZodType<Model.Opening> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('create'), plan: Plan, time }),
  z.object({ type: z.literal('carry-over'), tournament: EarlierTournament, time })
])
