import { tick } from 'svelte'
import { app } from '../../lib/app.svelte'

/** History fetches its list as it opens, and that clears any message. So it is opened afresh, and waited for. */
export async function showHistory(): Promise<void> {
  for (const name of ['home', 'history'] as const) {
    app.go({ name })
    await tick()
  }
}
