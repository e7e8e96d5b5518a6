import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Backup } from '../../protocol/safety'
import { sum } from '../../util/lists'
import { messageOf } from '../../util/refusal'
import type { Sqlite } from './sqlite'

export const MOST_BACKUP_BYTES = 500_000_000
/** Past this, a backup holds everything but the photos. The few frames round each throw are never in one. */
const MOST_BYTES_WITH_PHOTOS = 100_000_000

const HOUR_MS = 3_600_000
/** The oldest backup within each of these ages is kept, so that each in turn grows old enough for the next. */
const SPANS_MS = [1, 24, 24 * 7, 24 * 31].map((hours) => hours * HOUR_MS)

const NAME = /^croupier-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)(\d{3})(-format-\d+)?\.db$/

/** In UTC, and fit for a file's name on any system. */
export const stampOf = (time: number): string => new Date(time).toISOString().replace('T', '-').replace(/[:.Z]/g, '')

function copyTables(sqlite: Sqlite, withPhotos: boolean): void {
  const schema = sqlite.rows<[string, string, string]>(
    "SELECT type, name, sql FROM main.sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY rowid"
  )
  for (const [type, name, sql] of schema) {
    sqlite.exec(sql.replace(/^CREATE (TABLE|INDEX) /, '$&backup.'))
    if (type === 'table' && name !== 'footage' && (withPhotos || name !== 'photos'))
      sqlite.exec(`INSERT INTO backup."${name}" SELECT * FROM main."${name}"`)
  }
  sqlite.exec(
    'DELETE FROM backup.sqlite_sequence; INSERT INTO backup.sqlite_sequence SELECT * FROM main.sqlite_sequence'
  )
  for (const mark of ['user_version', 'application_id'])
    sqlite.exec(`PRAGMA backup.${mark} = ${sqlite.number(`PRAGMA main.${mark}`)}`)
}

/** SQLite makes the copy itself, since closing a second handle on the open file would drop its lock. */
function copyInto(path: string, sqlite: Sqlite, withPhotos: boolean): void {
  const keysWereChecked = sqlite.number('PRAGMA foreign_keys')
  sqlite.run('ATTACH ? AS backup', path)
  try {
    // Steps that outlived their game's first row are copied too.
    sqlite.exec('PRAGMA foreign_keys = OFF; PRAGMA backup.auto_vacuum = FULL; PRAGMA backup.journal_mode = MEMORY')
    sqlite.exec('BEGIN')
    try {
      copyTables(sqlite, withPhotos)
      sqlite.exec('COMMIT')
    } finally {
      sqlite.abandon()
    }
  } finally {
    sqlite.exec(`DETACH backup; PRAGMA foreign_keys = ${keysWereChecked}`)
  }
}

/** The copies of the data file in its `backups` folder. Each is itself a data file. */
export class Backups {
  readonly folder: string

  constructor(
    dataFolder: string,
    private readonly mostBytes = MOST_BACKUP_BYTES
  ) {
    this.folder = join(dataFolder, 'backups')
  }

  /** The newest first. */
  list(): Backup[] {
    const names = existsSync(this.folder) && statSync(this.folder).isDirectory() ? readdirSync(this.folder) : []
    const backups = names.flatMap((name) => {
      const [, day, hour, minute, second, ms, format] = NAME.exec(name) ?? []
      const time = Date.parse(`${day}T${hour}:${minute}:${second}.${ms}Z`)
      const bytes = time ? statSync(join(this.folder, name), { throwIfNoEntry: false })?.size : 0
      return bytes ? [{ name, time, bytes, beforeUpdate: format !== undefined }] : []
    })
    return backups.sort((a, b) => b.time - a.time)
  }

  private write(sqlite: Sqlite, name: string): void {
    mkdirSync(this.folder, { recursive: true })
    const partial = join(this.folder, 'partial')
    rmSync(partial, { force: true })
    try {
      const bytes = sqlite.bytes - sqlite.number('SELECT sum(size) FROM footage')
      copyInto(partial, sqlite, bytes < MOST_BYTES_WITH_PHOTOS)
      renameSync(partial, join(this.folder, name))
    } finally {
      rmSync(partial, { force: true })
    }
  }

  /** With `keepAll`, as while damage is being dealt with, none is removed, and so none is made past the limit. */
  make(sqlite: Sqlite, keepAll: boolean, now = Date.now()): void {
    const held = this.list()
    if (
      keepAll &&
      sum(held.map(({ bytes }) => bytes)) + Math.min(sqlite.bytes, MOST_BYTES_WITH_PHOTOS) > this.mostBytes
    )
      return
    this.write(sqlite, `croupier-${stampOf(now)}.db`)
    if (!keepAll) this.rotate(now)
  }

  /** A migration is one transaction, so it goes ahead even where there is no room for this. */
  makeBeforeUpdate(sqlite: Sqlite, version: number): void {
    try {
      this.write(sqlite, `croupier-${stampOf(Date.now())}-format-${version}.db`)
    } catch (error) {
      console.error(`No backup could be made before the update: ${messageOf(error)}`)
    }
  }

  private rotate(now: number): void {
    const all = this.list()
    const regular = all.filter(({ beforeUpdate }) => !beforeUpdate)
    const oldestWithin = (span: number): Backup | undefined => regular.filter(({ time }) => now - time <= span).at(-1)
    const wanted = new Set([...regular.slice(0, 2), ...SPANS_MS.map(oldestWithin)])
    let total = 0
    for (const backup of all) {
      const fits = backup === regular[0] || total + backup.bytes <= this.mostBytes
      if (fits && (wanted.has(backup) || backup.beforeUpdate)) total += backup.bytes
      else rmSync(join(this.folder, backup.name), { force: true })
    }
  }
}
