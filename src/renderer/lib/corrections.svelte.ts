import type { Change } from '../../core/log'
import type { Effects, Preview } from '../../core/ruling'
import { app } from './app.svelte'

/** A piece of a play that is being put right. */
export interface Picking extends Change {
  index: number
  /** The plays round it, when it is too old to be among the recent ones. */
  among?: Change[]
  /** From the timeline, where every change is previewed and can carry a note. */
  formal?: boolean
}

export interface Ruling {
  /** What was asked for, before any remedy. */
  changes: Change[]
  preview: Preview
  answers?: string
}

class Corrections {
  picking = $state.raw<Picking>()
  ruling = $state.raw<Ruling>()
  undoing = $state.raw<Effects>()

  /** Makes the change at once if nothing later depends on it, and otherwise shows what it would do first. */
  make(changes: Change[], { answers, formal }: { answers?: string; formal?: boolean } = {}): Promise<boolean> {
    this.picking = undefined
    return app.ask(async (host) => {
      const preview = await host.preview($state.snapshot(changes))
      if (formal || preview.conflict) this.ruling = { changes, preview, answers }
      else await host.amend(preview.remedies[0].changes, { answers })
    })
  }

  /** Answers the ruling's query. */
  addToRuling(change: Change): Promise<boolean> {
    const { changes = [], answers } = this.ruling ?? {}
    return this.make([...changes.filter(({ seq }) => seq !== change.seq), change], { answers, formal: true })
  }

  /** In a game that had ended before it was opened, it first shows what would change. */
  undo(confirmed = false): Promise<boolean> {
    this.undoing = undefined
    return app.ask(async (host) => {
      if (app.view.game?.reopened && !confirmed) this.undoing = await host.previewUndo()
      else await host.undo()
    })
  }
}

export const corrections = new Corrections()
