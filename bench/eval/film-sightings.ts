import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { piecesOf } from '../../src/core/game'
import { playFilm } from '../../src/main/cli/film'
import type { Audience } from '../../src/main/play/pipeline'
import type { Sighting } from '../../src/protocol/tracks'
import type { Film } from './film-labels'
import { playAsIfLive } from './live-timing'

export interface Viewing {
  /** Watching takes minutes and refereeing seconds, so sightings are saved here and used again until they are deleted. */
  keptIn?: string
  /** With this, a film has the uneven timing of the live app, and not that of `watch`. */
  liveSeed?: number
}

/** Passes each of a film's sightings to `see`. */
export async function watchFilm(
  film: Film,
  { keptIn, liveSeed }: Viewing,
  see: (sighting: Sighting) => void
): Promise<void> {
  const name = [...resolve(film.folder).split(sep).slice(-2), ...(liveSeed === undefined ? [] : ['live', liveSeed])]
  const path = keptIn && !film.report && join(keptIn, `${name.join('-')}.json.gz`)
  if (path && existsSync(path))
    return (JSON.parse(gunzipSync(readFileSync(path)).toString()) as Sighting[]).forEach(see)
  const sightings: Sighting[] = []
  const audience: Audience = {
    photoWanted: () => undefined,
    see(sighting) {
      sightings.push(sighting)
      see(sighting)
    }
  }
  const [file, pieces] = [join(film.folder, film.file), piecesOf(film.truth.setup.game)]
  // A problem report has a live camera's timing already.
  if (liveSeed === undefined || film.report) await playFilm(file, pieces, audience)
  else await playAsIfLive(file, pieces, audience, liveSeed)
  if (!keptIn || !path) return
  mkdirSync(keptIn, { recursive: true })
  writeFileSync(path, gzipSync(JSON.stringify(sightings), { level: 1 }))
}
