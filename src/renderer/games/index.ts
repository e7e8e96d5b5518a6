import type { GameName } from '../../core/game'
import { diddlySquat } from './diddly-squat'
import { farkle, greed } from './greed'
import type { GameScreens } from './screens'

const SCREENS = { greed, farkle, 'diddly-squat': diddlySquat } satisfies Record<GameName, unknown>

// Sound because a game's screens are only ever given the set-ups and states that bear its name.
export const screensOf = (name: GameName): GameScreens => SCREENS[name] as unknown as GameScreens
