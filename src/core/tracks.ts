import type { Sighting, Track, TrackOf } from '../protocol/tracks'

export type DieTrack = TrackOf<'die'>

/** The tracks of one kind that are known, brought up to date. One that turned out to be no piece is forgotten. */
export function withLatest<Kind extends Track['kind']>(
  known: readonly TrackOf<Kind>[],
  sighting: Sighting,
  kind: Kind
): TrackOf<Kind>[] {
  const latest = sighting.tracks.filter((track): track is TrackOf<Kind> => track.kind === kind)
  return [...known.filter(({ id }) => !latest.some((track) => track.id === id)), ...latest]
    .filter(({ status, presence }) => status !== 'gone' || presence > 0)
    .sort((a, b) => a.since - b.since || a.id - b.id)
}

export const isLying = ({ status }: Track): boolean => status === 'lying'

/** When it stopped being there, as far as is known. */
export const endOf = ({ goneAt }: Track): number => goneAt ?? Infinity
