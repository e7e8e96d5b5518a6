import type { Setup } from '../../rules/game'
import { app } from './app.svelte'

export function startGame(setup: Setup, demo = false): Promise<boolean> {
  return app.ask(async (host) => {
    await host.newGame(setup, { demo })
    const { cameraOn, cameraSetUp } = app.settings
    app.go(cameraOn && !cameraSetUp && !demo ? { name: 'camera', game: setup.game } : { name: 'game' })
  })
}

export function openGame(key: number, name: 'game' | 'timeline'): Promise<boolean> {
  return app.ask(async (host) => {
    await host.openGame(key)
    app.go({ name })
  })
}
