import { rename, rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { messageOf, refuse } from '../../util/refusal'
import { fileFault } from './terminal'

export function refuseToOverwrite(target: string, source: string): void {
  if (resolve(target) === resolve(source))
    refuse('save', 'Saving under the same name would overwrite it. Choose another.')
}

/** Written beside its place and then moved, so that a failure leaves any earlier file whole. */
export async function save(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.partial`
  try {
    await writeFile(partial, bytes, { flag: 'wx' })
      .then(() => rename(partial, path))
      .catch(fileFault)
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined)
    refuse('save', `It could not be saved as ${path}. ${messageOf(error)}`)
  }
}
