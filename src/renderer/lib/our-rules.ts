import type { GameName, Setup } from '../../core/game'
import { optionLines, setupFromLines } from '../../core/setup'
import type { KeptRules } from '../../protocol/settings'
import { attempt, Refusal } from '../../util/refusal'
import { screensOf } from '../games'
import { app } from './app.svelte'

export const keptRules = (setup: Setup, name = ''): KeptRules => ({ name, game: setup.game, lines: optionLines(setup) })

/** Rules that this version cannot read give way to the usual ones. */
export function setupOf(game: GameName, kept: KeptRules | undefined): Setup {
  const setup = kept && attempt(() => setupFromLines(game, kept.lines))
  return setup && !(setup instanceof Refusal) ? setup : screensOf(game).usualSetup('single game')
}

/** The rules that this game was last played by. */
export const lastSetup = (game: GameName): Setup =>
  setupOf(
    game,
    app.settings.lastRules.find((kept) => kept.game === game)
  )

export const withLastRules = (setup: Setup): KeptRules[] => [
  ...app.settings.lastRules.filter(({ game }) => game !== setup.game),
  keptRules(setup)
]
