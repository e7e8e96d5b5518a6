import { z } from 'zod'
import {
  Box,
  bytes,
  Example,
  JpegFrame,
  JpegFrames,
  Glimpse,
  MOST_PHOTO_BYTES,
  Pieces,
  Reading,
  Sighting,
  Stillness
} from '../../protocol/reading'

const photo = bytes(MOST_PHOTO_BYTES)

export const VISION_CALLS = {
  glimpse: z.tuple([Glimpse]),
  readAhead: z.tuple([JpegFrame, Pieces]),
  sight: z.tuple([z.number(), JpegFrames, Pieces]),
  lookAfresh: z.tuple([]),
  readPhoto: z.tuple([photo, Pieces]),
  findPatches: z.tuple([photo, z.enum(['die', 'card']), Box.nullable()]),
  learn: z.tuple([z.array(Example).max(500)])
}

export const VISION_REPLIES = {
  glimpse: Stillness,
  readAhead: z.boolean(),
  sight: Sighting.nullable(),
  lookAfresh: z.null(),
  readPhoto: z.object({ reading: Reading, preview: photo }),
  findPatches: z.array(Example.shape.patch),
  learn: z.null()
}

type Call = keyof typeof VISION_CALLS
export type Vision = {
  [K in Call]: (...input: z.output<(typeof VISION_CALLS)[K]>) => Promise<z.output<(typeof VISION_REPLIES)[K]>>
}
