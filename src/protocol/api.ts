import { z } from 'zod'
import type { Move } from '../core/game'
import type { Choice } from '../core/game-module'
import type { Effects, Preview } from '../core/ruling'
import type { PlayerRecord } from '../core/statistics'
import { Changes, LONGEST_NOTE, Moves, PhotoHash, Seq, Setup } from './events'
import {
  Box,
  bytes,
  Example,
  Glimpse,
  MOST_PHOTO_BYTES,
  type Picture,
  Pieces,
  type Progress,
  type Reading
} from './reading'
import { PHONE_CALLS, PHONE_WINDOW_CALLS, type PhoneReplies, type PhoneWindowApi } from './phones'
import { SAFETY_CALLS, type SafetyReplies } from './safety'
import { Settings } from './settings'
import { Label } from './tournament'
import { TOURNAMENT_CALLS, type TournamentReplies } from './tournament-calls'
import type { AppView, Download, EarlierFingerprint, GameListing, History, Lesson, Looking, Timeline } from './view'

export const MOST_GAME_FILE_BYTES = 300_000_000
export const HISTORY_PAGE = 20

/** Small frames from round the moment that the dice settled; `offset` is in milliseconds from it. */
export const Footage = z.array(z.object({ offset: z.int(), jpeg: bytes(60_000) })).max(50)
export type Footage = z.infer<typeof Footage>

export const EXPORTS = ['game', 'report', 'record', 'csv'] as const

const key = z.int()
const shown = [Example.shape.family, z.array(Example.shape.label).min(1).max(6), bytes(MOST_PHOTO_BYTES)] as const

/** Everything that the window may ask of the host. */
export const HOST_CALLS = {
  changeSettings: z.tuple([Settings.partial()]),
  fillScreen: z.tuple([z.boolean()]),

  watch: z.tuple([Pieces, z.object({ referee: z.boolean(), film: z.boolean().optional() })]),
  glimpse: z.tuple([Glimpse]),
  keepFootage: z.tuple([key, Seq, Footage]),
  readPhoto: z.tuple([bytes(MOST_PHOTO_BYTES), Pieces]),

  newGame: z.tuple([Setup, z.object({ demo: z.boolean() })]),
  openGame: z.tuple([key]),
  closeGame: z.tuple([]),
  play: z.tuple([Moves]),
  preview: z.tuple([Changes]),
  amend: z.tuple([
    Changes,
    z.object({ note: z.string().max(LONGEST_NOTE).optional(), answers: z.string().max(20).optional() })
  ]),
  giveToNextPlayer: z.tuple([]),
  dismissNotice: z.tuple([]),
  previewUndo: z.tuple([]),
  undo: z.tuple([]),
  redo: z.tuple([]),

  timeline: z.tuple([]),
  otherChoices: z.tuple([Seq]),
  lookBack: z.tuple([]),
  checkFingerprint: z.tuple([z.string().max(100)]),
  unfinishedGames: z.tuple([]),
  playerRecords: z.tuple([z.string().max(500)]),
  photo: z.tuple([PhotoHash]),
  footage: z.tuple([Seq]),
  exportGame: z.tuple([z.enum(EXPORTS), Seq.nullable()]),
  importGame: z.tuple([bytes(MOST_GAME_FILE_BYTES)]),
  history: z.tuple([z.int().min(0)]),
  deleteGame: z.tuple([key]),
  deletePhotos: z.tuple([key]),

  newSet: z.tuple([Label]),
  teach: z.tuple([key, ...shown]),
  teachStep: z.tuple([Label, ...shown, z.boolean()]),
  unteach: z.tuple([z.uuid()]),
  forgetSet: z.tuple([key]),

  ...TOURNAMENT_CALLS,
  ...PHONE_CALLS,
  ...SAFETY_CALLS
}

export interface MadePlay {
  key: number
  seq: number
  /** The time of the first glimpse that showed the last of the pieces at rest. */
  stillSince: number
}

interface Replies extends TournamentReplies, PhoneReplies, SafetyReplies {
  /** With the plays made since the last reply. Null once another window has taken over the camera. */
  glimpse: (Progress & { made: MadePlay[] }) | null
  readPhoto: { reading: Reading; preview: Uint8Array }
  preview: Preview
  previewUndo: Effects
  timeline: Timeline
  otherChoices: Choice<Move>[]
  lookBack: Looking
  checkFingerprint: 'current' | EarlierFingerprint | null
  unfinishedGames: GameListing[]
  playerRecords: PlayerRecord[]
  teachStep: Lesson
  photo: Uint8Array | null
  footage: Footage
  exportGame: Download
  importGame: number
  history: History
  newSet: number
  /** How many pieces were learnt. */
  teach: number
}

type Reply<K> = K extends keyof Replies ? Replies[K] : void
export type HostApi = {
  [K in keyof typeof HOST_CALLS]: (...input: z.output<(typeof HOST_CALLS)[K]>) => Reply<K> | Promise<Reply<K>>
}

/** The handlers of one table of calls. */
export type CallsIn<Table> = Pick<HostApi, keyof Table & keyof HostApi>

export const MENU_COMMANDS = [
  'home',
  'undo',
  'redo',
  'history',
  'tournament',
  'camera',
  'rules',
  'settings',
  'scoreboard'
] as const
export type MenuCommand = (typeof MENU_COMMANDS)[number]

const ViewOutline = z.looseObject({ settings: Settings, vision: z.string(), sets: z.array(z.unknown()) })

/** Everything that the host may tell or ask the window. */
export const WINDOW_CALLS = {
  show: z.tuple([z.custom<AppView>((view) => ViewOutline.safeParse(view).success)]),
  command: z.tuple([z.enum(MENU_COMMANDS)]),
  part: z.tuple([z.number(), Box]),
  photo: z.tuple([z.number(), z.array(Box).nullable()]),
  ...PHONE_WINDOW_CALLS
}

export interface WindowApi extends PhoneWindowApi {
  show(view: AppView): void
  command(name: MenuCommand): void
  /** Of the frame that was glimpsed at this time, or null if the window no longer has it. */
  part(time: number, region: Box): Picture | null
  photo(time: number, only: Box[] | null): Promise<Uint8Array | null>
}
