import { z } from 'zod'
import { LONGEST_NAME } from '../core/names'
import { type Action as ActionType, FORMATS, type Life, type Tournament } from '../core/tournament/model'
import type { Problem } from '../core/tournament/problems'
import { MOST_ENTRANTS } from '../core/tournament/roster'
import type { Standing } from '../core/tournament/standings'
import { Setup } from './events'

export const MOST_EVENT_FILE_BYTES = 300_000_000

export const Name = z.string().max(500)
export const Index = z.int().min(0).max(MOST_ENTRANTS)
export const Label = z.string().trim().min(1).max(LONGEST_NAME)
export const TypedScores = z.array(z.int().min(-1e7).max(1e7).nullable()).max(6)
export const Destination = z.union([Index, z.enum(['bye', 'out'])])

export const Plan = z.object({
  name: Label,
  setup: Setup,
  format: z.enum(FORMATS),
  tableSize: z.int(),
  rounds: z.int(),
  finalTable: z.boolean(),
  minutes: z.number().min(0).max(600)
})

const tableAt = { round: Index, table: Index }

export const Decision = z.discriminatedUnion('type', [
  z.object({ type: z.literal('enter'), names: z.array(Name).max(MOST_ENTRANTS) }),
  z.object({ type: z.enum(['withdraw', 'return', 'remove']), player: Name }),
  z.object({ type: z.literal('rename'), player: Name, name: Name }),
  z.object({ type: z.literal('rounds'), rounds: z.int() }),
  z.object({ type: z.literal('result'), ...tableAt, scores: TypedScores }),
  z.object({ type: z.enum(['withdraw-result', 'keep-typed', 'accept', 'note-undone-ruling']), ...tableAt }),
  z.object({ type: z.literal('tie-break'), round: Index, table: Index.optional(), player: Name }),
  z.object({ type: z.literal('let-stand'), round: Index })
])

export const Action: z.ZodType<ActionType> = z.discriminatedUnion('type', [
  ...Decision.options,
  z.object({ type: z.literal('seat') }),
  z.object({ type: z.literal('move'), player: Name, to: Destination, confirmed: z.boolean().optional() })
])

export const ServerOptions = z.object({
  /** An mqtt:// or mqtts:// address, or empty for the built-in broker. */
  broker: z.string().trim().max(300),
  thisComputerOnly: z.boolean()
})
export type ServerOptions = z.infer<typeof ServerOptions>

export interface LiveTable {
  /** Of its game in the director's store. */
  key: number
  life: Life
  scores: number[]
  /** Whose turn it is and what they have at risk, or why nobody is to play. */
  status: string
}

/** An event, past or present. */
export interface EventView {
  id: string
  tournament: Tournament
  standings: Standing[]
  problems: Problem[]
  over: boolean
  champions: string[]
  /** The store's key for each game, by its id. */
  keys: Record<string, number>
}

export interface EventListing {
  id: string
  name: string
  started: number
  players: number
  rounds: number
  ended: boolean
  champions: string[]
}

export interface Hosting {
  code: string
  /** Holds the address, the code and the director's whole key. */
  joinLink: string
  addresses: string[]
  board: string
  /** This computer's addresses, of which the board's link and the cards use the first. */
  hosts: string[]
  thisComputerOnly: boolean
  connected: boolean
}

export interface DirectorView extends EventView {
  /** The round in play, by the id of each game. */
  live: Record<string, LiveTable>
  /** The ids of the void games that have any steps. */
  voidWithPlay: string[]
  stations: { id: string; name: string; online: boolean; tooOld: boolean }[]
  /** Each table's card, in order. */
  pads: { token: string; online: boolean }[]
  calls: { id: string; game: string; key: number; seq: number; table: string; state: string; fromPad: boolean }[]
  hosting?: Hosting
  problem?: string
}

export interface TableClientView {
  name: string
  event: string
  online: boolean
  revoked: boolean
  /** Events that the director has not yet received. */
  unsent: number
  waitingForRuling: boolean
  call?: 'sending' | 'heard'
  table?: { key: number; title: string; players: string[]; over: boolean; life?: Life }
  /** Set once the event is over. */
  champions?: string[]
  /** The director has ended it, and will take nothing more. */
  ended?: boolean
}

/** What an open game shows when it is part of an event. */
export interface TournamentSeat {
  title: string
  endsAt?: number
  /** On the director's computer, a copy of a game that is played at another. */
  remote: boolean
  /** As the director last said. A director on a format older than 3 does not say. */
  life?: Life
  /** The director has typed a result, which counts in place of this game's. */
  overruled?: boolean
}
