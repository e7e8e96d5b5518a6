import { z } from 'zod'
import { CARD_COLOURS, FACES, PIECE_FAMILIES, PIECE_SETS } from '../core/pieces'

export const Pieces = z.enum(PIECE_SETS)
export type Pieces = z.infer<typeof Pieces>

export const MOST_PIECES = 200
export const MOST_PHOTO_BYTES = 100_000_000

export const bytes = (most: number): z.ZodType<Uint8Array> =>
  z.custom<Uint8Array>((value) => value instanceof Uint8Array && value.length <= most, `at most ${most} bytes`)

export const Face = z.enum(FACES)

/** x, y, width and height. */
export const Box = z.tuple([z.number(), z.number(), z.number(), z.number()])
export type Box = z.infer<typeof Box>

const piece = {
  box: Box,
  confidence: z.number().min(0).max(1),
  sure: z.boolean(),
  /** Why it is not sure: what it shows, its being cocked or hidden, the picture's edge, or whether it is there at all. */
  doubt: z.enum(['mark', 'unclear', 'cut-off', 'presence']).optional()
}

export const DieReading = z.object({
  face: Face,
  ...piece,
  likely: z.array(Face).max(6),
  /** It shows pips where the game has letters, or letters where it has pips. */
  foreign: z.boolean().optional(),
  /** Live only: it came to rest by itself, clear of any hand. */
  tumbled: z.boolean().optional(),
  /** Live only: when it got there, if the camera saw that. */
  arrived: z.number().optional()
})
export type DieReading = z.infer<typeof DieReading>

export const CardReading = z.object({
  number: z.int(),
  colour: z.enum(CARD_COLOURS),
  ...piece,
  likely: z.array(z.int()).max(24)
})
export type CardReading = z.infer<typeof CardReading>

export const ChipReading = z.object({ count: z.int(), ...piece })
export type ChipReading = z.infer<typeof ChipReading>

export const ADVICE = ['dark', 'glare', 'small', 'low-angle'] as const

export const Reading = z.object({
  width: z.int(),
  height: z.int(),
  ms: z.number(),
  sure: z.boolean(),
  dice: z.array(DieReading).max(MOST_PIECES),
  cards: z.array(CardReading).max(MOST_PIECES),
  chips: z.array(ChipReading).max(MOST_PIECES),
  advice: z.array(z.enum(ADVICE)).max(ADVICE.length),
  /** Photos only: its writing reads backwards. */
  mirrored: z.boolean().optional()
})
export type Reading = z.infer<typeof Reading>

/** The longer side of a glimpse, and of the picture that it is made from. */
export const GLIMPSE_SIDE = 320
export const LARGEST_SIDE = 1920
/** How often a glimpse is taken, and how often while the table is idle. */
export const GLIMPSE_MS = 50
export const IDLE_GLIMPSE_MS = 200

const size = (most: number) => ({ width: z.int().min(1).max(most), height: z.int().min(1).max(most) })
const filled = ({ width, height, data }: Picture): boolean => data.length === width * height * 4
const UNFILLED = 'the pixels do not fill the frame'

/** RGBA pixels. */
export interface Picture {
  width: number
  height: number
  data: Uint8Array
}
export const Picture = z.object({ ...size(LARGEST_SIDE), data: bytes(LARGEST_SIDE ** 2 * 4) }).refine(filled, UNFILLED)

/** A small copy of a frame, by which motion and hands are followed. Times are in milliseconds. */
export const Glimpse = z
  .object({
    time: z.number(),
    ...size(GLIMPSE_SIDE),
    data: bytes(GLIMPSE_SIDE ** 2 * 4),
    picture: z.object(size(LARGEST_SIDE))
  })
  .refine(filled, UNFILLED)
export type Glimpse = z.infer<typeof Glimpse>

export const Progress = z.object({
  moving: z.boolean(),
  /** Nothing has happened for a while, so fewer glimpses will do. */
  idle: z.boolean(),
  /** A die is coming to rest, so the next frame may well bring a score. */
  landing: z.boolean().optional()
})
export type Progress = z.infer<typeof Progress>

export const JpegFrame = bytes(8_000_000)

export const PATCH_SIDE = 112

/** A piece of the user's own set. Its picture is kept, not its features, so that it outlives the model. */
export const Example = z.object({
  family: z.enum(PIECE_FAMILIES),
  /** A face, or a card such as "blue 12". */
  label: z.string().max(20),
  guided: z.boolean(),
  patch: bytes(PATCH_SIDE * PATCH_SIDE * 4)
})
export type Example = z.infer<typeof Example>
