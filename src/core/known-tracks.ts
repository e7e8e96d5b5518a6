import type { Sighting, Track, TrackOf } from '../protocol/tracks'
import { without } from '../util/lists'
import { haveLongLainApart, isEchoOf } from './second-finds'
import { endOf } from './tracks'

/** A piece that was seen for less than this was caught on its way, in a slow camera's frame. */
const BRIEFEST_REST_MS = 220
/** Unless it plainly flew there or was put down, and an arm then hid its place for this long. */
const ARRIVED = { chance: 0.95, hiddenMs: 1500 }

function wasHiddenOnArriving(track: Track): boolean {
  const { flew = 0, placed = 0 } = track.arrival?.ways ?? {}
  return (
    track.reading.sure && Math.max(flew, placed) > ARRIVED.chance && endOf(track) - track.lastSeen > ARRIVED.hiddenMs
  )
}

const hadComeToRest = (track: Track): boolean =>
  track.lastSeen - track.since >= BRIEFEST_REST_MS || wasHiddenOnArriving(track)

/** A die can be lost while a second find of it is still followed. It keeps its id and its past, and lasts as that does. */
function carriedOn<One extends Track>(die: One, seconds: readonly Track[], time: number): One {
  if (die.kind !== 'die') return die
  const heir = seconds.find((one) => one.reading.sure && one.lastSeen >= die.lastSeen && isEchoOf(one, die))
  if (heir) return { ...die, status: heir.status, lastSeen: heir.lastSeen, goneAt: heir.goneAt }
  return die.status === 'gone' ? die : { ...die, status: 'gone', goneAt: time }
}

/** The tracks of one kind that are known, brought up to date. One that turned out to be no piece at rest is forgotten. */
export function withLatest<Kind extends Track['kind']>(
  known: readonly TrackOf<Kind>[],
  sighting: Sighting,
  kind: Kind
): TrackOf<Kind>[] {
  const latest = sighting.tracks.filter((track): track is TrackOf<Kind> => track.kind === kind)
  const earlier = known.filter(({ id }) => !latest.some((track) => track.id === id))
  const asKnown = (track: Track): Track | undefined => known.find(({ id }) => id === track.id)
  const echoes = (track: Track, other: Track): boolean =>
    isEchoOf(track, other) && !haveLongLainApart(asKnown(track), asKnown(other))
  // A piece that was taken for gone can turn out to have lain there all along.
  const outlasted = (track: Track): boolean => latest.some((other) => echoes(track, other))
  const isEcho = (track: Track): boolean => outlasted(track) || earlier.some((other) => echoes(track, other))
  const seconds = latest.filter(isEcho)
  const unreported = earlier.filter((track) => !outlasted(track))
  return [...unreported.map((track) => carriedOn(track, seconds, sighting.time)), ...without(latest, seconds)]
    .filter((track) => track.status !== 'gone' || (track.presence > 0 && hadComeToRest(track)))
    .sort((a, b) => a.since - b.since || a.id - b.id)
}
