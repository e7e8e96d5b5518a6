import { MOST_PHOTO_BYTES, type Pieces } from '../../protocol/reading'
import { Refusal } from '../../util/refusal'
import { decodePhoto } from '../vision/decode'
import { loadNetworks } from '../vision/networks'
import { read } from '../vision/read'
import { complain, type Output, print, progress, readInput } from './terminal'
import { readingInWords } from './wording'

export async function readCommand(files: string[], options: Output & { pieces: Pieces }): Promise<void> {
  for (const [index, file] of files.entries()) {
    progress(`Reading photo ${index + 1} of ${files.length}`)
    try {
      const picture = await decodePhoto(await readInput(file, MOST_PHOTO_BYTES))
      await loadNetworks({ alone: true })
      const reading = await read(picture, options.pieces).finally(() => progress(''))
      print(options, { file, ...reading }, `${file}: ${readingInWords(reading)}`)
    } catch (error) {
      progress('')
      if (!(error instanceof Refusal)) throw error
      complain(error, file)
    }
  }
}
