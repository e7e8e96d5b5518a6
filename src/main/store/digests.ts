import { z } from 'zod'
import { ALL_GAMES, type State } from '../../core/game'
import { digest, type Digest } from '../../core/statistics'
import { sha256 } from './chain'
import { ifFits } from './checks'
import { parsedJson } from './sqlite'

const count = z.number()
const StoredDigest = z.object({
  game: z.enum(ALL_GAMES.map(({ name }) => name)),
  over: z.boolean(),
  players: z.array(
    z.object({
      name: z.string().regex(/^[^\ufffd\0]*$/),
      score: count,
      won: z.boolean(),
      turns: count,
      busts: count,
      bestTurn: count
    })
  ),
  faces: z.record(z.string(), count)
})

const checkOf = (text: string, started: number, over: number): string =>
  sha256(`${started} ${over} ${text}`).slice(0, 16)

export const DIGEST_COLUMNS = 'started, over, digest, digest_check'
export type DigestRow = [started: number, over: number, digest: string, check: string | null]

/** What History shows of a game, with a checksum, as it is stored. */
export function digestRow(started: number, state: State): DigestRow {
  const [text, over] = [JSON.stringify(digest(state)), Number(state.phase === 'over')]
  return [started, over, text, checkOf(text, started, over)]
}

/** Undefined if it is damaged. Formats 1 and 2 stored no checksum, so those rows are judged by their shape. */
export function digestIn([started, over, text, check]: DigestRow): Digest | undefined {
  if (check === null) return ifFits(StoredDigest, parsedJson(text)) as Digest | undefined
  return check === checkOf(text, started, over) ? (parsedJson(text) as Digest) : undefined
}
