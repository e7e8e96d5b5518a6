import type { Backup } from '../../../protocol/safety'
import { app } from '../../lib/app.svelte'
import { showHistory } from './show-history'
import { transfer } from './transfer.svelte'

export const restore = ({ name }: Backup): Promise<boolean> =>
  app.ask(async (host) => {
    const outcome = await transfer.run('Restoring…', () => host.restoreBackup(name))
    if (app.screen.name !== 'game' && app.screen.name !== 'settings') await showHistory()
    app.tell(outcome)
  })
