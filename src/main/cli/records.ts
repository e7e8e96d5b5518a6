import { summarise } from '../../core/game'
import { MOST_GAME_FILE_BYTES } from '../../protocol/api'
import { counted } from '../../util/words'
import { readAnyGame, readGameFile, writeGameFile } from '../store/game-file'
import { refuseToOverwrite, save } from './save'
import { type Output, print, readInput } from './terminal'
import { summaryInWords } from './wording'

export async function replayCommand(path: string, options: Output & { save?: string }): Promise<void> {
  const { record, state, photos } = readAnyGame(await readInput(path, MOST_GAME_FILE_BYTES))
  if (options.save !== undefined) {
    refuseToOverwrite(options.save, path)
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
