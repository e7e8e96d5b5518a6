import { counted } from '../../../util/words'
import { app } from '../../lib/app.svelte'
import { transfer } from './transfer.svelte'

const DOWNLOAD_MS = 600_000

/** The browser moves large blobs to disk, so the archive need not fit in memory. */
export function exportEverything(): Promise<boolean> {
  return app.ask((host) =>
    transfer.run('Exporting…', async () => {
      const parts: Blob[] = []
      let part
      do {
        part = await host.exportPart(!parts.length)
        parts.push(new Blob([part.bytes as BlobPart]))
        transfer.progress = `Exporting: ${part.games} of ${counted(part.stored, 'game')}`
      } while (!part.done)
      const href = URL.createObjectURL(new Blob(parts, { type: 'application/zip' }))
      const download = `croupier-everything-${new Date().toLocaleDateString('sv')}.zip`
      Object.assign(document.createElement('a'), { href, download }).click()
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
      const left = part.stored - part.games
      app.tell(
        `Exported ${counted(part.games, 'game')}.${left > 0 ? ` ${counted(left, 'damaged game')} had to be left out.` : ''}`
      )
    })
  )
}
