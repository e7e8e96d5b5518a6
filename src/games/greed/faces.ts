import { type Face, GREED_FACES, PIP_FACES } from '../../core/pieces'

export const DICE_GAMES = ['greed', 'farkle'] as const
export type DiceGame = (typeof DICE_GAMES)[number]

export const ALL_DICE = 6

export const facesOf = (game: DiceGame): readonly Face[] => (game === 'greed' ? GREED_FACES : PIP_FACES)

/** Greed's sheet says "stick" where Farkle's says "bank". A typed record writes `stick` for both. */
export const stickWords = (game: DiceGame): { verb: string; does: string; ing: string; button: string } =>
  game === 'greed'
    ? { verb: 'stick', does: 'sticks on', ing: 'sticking', button: 'Stick on' }
    : { verb: 'bank', does: 'banks', ing: 'banking', button: 'Bank' }
