import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { Backup, SafetyInView } from '../../protocol/safety'
import { attempt, messageOf, Refusal, refuse } from '../../util/refusal'
import { counted } from '../../util/words'
import { Backups } from '../store/backups'
import type { Database } from '../store/database'
import type { GameStore } from '../store/games'
import { restore } from '../store/restore'
import { nameLostGames, readIntoMemory } from '../store/salvage'
import { explained } from '../store/sqlite'

/** A copy holds the host up for a moment, so quick games do not each get one. */
const LEAST_GAP_MS = 600_000

/** Decides when the data file is backed up, and brings a backup back. */
export class Safekeeping {
  readonly backups: Backups
  private changesSaved = 0

  constructor(
    folder: string,
    private readonly database: Database,
    private readonly games: GameStore
  ) {
    this.backups = new Backups(folder)
    // A run that ended in a crash made no backup of its changes.
    const written = database.folder === undefined ? 0 : statSync(database.path).mtimeMs
    if (Math.floor(written) > (this.newest()?.time ?? 0)) this.changesSaved = -1
  }

  private newest(before = Infinity): Backup | undefined {
    const listed = attempt(() => explained(this.backups.folder, () => this.backups.list()))
    return listed instanceof Refusal ? undefined : listed.find(({ time }) => time < before)
  }

  private get changes(): number {
    return this.database.number('SELECT total_changes()')
  }

  backUp(): void {
    const { database } = this
    if (database.folder === undefined)
      refuse('unsaved', 'Nothing is being saved at present, so there is nothing to copy.')
    explained(database.path, () => this.backups.make(database, database.damage.open.length > 0))
    this.changesSaved = this.changes
  }

  /** A failure is only logged: play must go on, and the app must close. */
  backUpIfChanged(leastGapMs = LEAST_GAP_MS): void {
    try {
      if (this.database.folder === undefined || this.changes === this.changesSaved) return
      const hasWorth = this.database.number('SELECT count(*) + (SELECT count(*) FROM sets) FROM games') > 0
      const sinceMs = Math.abs(Date.now() - (this.newest()?.time ?? 0))
      if (hasWorth && sinceMs >= leastGapMs) this.backUp()
    } catch (error) {
      console.error(`No backup could be made: ${messageOf(error)}`)
    }
  }

  /** Returns a sentence for the user. */
  restore(name: string): string {
    const { database, backups } = this
    if (!backups.list().some((backup) => backup.name === name)) refuse('no-backup', 'That backup is no longer there.')
    const path = join(backups.folder, name)
    const backup = explained(path, () => readIntoMemory(path))
    try {
      const afterDamage = database.damage.open.length > 0
      const held = database.number('SELECT count(*) FROM documents')
      const { games, sets } = restore(backup, this.games, database, afterDamage)
      database.damage.forget()
      nameLostGames(database)
      for (const note of backup.damage.open) database.damage.note(`In the backup: ${note}`)
      const hasEvent = database.number('SELECT count(*) FROM documents') > held
      return [
        games || sets
          ? `Restored ${counted(games, 'game')} and ${counted(sets, 'taught set')}. Everything newer has been kept.`
          : 'That backup has no game or taught set that is missing here.',
        ...(hasEvent ? ['Start Croupier again to carry on with an event or with paired phones.'] : [])
      ].join(' ')
    } finally {
      backup.close()
    }
  }

  view(): SafetyInView['damage'] {
    const { open, since } = this.database.damage
    if (!open.length) return undefined
    // One made since the damage was found lacks whatever was lost.
    return { notes: open, backup: this.newest(since) }
  }
}
