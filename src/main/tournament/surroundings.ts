import type { z } from 'zod'
import type { PieceSet } from '../../core/pieces'
import type { Shuffle } from '../../core/tournament/draw'
import type { Reading } from '../../protocol/reading'
import { attempt, Refusal } from '../../util/refusal'
import { ifFits } from '../store/checks'
import type { Database } from '../store/database'
import { Document } from '../store/document'

export interface Surroundings {
  readPhoto?(photo: Uint8Array, pieces: PieceSet): Promise<Reading>
  /** Names something stored that could not be read, and has been done without. */
  damaged?(what: string): void
  /** In place of chance, for the first round. */
  draw?: Shuffle
}

/** Undefined if there is none, or if it is damaged, which is reported as `what`. */
export function readDocument<T extends object>(
  database: Database,
  name: string,
  schema: z.ZodType<T>,
  surroundings: Surroundings,
  what: string
): Document<T> | undefined {
  const found = attempt(() => Document.find<T>(database, name))
  if (!found || (!(found instanceof Refusal) && ifFits(schema, found.value))) return found
  surroundings.damaged?.(what)
  return undefined
}
