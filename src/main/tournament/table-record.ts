import { z } from 'zod'
import { Membership } from './joining'
import { Seat } from './messages'

/** What a table keeps of its event, so that it knows where it stands after a restart, in touch or not. */
export const TableClientRecord = Membership.extend({
  games: z.record(
    z.string(),
    z.object({ key: z.int(), title: z.string(), endsAt: z.number().optional(), seat: Seat.optional() })
  ),
  current: z.string().optional(),
  call: z.object({ id: z.string(), game: z.string(), seq: z.int() }).optional(),
  revoked: z.boolean().optional(),
  /** Kept, so that play out of the director's reach stays within what the director takes. */
  directorFormat: z.int().optional(),
  /** Of the last orders that changed this record, so that older ones sent again change nothing. */
  version: z.number().optional(),
  champions: z.array(z.string()).optional(),
  ended: z.boolean().optional()
})
export type TableClientRecord = z.infer<typeof TableClientRecord>
