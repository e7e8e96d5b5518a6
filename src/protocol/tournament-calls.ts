import { z } from 'zod'
import { Seq } from './events'
import { Action, Label, Plan, ServerOptions } from './tournament'
import type { Download } from './view'

const station = z.string().max(64)

export const TOURNAMENT_CALLS = {
  createEvent: z.tuple([Plan]),
  direct: z.tuple([Action]),
  beginRound: z.tuple([]),
  assignStation: z.tuple([z.int().min(0), station]),
  host: z.tuple([ServerOptions]),
  stopHosting: z.tuple([]),
  revoke: z.tuple([station]),
  exportEvent: z.tuple([z.enum(['seating', 'standings'])]),
  findDirectors: z.tuple([]),
  joinEvent: z.tuple([z.string().max(300), z.string().max(40), Label]),
  leaveEvent: z.tuple([]),
  callDirector: z.tuple([Seq])
}

export interface TournamentReplies {
  exportEvent: Download
  findDirectors: { event: string; address: string }[]
}
