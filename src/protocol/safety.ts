import { z } from 'zod'
import { bytes } from './reading'

export interface Backup {
  name: string
  time: number
  bytes: number
  /** It was made before the data file moved to a new format. */
  beforeUpdate: boolean
}

/** One file of an archive. A game file with its photos is the largest. */
export const MOST_ARCHIVED_FILE_BYTES = 300_000_000

/** At about eight a second while anything moves. */
export const MOST_REPORT_FRAMES = 200

/** What only the window knows about the camera. */
export const CameraFacts = z.object({
  browser: z.string().max(400),
  /** The size of the play area, and how the frames of it have come. */
  width: z.number(),
  height: z.number(),
  framesASecond: z.number(),
  longestGapMs: z.number(),
  mode: z.record(z.string().max(40), z.union([z.string().max(200), z.number(), z.boolean()]))
})
export type CameraFacts = z.infer<typeof CameraFacts>

/** Each with its time by the window's clock, and by the calendar. */
export const RecentFrames = z
  .array(z.object({ time: z.number(), date: z.number(), afterBreak: z.boolean(), jpeg: bytes(2_000_000) }))
  .max(MOST_REPORT_FRAMES)
export type RecentFrames = z.infer<typeof RecentFrames>

/** What the window may ask of the host about backups, moving house and problem reports. */
export const SAFETY_CALLS = {
  dismissDamage: z.tuple([]),
  yourData: z.tuple([]),
  backUp: z.tuple([]),
  restoreBackup: z.tuple([z.string().max(100)]),
  /** True begins the archive afresh. */
  exportPart: z.tuple([z.boolean()]),
  importFile: z.tuple([bytes(MOST_ARCHIVED_FILE_BYTES)]),
  problemReport: z.tuple([CameraFacts, RecentFrames]),
  notices: z.tuple([])
}

export interface YourData {
  version: string
  folder: string
  bytes: number
  backups: Backup[]
}

export type Imported = { kind: 'game'; key: number } | { kind: 'event' | 'settings' }

export interface SafetyReplies {
  yourData: YourData
  /** A sentence that says what came back. */
  restoreBackup: string
  exportPart: { bytes: Uint8Array; done: boolean; games: number; stored: number }
  importFile: Imported
  problemReport: { name: string; bytes: Uint8Array }
  notices: string
}

export interface SafetyInView {
  damage?: { notes: readonly string[]; backup?: Backup }
}
