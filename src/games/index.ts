import { diddlySquat } from './diddly-squat'
import { farkle, greed } from './greed'

/** Every game, in the order that the app offers them. Shared code reaches a game through this list alone. */
export const GAMES = [greed, farkle, diddlySquat] as const
