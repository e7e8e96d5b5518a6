import { Zip, ZipDeflate } from 'fflate'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { chainHash, fingerprintOf } from '../store/chain'
import type { Database } from '../store/database'
import { writeGameFile } from '../store/game-file'
import { GameStore } from '../store/games'
import { SETTINGS_FILE, writeSettingsFile } from '../store/settings-file'
import { tournamentFiles } from '../store/tournament-file'

export interface ExportedFile {
  name: string
  bytes: Uint8Array
  about: { game: string; fingerprint: string } | { tournament: string } | { settings: true }
}

/** Every game and event as a file, one at a time. Whatever cannot be read is named in the database's damage. */
export function* exportedFiles(database: Database, withSettings: boolean): Generator<ExportedFile> {
  const [games, { damage }] = [new GameStore(database), database]
  for (const key of games.keys()) {
    const record = games.has(key) ? games.loadIfSound(key) : undefined
    if (!record) continue
    const [{ game }, fingerprint] = [record.setup, fingerprintOf(chainHash(record))]
    const day = new Date(record.started).toJSON()?.slice(0, 10)
    const name = `${game}-${day}-${fingerprint}.croupier`
    const whole = attempt(() => writeGameFile(record, (hash) => games.photo(key, hash)))
    if (whole instanceof Refusal) damage.note(`${name} would be over 300 MB, so it is written without its photos.`)
    const bytes = whole instanceof Refusal ? writeGameFile(record, () => undefined) : whole
    yield { name, bytes, about: { game, fingerprint } }
  }
  for (const { name, bytes, tournament } of tournamentFiles(database, games, (what) =>
    damage.note(`${what} is damaged.`)
  ))
    yield { name, bytes, about: { tournament } }
  if (withSettings) yield { name: SETTINGS_FILE, bytes: writeSettingsFile(database), about: { settings: true } }
}

/** A plain zip archive ends at 4 GiB and 65,535 files. */
const MOST_ARCHIVE_BYTES = 4_000_000_000
const MOST_ARCHIVED_FILES = 65_000
const PART_BYTES = 2_000_000

/** Those files as one zip archive, made a part at a time so that neither process need hold it all. */
export class Archive {
  games = 0
  private chunks: Uint8Array[] = []
  private written = { files: 0, bytes: 0 }
  private readonly files: Generator<ExportedFile>
  private readonly zip = new Zip((_, chunk) => this.chunks.push(chunk))

  constructor(database: Database) {
    this.files = exportedFiles(database, true)
  }

  private add({ name, bytes, about }: ExportedFile): void {
    const entry = new ZipDeflate(name, { level: 1 })
    this.zip.add(entry)
    entry.push(bytes, true)
    this.games += Number('game' in about)
    this.written.files++
  }

  nextPart(): { bytes: Uint8Array; done: boolean } {
    let done = false
    for (let taken = 0; taken < PART_BYTES && !done;) {
      const next = this.files.next()
      done = Boolean(next.done)
      if (next.done) this.zip.end()
      else this.add(next.value)
      taken += next.done ? 0 : next.value.bytes.length
    }
    const bytes = Buffer.concat(this.chunks.splice(0))
    this.written.bytes += bytes.length
    if (this.written.bytes > MOST_ARCHIVE_BYTES || this.written.files > MOST_ARCHIVED_FILES)
      refuse(
        'too-large',
        'There is more than the 4 GB that one archive holds. Delete some photos, or use croupier export.'
      )
    return { bytes, done }
  }
}
