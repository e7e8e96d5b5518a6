const START_OF_IMAGE = 0xffd8
const FRAME_HEADERS = [0xffc0, 0xffc1, 0xffc2]

/** Tables, comments and applications' own data: all that a browser writes before the frame's header. */
const isPreamble = (marker: number): boolean =>
  [0xffc4, 0xffdb, 0xffdd, 0xfffe].includes(marker) || (marker >= 0xffe0 && marker <= 0xffef)

/** The size that a JPEG claims, found without decoding it. */
export function jpegSize(bytes: Buffer): { width: number; height: number } | undefined {
  if (bytes.length < 2 || bytes.readUInt16BE(0) !== START_OF_IMAGE) return undefined
  for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    const marker = bytes.readUInt16BE(at)
    if (FRAME_HEADERS.includes(marker)) return { height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7) }
    if (!isPreamble(marker)) break
  }
  return undefined
}
