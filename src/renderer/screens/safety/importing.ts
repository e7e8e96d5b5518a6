import { type Imported, MOST_ARCHIVED_FILE_BYTES } from '../../../protocol/safety'
import { messageOf } from '../../../util/refusal'
import { counted, listed } from '../../../util/words'
import { app } from '../../lib/app.svelte'
import { openGame } from '../../lib/opening'
import { showHistory } from './show-history'
import { transfer } from './transfer.svelte'
import { entriesOf, isZip, type ZipEntry } from './zip'

const FAULTS_NAMED = 3
/** Folders, and what a system adds when it makes an archive. */
const NOT_A_FILE = /\/$|^__MACOSX\/|(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini)$/

async function partsOf(file: File): Promise<ZipEntry[]> {
  if (!(await isZip(file)))
    return [{ name: file.name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }]
  const entries = (await entriesOf(file)).filter(({ name }) => !NOT_A_FILE.test(name))
  if (entries.some(({ name }) => name === 'report.json'))
    throw new Error('This is a problem report, which is for sending to whoever helps you. croupier watch replays it.')
  if (!entries.some(({ name }) => /\.(croupier[\w-]*|json|txt)$/i.test(name)))
    throw new Error('This archive holds nothing that Croupier can import.')
  return entries
}

function summaryOf(imported: Imported[]): string {
  const count = (wanted: Imported['kind']): number => imported.filter(({ kind }) => kind === wanted).length
  const parts = [
    ...(['game', 'event'] as const).filter(count).map((kind) => counted(count(kind), kind)),
    ...(count('settings') ? ['the settings and taught sets'] : [])
  ]
  return parts.length ? `Imported ${listed(parts)}.` : ''
}

/** A bad file among many is named, and the rest are taken. */
async function importAll(files: File[]): Promise<{ imported: Imported[]; faults: string[] }> {
  const [imported, faults] = [[] as Imported[], [] as string[]]
  const blame = (name: string) => (error: unknown) => void faults.push(`${name}: ${messageOf(error)}`)
  async function take({ size, read }: ZipEntry): Promise<void> {
    if (size > MOST_ARCHIVED_FILE_BYTES)
      throw new Error(`The file is over the limit of ${MOST_ARCHIVED_FILE_BYTES / 1e6} MB.`)
    imported.push(await app.host.importFile(await read()))
  }
  for (const file of files) {
    const parts = (await partsOf(file).catch(blame(file.name))) ?? []
    for (const [index, part] of parts.entries()) {
      transfer.progress = `Importing: ${index + 1} of ${parts.length}`
      await take(part).catch(blame(part.name))
    }
  }
  return { imported, faults }
}

/** Takes in files that Croupier wrote, or typed records, each told by its content. One game alone is opened. */
export function importFiles(files: File[]): Promise<boolean> {
  return app.ask(async () => {
    const { imported, faults } = await transfer.run('Importing…', () => importAll(files))
    const more =
      faults.length > FAULTS_NAMED ? [`${counted(faults.length - FAULTS_NAMED, 'more file')} could not be read.`] : []
    if (faults.length)
      throw new Error([summaryOf(imported), ...faults.slice(0, FAULTS_NAMED), ...more].join(' ').trim())
    const [only, second] = imported
    if (only?.kind === 'game' && !second) return openGame(only.key, 'timeline')
    if (imported.some(({ kind }) => kind !== 'settings')) await showHistory()
    app.tell(summaryOf(imported))
  })
}
