import { z } from 'zod'
import { type Box, bytes, type Reading } from './reading'
import type { Settings } from './settings'
import type { GameView } from './view'

export const PHONE_ROLES = ['camera', 'remote'] as const
export type PhoneRole = (typeof PHONE_ROLES)[number]

/** As `settings.camera`, it chooses whichever phone has opened the camera's code. */
export const PHONE_CAMERA = { id: 'phone', label: 'A phone' }

/** What the window may ask of the host about phones. */
export const PHONE_CALLS = {
  turnPhonesOn: z.tuple([]),
  turnPhonesOff: z.tuple([]),
  revokePhoneCode: z.tuple([z.enum(PHONE_ROLES)]),
  choosePhoneAddress: z.tuple([z.ipv4()]),
  /** From now on the phone's frames come to this window. */
  takePhoneFrames: z.tuple([])
}
export type PhoneReplies = Record<never, never>

export const FRAME_SIDE = 1280
export const MOST_FRAME_BYTES = 1_500_000

export const PHONE_WINDOW_CALLS = { phoneFrame: z.tuple([bytes(MOST_FRAME_BYTES).nullable()]) }
export interface PhoneWindowApi {
  /** Takes a JPEG, if there is one. Answers with the milliseconds wanted between frames, or null for no frames. */
  phoneFrame(jpeg: Uint8Array | null): Promise<number | null>
}

/** A page names itself at random, since several may share an address. */
export const PageId = z.string().regex(/^\w{1,32}$/)

/** The query that comes with each frame, or with no frame while none is wanted or to be had. */
export const CameraReport = z.object({
  page: PageId,
  seq: z.coerce.number().int().min(0),
  state: z.enum(['live', 'hidden', 'muted', 'no-camera']),
  /** How often the phone has been turned. */
  turns: z.coerce.number().int().min(0),
  /** Present when it means to take over from any other phone. */
  claim: z.literal('yes').optional()
})
export type CameraReport = z.infer<typeof CameraReport>
export type PhoneCameraState = CameraReport['state'] | 'turned' | 'silent'

/** What the camera's page shows: the play area, less any secrets, and what is read there. */
export interface CameraDisplay {
  framing: Pick<Settings, 'area' | 'mirrored' | 'upsideDown'>
  only?: Box[]
  reading?: Reading
}

export interface CameraReply extends CameraDisplay {
  everyMs: number | null
}

export const REMOTE_CALLS = ['play', 'preview', 'amend', 'giveToNextPlayer', 'dismissNotice', 'undo', 'redo'] as const
export type RemoteCall = (typeof REMOTE_CALLS)[number]

/** `game` and `step` are the game's key and its count of events, as the remote showed them. */
export const RemoteRequest = z.object({
  page: PageId,
  game: z.int(),
  step: z.int().min(0),
  input: z.array(z.unknown()).max(2)
})
export type RemoteRequest = z.infer<typeof RemoteRequest>

/** All that a remote is told. */
export interface RemoteView {
  coach: boolean
  game?: GameView
}

export interface ConnectedPhone {
  device: string
  address: string
}

/** How far the last phone that tried has got. */
export type Reached = 'nothing' | 'connection' | 'old-code' | 'page'

export interface PhonesView {
  thisComputerOnly: boolean
  /** The one in the codes. */
  address: string
  adapters: { name: string; address: string; virtual: boolean }[]
  codes: Record<PhoneRole, { link: string; reached: Reached }>
  camera?: ConnectedPhone & { state: PhoneCameraState }
  remotes: ConnectedPhone[]
}

export interface PhonesInView {
  /** Present while phones are turned on. */
  phones?: PhonesView
  /** Why they could not be turned on again after a restart. */
  phonesProblem?: string
}
