export const PIP_FACES = ['1', '2', '3', '4', '5', '6'] as const
export const GREED_FACES = ['$', 'G', 'R', 'Eg', 'Eb', 'D'] as const
export const FACES = [...PIP_FACES, ...GREED_FACES] as const
export type Face = (typeof FACES)[number]

export const DICE_GAMES = ['greed', 'farkle'] as const
export type DiceGame = (typeof DICE_GAMES)[number]

export const ALL_DICE = 6

export const facesOf = (game: DiceGame): readonly Face[] => (game === 'greed' ? GREED_FACES : PIP_FACES)

export const faceName = (face: string): string => ({ Eg: 'green E', Eb: 'black E' })[face] ?? face

export const faceNames = (faces: readonly Face[]): string => faces.map(faceName).join(', ')
