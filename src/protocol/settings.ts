import { z } from 'zod'
import { LONGEST_NAME } from '../core/names'
import { contains, itemAt, range } from '../util/lists'
import type { Point } from './geometry'

const share = z.number().min(0).max(1)
const Zone = z.tuple([share, share, z.number().min(0.03).max(1), z.number().min(0.03).max(1)])

export const MOST_SAVED_RULES = 50

/** A game's options, as the lines of a record's header. */
const KeptRules = z.object({
  name: z.string().max(LONGEST_NAME),
  game: z.string().max(40),
  lines: z.array(z.string().max(100)).max(60)
})
export type KeptRules = z.infer<typeof KeptRules>

/** Zones are in fractions: the play area of the whole picture, and the others of the play area. */
const fields = {
  cameraOn: z.boolean(),
  camera: z.object({ id: z.string().max(200), label: z.string().max(200) }).nullable(),
  cameraSetUp: z.boolean(),
  mirrored: z.boolean(),
  upsideDown: z.boolean(),
  area: Zone,
  strip: Zone,
  middle: Zone,
  pot: Zone,
  seats: z.array(z.tuple([share, share])).max(12),
  /** Whose each seat is. The order of play may start from any of them. */
  seating: z.array(z.string().max(LONGEST_NAME)).max(100),
  keptOutOfView: z.boolean(),
  caller: z.boolean(),
  callerDetail: z.enum(['brief', 'full']),
  /** The sets of pieces that a game has been played with by camera, which need no more tips. */
  gesturesKnown: z.array(z.string().max(40)).max(20),
  lastRules: z.array(KeptRules).max(MOST_SAVED_RULES),
  savedRules: z.array(KeptRules).max(MOST_SAVED_RULES),
  sounds: z.boolean(),
  coach: z.boolean(),
  theme: z.enum(['system', 'light', 'dark']),
  players: z.array(z.string().max(LONGEST_NAME)).max(100),
  taughtSet: z.int().nullable()
}
export const Settings = z.object(fields)
export type Settings = z.infer<typeof Settings>

export type ZoneName = 'area' | 'strip' | 'middle' | 'pot'

export const DEFAULT_SETTINGS: Settings = {
  cameraOn: true,
  camera: null,
  cameraSetUp: false,
  mirrored: false,
  upsideDown: false,
  area: [0, 0, 1, 1],
  strip: [0, 0.8, 1, 0.2],
  middle: [0.22, 0.27, 0.36, 0.46],
  pot: [0.58, 0.27, 0.2, 0.46],
  seats: [],
  seating: [],
  keptOutOfView: false,
  caller: true,
  callerDetail: 'full',
  gesturesKnown: [],
  lastRules: [],
  savedRules: [],
  sounds: true,
  coach: false,
  theme: 'system',
  players: [],
  taughtSet: null
}

/** These players in the order of their seats. A rematch starts with another player, and nobody changes places. */
export function seatingOf({ seating }: Pick<Settings, 'seating'>, players: readonly string[]): string[] {
  return seating.length === players.length && contains(seating, players) ? seating : [...players]
}

/** Where each of these players sits: as placed, or else clockwise from the bottom of the picture. */
export function seatsFor(settings: Pick<Settings, 'seats' | 'seating'>, players: readonly string[]): Point[] {
  const places = settings.seats.length === players.length ? settings.seats : usualSeats(players.length)
  return players.map((name) => itemAt(places, seatingOf(settings, players).indexOf(name)))
}

function usualSeats(count: number): Point[] {
  return range(count).map((index) => {
    const turn = (2 * Math.PI * index) / count + (count === 2 ? Math.PI / 2 : 0)
    const [x, y] = [-Math.sin(turn), Math.cos(turn)]
    const reach = 0.39 / Math.max(Math.abs(x), Math.abs(y))
    return [0.5 + x * reach, 0.5 + y * reach]
  })
}
