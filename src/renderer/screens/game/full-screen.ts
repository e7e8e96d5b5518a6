import { app } from '../../lib/app.svelte'
import { inElectron } from '../../lib/link'

/** Fills the screen until the returned function is called. If that is refused, the scoreboard fills the window. */
export function fillScreen(): () => void {
  const set = (full: boolean): void => {
    // The desktop window has no permission but the camera, so the shell does this for it.
    const change = inElectron
      ? app.host.fillScreen(full)
      : full
        ? document.documentElement.requestFullscreen()
        : document.exitFullscreen()
    change.catch(() => undefined)
  }
  set(true)
  return () => set(false)
}
