import { MOST_PAD_PHOTO_BYTES } from '../../protocol/tournament-pad'
import { refuse } from '../../util/refusal'

const SIDES = [1600, 1280, 960, 640]

/** A phone's photo as an upright JPEG in base64, small enough to keep until it can be sent. */
export async function smallPhoto(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => refuse('photo', 'This phone cannot open that photo.'))
  const canvas = document.createElement('canvas')
  for (const side of SIDES) {
    const scale = Math.min(1, side / Math.max(picture.width, picture.height))
    canvas.width = Math.round(picture.width * scale)
    canvas.height = Math.round(picture.height * scale)
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height)
    const [, jpeg = ''] = canvas.toDataURL('image/jpeg', 0.85).split(',')
    if ((jpeg.length * 3) / 4 <= MOST_PAD_PHOTO_BYTES) return jpeg
  }
  return refuse('photo', 'That photo could not be made small enough. Call without it.')
}
