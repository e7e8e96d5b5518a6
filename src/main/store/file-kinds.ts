import { refuse } from '../../util/refusal'

/** A formatter may have moved the key. Quotes within text are escaped, so no name can pass for it. */
const namesFormat = (name: string): RegExp => new RegExp(`^\\s*\\{([^]*,)?\\s*"format"\\s*:\\s*"croupier-${name}"`)

/** How each of the files that Croupier writes is known from its two ends. Anything else may be a typed record. */
const SIGNS = {
  game: namesFormat('game'),
  event: namesFormat('event'),
  settings: namesFormat('settings'),
  page: /^\s*<(!doctype )?html/i,
  zip: /^PK[^ -~]{2}/,
  data: /^SQLite format 3/
}
export type FileKind = keyof typeof SIGNS
const END_BYTES = 600

export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const ends = [bytes.subarray(0, END_BYTES), bytes.subarray(Math.max(END_BYTES, bytes.length - END_BYTES))]
  // What is left of a byte-order mark, and of UTF-16, is dropped.
  const text = new TextDecoder().decode(Buffer.concat(ends)).replace(/[\0\ufffd]/g, '')
  return (Object.keys(SIGNS) as FileKind[]).find((kind) => SIGNS[kind].test(text))
}

const NOT_A_GAME: Record<Exclude<FileKind, 'game'>, string> = {
  event: 'This is a whole event, not one game. Import it in the app, from History.',
  settings: 'This holds settings and taught sets, not a game. Import it in the app, from Settings.',
  page: 'This is a web page, such as a report of a game, which is for reading in a browser. Use the game file, which ends in .croupier.',
  zip: 'This is a zip archive. Import one from "Export everything" in the app, and give a problem report to croupier watch.',
  data: 'This is a whole data file. Put it in a folder as croupier.db, and run croupier export with that folder as --data.'
}

/** Says what the file is, if it is one of Croupier's and no game. */
export function refuseOtherKinds(bytes: Uint8Array): void {
  const kind = kindOf(bytes)
  if (kind && kind !== 'game') refuse('other-kind', NOT_A_GAME[kind])
}
