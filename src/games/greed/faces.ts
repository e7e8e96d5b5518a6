import { type Face, GREED_FACES, PIP_FACES } from '../../core/pieces'

export const DICE_GAMES = ['greed', 'farkle'] as const
export type DiceGame = (typeof DICE_GAMES)[number]

export const ALL_DICE = 6

export const facesOf = (game: DiceGame): readonly Face[] => (game === 'greed' ? GREED_FACES : PIP_FACES)
