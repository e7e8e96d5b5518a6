import { accessSync, constants, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Backups } from './backups'
import { Damage } from './damage'
import { inspect } from './inspection'
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS } from './migrations'
import { keepReserve, releaseReserve } from './reserve'
import { explained, isOutOfRoom, Sqlite } from './sqlite'

export { FORMAT_VERSION }
export const DATABASE_FILE = 'croupier.db'

function writablePath(folder: string): string {
  const path = join(folder, DATABASE_FILE)
  explained(path, () => {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
  })
  return path
}

/** The user's data file. It stays locked while open, and a transaction that returns has reached the disk. */
export class Database extends Sqlite {
  /** For a copy in memory, whose photos stay in the file that it was read from. */
  photoOnDisk?: (game: number, hash: string) => Uint8Array | undefined

  /** With no folder, nothing is kept. A file of this version is opened without a write, so a full disk is no bar. */
  constructor(
    readonly folder?: string,
    readonly damage = new Damage()
  ) {
    super(folder === undefined ? undefined : writablePath(folder))
    try {
      const version = inspect(this, damage.fileIsSuspect)
      this.exec(
        `PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA journal_size_limit = 0`
      )
      if (version === 0) this.exec('PRAGMA auto_vacuum = FULL')
      this.exec('BEGIN EXCLUSIVE; COMMIT')
      if (version < FORMAT_VERSION) this.migrate(version)
      // A write that changes nothing finds a read-only file now instead of in mid-game.
      this.exec('DELETE FROM settings WHERE 0')
    } catch (error) {
      this.close()
      throw error
    }
    damage.suspectFile(false)
    this.onCorruption = () => damage.suspectFile(true)
  }

  private migrate(version: number): void {
    if (version && this.folder !== undefined) new Backups(this.folder).makeBeforeUpdate(this, version)
    const work = (): void =>
      this.transaction(() => {
        for (const migration of MIGRATIONS.slice(version).filter(Boolean)) this.exec(migration)
        this.exec(`PRAGMA user_version = ${FORMAT_VERSION}; PRAGMA application_id = ${APPLICATION_ID}`)
      })
    this.evenIfFull(work)
  }

  /** If the disk is too full for `work`, the reserve is let go and `sparingly` is tried. */
  evenIfFull(work: () => void, sparingly = work): void {
    try {
      work()
    } catch (error) {
      if (!isOutOfRoom(error) || this.folder === undefined) throw error
      releaseReserve(this.folder)
      try {
        sparingly()
      } finally {
        keepReserve(this.folder)
      }
    }
  }
}
