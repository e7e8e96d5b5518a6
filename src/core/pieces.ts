export const PIP_FACES = ['1', '2', '3', '4', '5', '6'] as const
export const GREED_FACES = ['$', 'G', 'R', 'Eg', 'Eb', 'D'] as const
export const FACES = [...PIP_FACES, ...GREED_FACES] as const
export type Face = (typeof FACES)[number]

export const faceName = (face: string): string => ({ Eg: 'green E', Eb: 'black E' })[face] ?? face

export const faceNames = (faces: readonly string[]): string => faces.map(faceName).join(', ')

const SPOKEN_FACES: Record<Face, [one: string, many: string]> = {
  1: ['a one', 'ones'],
  2: ['a two', 'twos'],
  3: ['a three', 'threes'],
  4: ['a four', 'fours'],
  5: ['a five', 'fives'],
  6: ['a six', 'sixes'],
  $: ['a dollar', 'dollars'],
  G: ['a G', "G's"],
  R: ['an R', "R's"],
  Eg: ['a green E', "green E's"],
  Eb: ['a black E', "black E's"],
  D: ['a D', "D's"]
}

/** As a speech engine needs it written. */
export const faceAloud = (face: Face): { one: string; many: string } => ({
  one: SPOKEN_FACES[face][0],
  many: SPOKEN_FACES[face][1]
})

export const CARD_NUMBERS: readonly number[] = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24, 25, 28, 30, 32, 35, 36
]
export const CARD_COLOURS = ['yellow', 'blue'] as const
export type CardColour = (typeof CARD_COLOURS)[number]

export type PieceKind = 'die' | CardColour

/** What the camera can be told is on the table. Two are named after the box that they come in. */
export const PIECE_SETS = ['pips', 'greed', 'diddly-squat'] as const
export type PieceSet = (typeof PIECE_SETS)[number]

/** The pieces that are taught together. */
export const PIECE_FAMILIES = ['greed', 'pips', 'cards'] as const
export type PieceFamily = (typeof PIECE_FAMILIES)[number]

export const FAMILY_DETAILS: Record<PieceFamily, { title: string; set: PieceSet; values: readonly string[] }> = {
  greed: { title: 'Greed dice', set: 'greed', values: GREED_FACES },
  pips: { title: 'Pip dice', set: 'pips', values: PIP_FACES },
  cards: { title: 'Number cards', set: 'diddly-squat', values: CARD_NUMBERS.map(String) }
}

export function familyOf(set: PieceSet, kind: PieceKind): PieceFamily {
  if (kind !== 'die') return 'cards'
  return set === 'greed' ? 'greed' : 'pips'
}

/** Everything that a piece of this kind can show. */
export const valuesOf = (set: PieceSet, kind: PieceKind): readonly string[] =>
  FAMILY_DETAILS[familyOf(set, kind)].values

export const DICE_KINDS: readonly (readonly Face[])[] = [GREED_FACES, PIP_FACES]
