import type { Move, Setup } from '../../core/game'
import { app, type Screen } from './app.svelte'

/** The first game with a camera goes by way of its set-up. */
export function gameOrSetUp(): Screen {
  const { game, settings } = app.view
  return game && !game.demo && settings.cameraOn && !settings.cameraSetUp
    ? { name: 'camera', game: game.state.game }
    : { name: 'game' }
}

/** Each of `starts` gives a player a starting score, as a step of its own. */
export async function beginGame(setup: Setup, starts: Move[]): Promise<void> {
  await app.host.newGame(setup, { demo: false })
  for (const move of starts) await app.host.play([move])
}

export function startGame(setup: Setup, demo = false): Promise<boolean> {
  return app.ask(async (host) => {
    await host.newGame(setup, { demo })
    app.go(gameOrSetUp())
  })
}

export function openGame(key: number, name: 'game' | 'timeline', seq?: number): Promise<boolean> {
  return app.ask(async (host) => {
    await host.openGame(key)
    app.go(name === 'game' ? gameOrSetUp() : { name, seq })
  })
}
