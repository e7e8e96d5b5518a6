// fflate reads an archive only whole, or by guessing where each file ends. This follows the archive's own index, so that
// one of several gigabytes is read a file at a time.
import { inflateSync } from 'fflate'

export interface ZipEntry {
  name: string
  size: number
  read(): Promise<Uint8Array>
}

const [END_MARK, INDEX_MARK] = [0x06054b50, 0x02014b50]
const [END_BYTES, INDEX_ENTRY_BYTES, FILE_HEADER_BYTES, LONGEST_COMMENT] = [22, 46, 30, 65_535]
const STORED = 0

const viewOf = async (part: Blob): Promise<DataView> => new DataView(await part.arrayBuffer())

export const isZip = async (file: Blob): Promise<boolean> => /^PK[^ -~]{2}/.test(await file.slice(0, 4).text())

function entryAt(archive: Blob, index: DataView, at: number): ZipEntry {
  const long = (offset: number): number => index.getUint32(at + offset, true)
  const [method, packedSize, size, place] = [index.getUint16(at + 10, true), long(20), long(24), long(42)]
  const name = new Uint8Array(index.buffer, at + INDEX_ENTRY_BYTES, index.getUint16(at + 28, true))
  return {
    name: new TextDecoder().decode(name),
    size: Math.max(size, packedSize),
    async read() {
      try {
        const header = await viewOf(archive.slice(place, place + FILE_HEADER_BYTES))
        const from = place + FILE_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true)
        const packed = new Uint8Array(await archive.slice(from, from + packedSize).arrayBuffer())
        return method === STORED ? packed : inflateSync(packed, { out: new Uint8Array(size) })
      } catch (cause) {
        throw new Error('It is damaged in the archive.', { cause })
      }
    }
  }
}

export async function entriesOf(archive: Blob): Promise<ZipEntry[]> {
  try {
    const tail = await viewOf(archive.slice(-END_BYTES - LONGEST_COMMENT))
    let end = tail.byteLength - END_BYTES
    while (tail.getUint32(end, true) !== END_MARK) end--
    const [size, from] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)]
    const [index, entries] = [await viewOf(archive.slice(from, from + size)), [] as ZipEntry[]]
    for (let at = 0; at < size;) {
      if (index.getUint32(at, true) !== INDEX_MARK) throw new RangeError('The index is broken.')
      entries.push(entryAt(archive, index, at))
      at = [28, 30, 32]
        .map((offset) => index.getUint16(at + offset, true))
        .reduce((a, b) => a + b, at + INDEX_ENTRY_BYTES)
    }
    return entries
  } catch (cause) {
    throw new Error('This zip archive is damaged or cut short.', { cause })
  }
}
