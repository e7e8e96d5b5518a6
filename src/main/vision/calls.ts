import { z } from 'zod'
import { Box, bytes, Example, Glimpse, MOST_PHOTO_BYTES, Picture, Pieces, Reading } from '../../protocol/reading'
import { Watching } from '../../protocol/tracks'

/** Each time that a window begins to watch has its own number, and its own watcher. */
const watch = z.int()
const photo = bytes(MOST_PHOTO_BYTES)

export const VISION_CALLS = {
  glimpse: z.tuple([Glimpse, Pieces, watch]),
  look: z.tuple([Picture.nullable(), watch]),
  readPhoto: z.tuple([photo, Pieces]),
  findPatches: z.tuple([photo, z.enum(['die', 'card']), Box.nullable()]),
  readPatches: z.tuple([z.array(Example.shape.patch).max(6), z.enum(['die', 'card']), Pieces]),
  learn: z.tuple([z.array(Example).max(500)])
}

export const VISION_REPLIES = {
  glimpse: Watching,
  look: Watching,
  readPhoto: z.object({ reading: Reading, preview: photo }),
  findPatches: z.array(Example.shape.patch),
  /** What the stock model is sure that each shows, or null. */
  readPatches: z.array(Example.shape.label.nullable()),
  learn: z.null()
}

type Call = keyof typeof VISION_CALLS
export type Vision = {
  [K in Call]: (...input: z.output<(typeof VISION_CALLS)[K]>) => Promise<z.output<(typeof VISION_REPLIES)[K]>>
}
