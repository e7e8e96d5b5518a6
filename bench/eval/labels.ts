import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { CARD_COLOURS, CARD_NUMBERS, GREED_FACES } from '../../src/core/pieces'
import type { Kind } from '../../src/main/vision/finds'
import { Box, type Pieces } from '../../src/protocol/reading'

const Photo = z.object({
  file: z.string(),
  view: z.string().default('any'),
  dice: z.array(z.object({ face: z.string(), box: Box.optional() })).optional(),
  letters: z.array(z.object({ letter: z.string(), box: Box.optional() })).optional(),
  cards: z.array(z.object({ number: z.number().nullable(), colour: z.string(), box: Box.optional() })).optional(),
  chips: z
    .object({ total: z.number(), stacks: z.array(z.object({ count: z.number(), box: Box })).optional() })
    .optional()
})
export type Photo = z.infer<typeof Photo>

export interface Source {
  folder: string
  pieces: Pieces
  photos: Photo[]
}

export const isOfTheGame = ({ colour, number }: { colour: string; number: number | null }): boolean =>
  CARD_NUMBERS.includes(number ?? 0) && CARD_COLOURS.some((one) => one === colour)

/** The pieces of the game whose places are labelled, each with its mark as a verdict ranks it. */
export function boxedPiecesIn({ dice = [], cards = [], chips }: Photo): { kind: Kind; mark: string; box: Box }[] {
  const pieces = [
    ...dice.map(({ face, box }) => ({ kind: 'die' as const, mark: face, box })),
    ...cards
      .filter(isOfTheGame)
      .map(({ colour, number, box }) => ({ kind: 'card' as const, mark: `${colour} ${number}`, box })),
    ...(chips?.stacks ?? []).map(({ count, box }) => ({ kind: 'chip' as const, mark: String(count), box }))
  ]
  return pieces.flatMap(({ box, ...piece }) => (box ? [{ ...piece, box }] : []))
}

function piecesIn(photos: Photo[]): Pieces {
  if (photos.some(({ cards, chips }) => cards ?? chips)) return 'diddly-squat'
  return photos.some(
    ({ dice, letters }) => letters ?? dice?.some(({ face }) => GREED_FACES.some((one) => one === face))
  )
    ? 'greed'
    : 'pips'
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
