import { existsSync, statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf, refuse } from '../../util/refusal'
import { dataFolder } from '../host/data-folder'
import { DATABASE_FILE } from '../store/database'
import { conditionOf } from '../store/inspection'
import { nameLostGames, readIntoMemory } from '../store/salvage'
import { explained } from '../store/sqlite'
import { exportedFiles } from '../support/everything'
import { save } from './save'
import { complain, fileFault, type Output, print } from './terminal'

const READING_TRIES = 5

/** A running app may be writing the file, so it is read until it has held still for one whole reading. */
function steadyCopy(path: string): ReturnType<typeof readIntoMemory> {
  for (let tries = 1; ; tries++) {
    const before = statSync(path).mtimeMs
    const copy = explained(path, () => readIntoMemory(path))
    if (statSync(path).mtimeMs === before) return copy
    if (tries === READING_TRIES) refuse('in-use', 'The data file keeps changing. Pause the game, or close Croupier.')
  }
}

export async function exportCommand(
  folder: string,
  options: Output & { data?: string; settings?: boolean }
): Promise<void> {
  const path = join(options.data ?? dataFolder(), DATABASE_FILE)
  if (!existsSync(path)) refuse('file', `There is no data file at ${path}. Give its folder with --data.`)
  if (!statSync(path).size) refuse('empty', `The data file, ${path}, is empty. Start Croupier to restore a backup.`)
  const fault = conditionOf(path)
  if (fault && ['newer', 'foreign'].includes(fault.code)) throw fault
  const database = steadyCopy(path)
  if (fault?.code === 'damaged') complain(`${fault.message} What can be read is written, and there may have been more.`)
  await mkdir(folder, { recursive: true })
    .catch(fileFault)
    .catch((error: unknown) => refuse('file', `The folder ${folder} cannot be made. ${messageOf(error)}`))
  for (const { name, bytes, about } of exportedFiles(database, Boolean(options.settings))) {
    const file = join(folder, name)
    await save(file, bytes)
    print(options, { file, ...about }, file)
  }
  nameLostGames(database)
  for (const note of database.damage.open) complain(note)
}
