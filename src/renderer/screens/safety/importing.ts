import { MOST_GAME_FILE_BYTES } from '../../../protocol/api'
import { app } from '../../lib/app.svelte'
import { withFile } from '../../lib/files'
import { openGame } from '../../lib/opening'

/** Takes in files that Croupier wrote, or typed records, and shows any refusal. */
export function importFiles(files: File[]): Promise<boolean> {
  return app.ask(async (host) => {
    for (const file of files)
      await openGame(await withFile(file, MOST_GAME_FILE_BYTES, (bytes) => host.importGame(bytes)), 'timeline')
  })
}
