import { rename, rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { summarise } from '../../core/game'
import { MOST_GAME_FILE_BYTES } from '../../protocol/api'
import { messageOf, refuse } from '../../util/refusal'
import { counted } from '../../util/words'
import { readAnyGame, readGameFile, writeGameFile } from '../store/game-file'
import { fileFault, type Output, print, readInput } from './terminal'
import { summaryInWords } from './wording'

/** Written beside its place and then moved, so that a failure leaves any earlier file whole. */
async function save(path: string, bytes: Uint8Array): Promise<void> {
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

export async function replayCommand(path: string, options: Output & { save?: string }): Promise<void> {
  const { record, state, photos } = readAnyGame(await readInput(path, MOST_GAME_FILE_BYTES))
  if (options.save !== undefined) {
    if (resolve(options.save) === resolve(path))
      refuse('save', 'Saving under the same name would overwrite it. Choose another.')
    await save(
      options.save,
      writeGameFile(record, (hash) => photos.get(hash))
    )
  }
  print(options, summarise(state), summaryInWords(state))
}

export async function verifyCommand(path: string, output: Output): Promise<void> {
  const { state, record, fingerprint, photos, deletedPhotos } = readGameFile(
    await readInput(path, MOST_GAME_FILE_BYTES)
  )
  const deleted = deletedPhotos ? `; ${counted(deletedPhotos, 'photo')} had been deleted before export` : ''
  const intact = `Intact: ${counted(record.events.length, 'event')} and ${counted(photos.size, 'photo')}${deleted}`
  print(
    output,
    { ...summarise(state), fingerprint, photos: photos.size, deletedPhotos },
    `${summaryInWords(state)}\n${intact}\nFingerprint ${fingerprint}`
  )
}
