import type { Action } from '../../../core/tournament/model'
import { Refusal } from '../../../util/refusal'
import { app } from '../../lib/app.svelte'

/** The director's changes. One that would take a game from its table is put to the director first. */
class Changing {
  warning = $state.raw<{ text: string; goAhead: () => Promise<boolean> }>()

  private make(request: (confirmed: boolean) => Promise<void>): Promise<boolean> {
    return app.ask(() =>
      request(false).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.code !== 'confirm') throw error
        this.warning = { text: error.message, goAhead: () => app.ask(() => request(true)) }
      })
    )
  }

  act(action: Action): Promise<boolean> {
    return this.make((confirmed) => app.host.direct(action.type === 'move' ? { ...action, confirmed } : action))
  }

  assign(table: number, station: string): Promise<boolean> {
    return this.make((confirmed) => app.host.assignStation(table, station, { confirmed }))
  }
}

export const changing = new Changing()
