import type { Setup } from '../../core/game'
import { app, type Screen } from './app.svelte'

/** The first game with a camera goes by way of its set-up. */
function gameOrSetUp(): Screen {
  const { game, settings } = app.view
  return game && !game.demo && settings.cameraOn && !settings.cameraSetUp
    ? { name: 'camera', game: game.state.game }
    : { name: 'game' }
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
