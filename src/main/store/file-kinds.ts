import { refuse } from '../../util/refusal'

/** How each of the files that Croupier writes begins. Anything else may be a typed record. */
const BEGINNINGS = {
  game: /^\s*\{"format":"croupier-game"/,
  event: /^\s*\{"format":"croupier-event"/,
  settings: /^\s*\{\s*"format":\s*"croupier-settings"/,
  page: /^\s*<(!doctype )?html/i,
  zip: /^PK[^ -~]{2}/,
  data: /^SQLite format 3/
}
export type FileKind = keyof typeof BEGINNINGS

export function kindOf(bytes: Uint8Array): FileKind | undefined {
  // What is left of a byte-order mark, and of UTF-16, is dropped.
  const start = new TextDecoder().decode(bytes.subarray(0, 200)).replace(/[\0\ufffd]/g, '')
  return (Object.keys(BEGINNINGS) as FileKind[]).find((kind) => BEGINNINGS[kind].test(start))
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
