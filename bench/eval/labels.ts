import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { Box, type Pieces } from '../../src/protocol/reading'

const Photo = z.object({
  file: z.string(),
  view: z.string().default('any'),
  dice: z.array(z.object({ face: z.string(), box: Box.optional() })).optional(),
  letters: z.array(z.object({ letter: z.string(), box: Box.optional() })).optional(),
  cards: z.array(z.object({ number: z.number().nullable(), colour: z.string(), box: Box.optional() })).optional(),
  chips: z.object({ total: z.number() }).optional()
})
export type Photo = z.infer<typeof Photo>

export interface Source {
  folder: string
  pieces: Pieces
  photos: Photo[]
}

function piecesIn(photos: Photo[]): Pieces {
  if (photos.some(({ cards, chips }) => cards ?? chips)) return 'diddly-squat'
  return photos.some(({ dice, letters }) => letters ?? dice?.some(({ face }) => !/\d/.test(face))) ? 'greed' : 'pips'
}

/** Every folder at or below this one that has a labels.json. */
export function sourcesIn(folder: string): Source[] {
  const labels = join(folder, 'labels.json')
  if (!existsSync(labels))
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : []
    )
  const { photos } = z.object({ photos: z.array(Photo).optional() }).parse(JSON.parse(readFileSync(labels, 'utf8')))
  return photos ? [{ folder, pieces: piecesIn(photos), photos }] : []
}
