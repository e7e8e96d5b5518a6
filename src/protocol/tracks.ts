import { z } from 'zod'
import { Box, CardReading, ChipReading, DieReading, Progress, Reading } from './reading'

const Point = z.tuple([z.number(), z.number()])

/** An arm that reaches into the picture: where it crosses the border, over what breadth, and its far end. */
export const Arm = z.object({ entry: Point, tip: Point, breadth: z.number().optional() })
export type Arm = z.infer<typeof Arm>

/** The chance that a die tumbled to its place, came from under a cup, or was put there or only uncovered. */
export const Ways = z.object({ flew: z.number(), slammed: z.number(), placed: z.number() })
export type Ways = z.infer<typeof Ways>

/** What went on at a piece's place just before it lay there. Each measure runs from 0 to 1. */
export const Arrival = z.object({
  handLingered: z.number(),
  clearOfHands: z.number(),
  underCup: z.number(),
  tumbling: z.number(),
  bareBefore: z.number(),
  /** Only for a die whose coming was watched. */
  ways: Ways.optional(),
  /** A point at or beyond the border, back along the arm that was busy then. */
  from: Point.optional()
})
export type Arrival = z.infer<typeof Arrival>

const stay = {
  id: z.int(),
  status: z.enum(['lying', 'hidden', 'gone']),
  /** It came to rest between these two times: a hand may have hidden it at first. */
  earliest: z.number(),
  since: z.number(),
  lastSeen: z.number(),
  goneAt: z.number().optional(),
  looks: z.int(),
  /** The camera is out of focus, and a sharp look at this piece is wanted. */
  awaitsFocus: z.boolean().optional(),
  presence: z.number(),
  /** Of each face, card or count. */
  chances: z.record(z.string(), z.number()),
  /** Missing if it was there when the camera first looked. */
  arrival: Arrival.optional(),
  touchedByHand: z.boolean()
}

/** One piece's stay in one place. When the piece moves, that track ends and another begins. */
export const Track = z.discriminatedUnion('kind', [
  z.object({ ...stay, kind: z.literal('die'), reading: DieReading }),
  z.object({ ...stay, kind: z.literal('card'), reading: CardReading }),
  z.object({ ...stay, kind: z.literal('chip'), reading: ChipReading })
])
export type Track = z.infer<typeof Track>
export type TrackOf<Kind extends Track['kind']> = Extract<Track, { kind: Kind }>

/** The live table at one moment. Its reading holds the pieces that lie in view. Times are the camera's, in milliseconds. */
export const Sighting = Reading.extend({
  time: z.number(),
  /** When the camera began this unbroken view. Tracks of different views have nothing to do with each other. */
  viewBegan: z.number(),
  hand: z.boolean(),
  /** No piece is on its way to a rest, and no change is waiting to be read. */
  settled: z.boolean(),
  /** Since then a die has lain in plain view, and has no track because its look never keeps still. */
  restlessSince: z.number().optional(),
  arms: z.array(Arm),
  /** A track that has gone is given once more, to say so. */
  tracks: z.array(Track)
})
export type Sighting = z.infer<typeof Sighting>

/** What comes of a glimpse: a sighting, or a part of its picture that is worth reading first. Neither, while a die lands. */
export const Watching = Progress.extend({ wanted: Box.optional(), sighting: Sighting.optional() })
export type Watching = z.infer<typeof Watching>
