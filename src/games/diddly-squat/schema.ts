import { z } from 'zod'
import { PlayerName, PlayerNames } from '../../core/names'
import { CARD_NUMBERS } from '../../core/pieces'
import { MODES, type SquatMove, type SquatSetup } from './rules'

export const setupSchema: z.ZodType<SquatSetup> = z.object({
  game: z.literal('diddly-squat'),
  players: PlayerNames,
  chips: z.number(),
  mode: z.enum(MODES),
  fractions: z.boolean()
})

export const moveSchema: z.ZodType<SquatMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('table'), cards: z.array(z.int()).max(CARD_NUMBERS.length) }),
  z.object({ type: z.literal('die'), value: z.int() }),
  z.object({ type: z.literal('raise'), chips: z.int() }),
  z.object({ type: z.enum(['follow', 'pass']), player: PlayerName }),
  z.object({ type: z.literal('show'), player: PlayerName, card: z.int() }),
  z.object({ type: z.literal('call'), player: PlayerName, text: z.string().max(500) }),
  z.object({ type: z.literal('time') })
])
