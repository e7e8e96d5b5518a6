import { importFiles } from '../screens/safety/importing'
import { app } from './app.svelte'

const PHOTO_START = /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|.{4}ftyp(hei|hev|mif|msf|avi))/s
const VIDEO_START = /^(.{4}(ftyp|moov|mdat|wide)|.E\xdf\xa3)/s

/** Told by content, since a name or a type can be missing or wrong. */
async function kindOf(file: File): Promise<'photo' | 'video' | 'other'> {
  const start = String.fromCharCode(
    ...new Uint8Array(
      await file
        .slice(0, 16)
        .arrayBuffer()
        .catch(() => [])
    )
  )
  if (PHOTO_START.test(start)) return 'photo'
  if (VIDEO_START.test(start) || file.type.startsWith('video/')) return 'video'
  return file.type.startsWith('image/') ? 'photo' : 'other'
}

/** Sends what was dropped, pasted or chosen to the screen that deals with it. */
export async function receiveFiles(files: File[]): Promise<void> {
  const [file] = files
  const kind = file && (await kindOf(file))
  if (!file) return
  if (kind === 'other') await importFiles(files)
  else if (kind === 'video') app.go({ name: 'video', video: file })
  else if (app.takePhoto) app.takePhoto(file)
  else app.go({ name: 'read', photo: file })
}
