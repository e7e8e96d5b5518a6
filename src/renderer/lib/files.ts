import type { Download } from '../../protocol/view'
import { messageOf } from '../../util/refusal'

const DOWNLOAD_MS = 600_000

export const blobUrl = (bytes: Uint8Array, type = 'image/jpeg'): string =>
  URL.createObjectURL(new Blob([bytes as BlobPart], { type }))

export function save({ name, bytes }: Download): void {
  const href = blobUrl(bytes, 'application/octet-stream')
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}

/** Hands the file's bytes to `use`, and names the file in any refusal. */
export async function withFile<T>(file: File, mostBytes: number, use: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  try {
    if (file.size > mostBytes) throw new Error(`The file is over the limit of ${mostBytes / 1e6} MB.`)
    return await use(new Uint8Array(await file.arrayBuffer()))
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error })
  }
}

export const when = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
