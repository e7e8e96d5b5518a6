import { z } from 'zod'
import { MOST_ROSTER_BYTES, type Sheet } from '../core/tournament/roster'
import { Seq } from './events'
import { bytes, type Reading } from './reading'
import {
  Action,
  type EventListing,
  type EventView,
  Index,
  Label,
  MOST_EVENT_FILE_BYTES,
  Plan,
  ServerOptions
} from './tournament'
import type { Download } from './view'

const id = z.string().max(64)
const addressOrLink = z.string().max(1000)

export const TOURNAMENT_CALLS = {
  createEvent: z.tuple([Plan]),
  readWorkbook: z.tuple([bytes(MOST_ROSTER_BYTES)]),
  direct: z.tuple([Action]),
  beginRound: z.tuple([]),
  assignStation: z.tuple([z.int().min(0), id, z.object({ confirmed: z.boolean() }).optional()]),
  host: z.tuple([ServerOptions]),
  stopHosting: z.tuple([]),
  chooseAddress: z.tuple([id]),
  revoke: z.tuple([id]),
  makeCards: z.tuple([Index]),
  revokeCard: z.tuple([Index]),
  callPhoto: z.tuple([id]),
  dismissCall: z.tuple([id]),
  /** With no id, the event that this computer is directing. */
  exportEvent: z.tuple([z.enum(['seating', 'standings', 'event']), id.optional()]),
  importEvent: z.tuple([bytes(MOST_EVENT_FILE_BYTES)]),
  pastEvents: z.tuple([]),
  pastEvent: z.tuple([id]),
  resumeEvent: z.tuple([id]),
  deleteEvent: z.tuple([id]),
  findDirectors: z.tuple([]),
  joinEvent: z.tuple([addressOrLink, addressOrLink, Label]),
  leaveEvent: z.tuple([]),
  callDirector: z.tuple([Seq])
}

export interface TournamentReplies {
  /** Null for a call with no photo. `problem` says why there is no reading. */
  callPhoto: { jpeg: Uint8Array; reading?: Reading; problem?: string } | null
  readWorkbook: Sheet[]
  exportEvent: Download
  /** The event's id. */
  importEvent: string
  pastEvents: EventListing[]
  pastEvent: EventView
  findDirectors: { event: string; address: string }[]
}
