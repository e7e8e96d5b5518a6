import { gap } from '../protocol/geometry'
import type { Track, TrackOf } from '../protocol/tracks'
import type { Face } from './pieces'

export type DieTrack = TrackOf<'die'>

export const chanceOfItsFace = ({ chances, reading }: DieTrack): number => chances[reading.face] ?? 0

/** Log odds. A mark on the table can pass for a die, but seldom for one with a plain face. */
export const oddsOfBeingADie = (die: DieTrack): number =>
  Math.log((die.presence * chanceOfItsFace(die)) / (1 - die.presence))

export const isLying = ({ status }: Track): boolean => status === 'lying'

/** A find with less presence than this is likelier to be a knot in the wood than a piece. */
export const LIKELY_A_PIECE = 0.5
/** A face with more chance than this is no trick of a crowded crop. */
export const PLAIN_FACE = 0.98

export const facesShown = (dice: readonly DieTrack[]): Face[] => dice.map(({ reading }) => reading.face)

/** When it stopped being there, as far as is known. */
export const endOf = ({ goneAt }: Track): number => goneAt ?? Infinity

/** In widths. */
const SAME_PLACE = 0.5

export const tookThePlaceOf = (later: DieTrack, die: DieTrack): boolean =>
  die.status === 'gone' &&
  later.since >= die.lastSeen &&
  later !== die &&
  gap(die.reading.box, later.reading.box) < SAME_PLACE
