import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { piecesOf } from '../../src/core/game'
import { playFilm } from '../../src/main/cli/film'
import type { Sighting } from '../../src/protocol/tracks'
import type { Film } from './film-labels'

/**
 * Passes each of a film's sightings to `see`. Watching takes minutes and refereeing seconds, so with `keptIn` the
 * sightings are saved there and used again. They must be deleted when vision changes.
 */
export async function watchFilm(
  film: Film,
  keptIn: string | undefined,
  see: (sighting: Sighting) => void
): Promise<void> {
  const path = keptIn && !film.report && join(keptIn, `${resolve(film.folder).split(sep).slice(-2).join('-')}.json.gz`)
  if (path && existsSync(path))
    return (JSON.parse(gunzipSync(readFileSync(path)).toString()) as Sighting[]).forEach(see)
  const sightings: Sighting[] = []
  await playFilm(join(film.folder, film.file), piecesOf(film.truth.setup.game), {
    photoWanted: () => undefined,
    see(sighting) {
      sightings.push(sighting)
      see(sighting)
    }
  })
  if (!keptIn || !path) return
  mkdirSync(keptIn, { recursive: true })
  writeFileSync(path, gzipSync(JSON.stringify(sightings), { level: 1 }))
}
