import { z } from 'zod'
import { LONGEST_NAME } from '../core/names'
import { FORMATS, type Plan as PlanType, type Tournament } from '../core/tournament/model'
import { MOST_ENTRANTS } from '../core/tournament/roster'
import type { Standing } from '../core/tournament/standings'
import type { Action as ActionType } from '../core/tournament/tournament'
import { Setup } from './events'

const name = z.string().max(500)
const index = z.int().min(0).max(MOST_ENTRANTS)
export const Label = z.string().trim().min(1).max(LONGEST_NAME)

export const Plan: z.ZodType<PlanType> = z.object({
  name: Label,
  setup: Setup,
  format: z.enum(FORMATS),
  tableSize: z.int(),
  rounds: z.int(),
  finalTable: z.boolean(),
  minutes: z.number().min(0).max(600)
})

export const Action: z.ZodType<ActionType> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('enter'), names: z.array(name).max(MOST_ENTRANTS) }),
  z.object({ type: z.enum(['withdraw', 'return']), player: name }),
  z.object({ type: z.literal('seat') }),
  z.object({ type: z.literal('move'), player: name, to: z.union([index, z.enum(['bye', 'out'])]) }),
  z.object({
    type: z.literal('result'),
    round: index,
    table: index,
    scores: z.array(z.int().min(0).max(1e7).nullable()).max(6)
  })
])

export const ServerOptions = z.object({
  /** An mqtt:// or mqtts:// address, or empty for the built-in broker. */
  broker: z.string().trim().max(300),
  thisComputerOnly: z.boolean()
})
export type ServerOptions = z.infer<typeof ServerOptions>

/** The station of a table that is played on the director's own computer. */
export const HERE = 'here'

export interface LiveTable {
  /** Of its game in the director's store. */
  key: number
  scores: number[]
  /** Whose turn it is, and what they have at risk. */
  status: string
}

export interface DirectorView {
  tournament: Tournament
  standings: Standing[]
  /** By the id of the game. */
  live: Record<string, LiveTable>
  stations: { id: string; name: string; online: boolean }[]
  calls: { game: string; key: number; seq: number; table: string; state: string }[]
  hosting?: { code: string; addresses: string[]; board: string; thisComputerOnly: boolean; connected: boolean }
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
  table?: { key: number; title: string; players: string[]; over: boolean }
}

/** What an open game shows when it is part of an event. */
export interface TournamentSeat {
  title: string
  endsAt?: number
  /** On the director's computer, a copy of a game that is played at another. */
  remote: boolean
}
