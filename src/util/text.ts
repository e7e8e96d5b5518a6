import { refuse } from './refusal'

const SAMPLE_BYTES = 400
/** Latin text in UTF-16 is half zeros, and UTF-8 has none. This share allows for names in other scripts. */
const ZEROS_IN_UTF_16 = 1 / 8

function guessUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const start = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.max(even, odd) <= start.length * ZEROS_IN_UTF_16) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

// Node 20 decodes Windows-1252 as Latin-1, which differs in this range.
const WINDOWS_HIGH = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ'

/** Text as people's editors save it: UTF-8, UTF-16 with or without its mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  let text: string
  try {
    text = new TextDecoder(guessUtf16(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    text = Array.from(bytes, (byte) => WINDOWS_HIGH[byte - 0x80] ?? String.fromCharCode(byte)).join('')
  }
  if (text.includes('\0')) refuse('not-text', 'This is not a text file.')
  // Old Windows tools end a file with Ctrl-Z.
  return text.replaceAll('\ufeff', '').replaceAll('\x1a', '')
}

// eslint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
const COLOUR_CODE = /\x1b\[[\d;]*m/g
const CODE_FENCE = /^\s*```\w*\s*$/

/** Text copied from a terminal or a chat loses its colour codes and fences. Every line keeps its number. */
export const linesOf = (text: string): string[] =>
  text
    .replace(COLOUR_CODE, '')
    .split(/\r*\n|[\r\u2028\u2029\u0085]/)
    .map((line) => (CODE_FENCE.test(line) ? '' : line))
