import { z } from 'zod'
import { PlayerName, PlayerNames } from '../../core/names'
import { FACES } from '../../core/pieces'
import { ALL_DICE, DICE_GAMES, type DiceGame } from './faces'
import { HOUSE_RULE_KEYS, HOUSE_RULES } from './house-rules'
import type { DiceMove, DiceSetup } from './state'

const Word = z.string().max(40)
/** More than a roll can hold, so that the rules refuse it in their own words. */
const Dice = z.array(z.enum(FACES)).max(20)

const houseRuleFields = Object.fromEntries(
  HOUSE_RULE_KEYS.map((key) => [key, (HOUSE_RULES[key].kind === 'number' ? z.number() : z.boolean()).optional()])
)

const Combination = z.object({
  id: Word,
  name: Word.optional(),
  shape: z.array(z.int().min(1).max(ALL_DICE)).min(1).max(ALL_DICE),
  faces: Dice.max(ALL_DICE).optional(),
  points: z.number()
})

const RuleSet = z.object({
  ...(houseRuleFields as object),
  name: Word,
  game: z.enum(DICE_GAMES),
  combinations: z.array(Combination).max(30),
  target: z.number(),
  opening: z.number()
})

export const setupSchema = (game: DiceGame): z.ZodType<DiceSetup> =>
  z.object({ game: z.literal(game), players: PlayerNames, rules: RuleSet, rollOff: z.boolean() })

export const moveSchema: z.ZodType<DiceMove> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['roll', 'keep']), dice: Dice }),
  z.object({ type: z.enum(['stick', 'take', 'forfeit', 'time']) }),
  z.object({ type: z.literal('bank'), points: z.number() }),
  z.object({ type: z.literal('adjust'), player: PlayerName, points: z.number() }),
  z.object({ type: z.enum(['join', 'leave']), player: PlayerName })
])
