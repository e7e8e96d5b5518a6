import type { Change } from '../../core/log'
import type { Preview } from '../../core/ruling'
import { app } from './app.svelte'

/** A piece of a play that is being put right. */
export interface Picking extends Change {
  index: number
  /** The plays round it, when it is too old to be among the recent ones. */
  among?: Change[]
  /** From the timeline, where every change is previewed and can carry a note. */
  formal?: boolean
}

class Corrections {
  picking = $state.raw<Picking>()
  ruling = $state.raw<{ preview: Preview; answers?: string }>()

  /** Makes the change at once if nothing later depends on it, and otherwise shows what it would do first. */
  make(changes: Change[], { answers, formal }: { answers?: string; formal?: boolean } = {}): Promise<boolean> {
    this.picking = undefined
    return app.ask(async (host) => {
      const preview = await host.preview($state.snapshot(changes))
      if (formal || preview.conflict) this.ruling = { preview, answers }
      else await host.amend(preview.remedies[0].changes, { answers })
    })
  }
}

export const corrections = new Corrections()
