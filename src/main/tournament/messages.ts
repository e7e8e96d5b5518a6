import { z } from 'zod'
import { MOST_EVENTS } from '../../core/log'
import { LIVES } from '../../core/tournament/model'
import { MOST_ENTRANTS } from '../../core/tournament/roster'
import { Changes, GameId, LONGEST_NOTE, Seq, Setup, StoredEvent } from '../../protocol/events'
import { bytes } from '../../protocol/reading'
import { Label, Name } from '../../protocol/tournament'

export const MOST_MESSAGE_BYTES = 2_000_000
export const MOST_CALL_PHOTO_BYTES = 1_500_000
export const EVENTS_A_MESSAGE = 25
export const MOST_CALLS_HEARD = 100
export const MOST_RULINGS = 20
export const MOST_GAMES_ORDERED = 200
export const BROKER_PORT = 7179
export const BOARD_PORT = 7178

/** Every party is named by its public key, in hex. docs/tournament-formats.md lists the topics. */
export const topics = {
  hello: (director: string): string => `croupier/${director}/hello`,
  up: (director: string, table: string): string => `croupier/${director}/up/${table}`,
  down: (director: string, table: string): string => `croupier/${director}/down/${table}`
}

export function parseTopic(topic: string): { director: string; kind: string; table?: string } | undefined {
  const [, director, kind = 'hello', table] =
    /^croupier\/([0-9a-f]{64})\/(?:hello|(up|down)\/([0-9a-f]{64}))$/.exec(topic) ?? []
  return director ? { director, kind, table } : undefined
}

export const Ruling = z.object({
  id: z.string().max(20),
  game: GameId,
  changes: Changes,
  note: z.string().max(LONGEST_NOTE)
})
export type Ruling = z.infer<typeof Ruling>

export const FromTable = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), code: z.string().max(20), name: Label, format: z.int().optional() }),
  z.object({ type: z.literal('present'), format: z.int().optional(), holding: GameId.optional() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('events'), game: GameId, from: Seq, events: z.array(StoredEvent).max(EVENTS_A_MESSAGE) }),
  z.object({
    type: z.literal('call'),
    id: z.uuid(),
    game: GameId,
    seq: Seq,
    photo: bytes(MOST_CALL_PHOTO_BYTES).optional()
  }),
  z.object({ type: z.literal('cannot-apply'), ruling: Ruling.shape.id, reason: z.string().max(1000) })
])
export type FromTable = z.infer<typeof FromTable>

export const Assignment = z.object({
  id: GameId,
  started: z.int(),
  setup: Setup,
  title: z.string().max(100),
  msLeft: z.number().optional(),
  /** Of a game that was begun at another computer. */
  events: z.array(StoredEvent).max(MOST_EVENTS).optional()
})

export const Seat = z.object({ life: z.enum(LIVES), overruled: z.boolean() })

/** The whole of what a table needs to know, so that any one of these replaces all before it. */
export const Orders = z.object({
  type: z.literal('orders'),
  format: z.int().optional(),
  version: z.number(),
  event: Label,
  assignment: Assignment.optional(),
  /** How many events of each of this table's games the director holds. */
  received: z.record(GameId, z.int()),
  /** These three are from format 3. `champions` is there once the event is over. */
  seats: z.record(GameId, Seat).optional(),
  champions: z.array(Name).max(MOST_ENTRANTS).optional(),
  ended: z.boolean().optional(),
  callsHeard: z.array(z.uuid()).max(MOST_CALLS_HEARD),
  callOpen: z.boolean(),
  rulings: z.array(Ruling).max(MOST_RULINGS)
})
export type Orders = z.infer<typeof Orders>

const RefusalReason = z.enum(['code', 'too-fast', 'full', 'revoked'])
export type RefusalReason = z.infer<typeof RefusalReason>

export const FromDirector = z.discriminatedUnion('type', [
  Orders,
  z.object({ type: z.literal('refused'), reason: RefusalReason })
])
export type FromDirector = z.infer<typeof FromDirector>
